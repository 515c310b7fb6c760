#ifndef OS_THREAD_H
#define OS_THREAD_H

typedef struct OsThread OsThread;

/* NULL on failure. The thread has 8 MB of stack on every system. */
OsThread *os_thread_start(void (*run)(void *argument), void *argument);

/* Waits for it and frees it. */
void os_thread_join(OsThread *thread);

/* The cores that this process may use: at least 1. */
int os_core_count(void);

/* A lock, and a way to wait under it for something to change. */
typedef struct OsMonitor OsMonitor;

OsMonitor *os_monitor_create(void);
void os_monitor_destroy(OsMonitor *monitor);
void os_monitor_lock(OsMonitor *monitor);
void os_monitor_unlock(OsMonitor *monitor);

/* Call with the lock held, in a loop: it may return without cause. */
void os_monitor_wait(OsMonitor *monitor);
void os_monitor_wake_all(OsMonitor *monitor);

#endif
