#include "os/thread.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

enum { STACK_BYTES = 8 << 20 };

struct OsThread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct OsMonitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

static unsigned __stdcall run_thread(void *argument) {
    OsThread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

OsThread *os_thread_start(void (*run)(void *argument), void *argument) {
    OsThread *thread = malloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the number is a handle
    thread->handle = (HANDLE)_beginthreadex(NULL, STACK_BYTES, run_thread, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread->handle) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(OsThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int os_core_count(void) {
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed) {
        return __builtin_popcountll(allowed);
    }
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS); /* over 64 have no one mask */
    return count > 0 ? (int)count : 1;
}

OsMonitor *os_monitor_create(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        InitializeSRWLock(&monitor->lock);
        InitializeConditionVariable(&monitor->changed);
    }
    return monitor;
}

void os_monitor_destroy(OsMonitor *monitor) { free(monitor); }

void os_monitor_lock(OsMonitor *monitor) { AcquireSRWLockExclusive(&monitor->lock); }

void os_monitor_unlock(OsMonitor *monitor) { ReleaseSRWLockExclusive(&monitor->lock); }

void os_monitor_wait(OsMonitor *monitor) {
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void os_monitor_wake_all(OsMonitor *monitor) { WakeAllConditionVariable(&monitor->changed); }
