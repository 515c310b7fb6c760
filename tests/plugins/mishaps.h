/* Ways in which a plugin can go wrong that differ between systems. */
#ifndef PLUGINS_MISHAPS_H
#define PLUGINS_MISHAPS_H

#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

static inline void crash_if(bool wanted) {
    if (wanted) {
#ifdef _WIN32
        *(volatile char *)NULL = 0; // NOLINT(clang-analyzer-core.NullDereference)
#else
        (void)signal(SIGSEGV, SIG_DFL); /* past any sanitizer's handler */
        (void)raise(SIGSEGV);
#endif
    }
}

/* Splits the process in two, and is true in the new one. Windows has no such thing. */
static inline bool becomes_a_copy(void) {
#ifdef _WIN32
    return false;
#else
    return fork() == 0;
#endif
}

#endif
