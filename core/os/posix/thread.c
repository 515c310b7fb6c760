#include "os/thread.h"

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 };

struct OsThread {
    pthread_t handle;
    void (*run)(void *argument);
    void *argument;
};

struct OsMonitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

static void *run_thread(void *argument) {
    OsThread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

OsThread *os_thread_start(void (*run)(void *argument), void *argument) {
    OsThread *thread = malloc(sizeof *thread);
    pthread_attr_t attributes;
    if (!thread || pthread_attr_init(&attributes) != 0) {
        free(thread);
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&thread->handle, &attributes, run_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    if (!started) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(OsThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

int os_core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

OsMonitor *os_monitor_create(void) {
    OsMonitor *monitor = malloc(sizeof *monitor);
    if (monitor && pthread_mutex_init(&monitor->mutex, NULL) == 0) {
        if (pthread_cond_init(&monitor->changed, NULL) == 0) {
            return monitor;
        }
        pthread_mutex_destroy(&monitor->mutex);
    }
    free(monitor);
    return NULL;
}

void os_monitor_destroy(OsMonitor *monitor) {
    if (monitor) {
        pthread_cond_destroy(&monitor->changed);
        pthread_mutex_destroy(&monitor->mutex);
        free(monitor);
    }
}

void os_monitor_lock(OsMonitor *monitor) { pthread_mutex_lock(&monitor->mutex); }

void os_monitor_unlock(OsMonitor *monitor) { pthread_mutex_unlock(&monitor->mutex); }

void os_monitor_wait(OsMonitor *monitor) { pthread_cond_wait(&monitor->changed, &monitor->mutex); }

void os_monitor_wake_all(OsMonitor *monitor) { pthread_cond_broadcast(&monitor->changed); }
