/* Shared libraries, loaded through libltdl. Its handles are unlocked globals, so use these from
 * one thread only. */
#ifndef OS_LIBRARY_H
#define OS_LIBRARY_H

#include "tengen/plugin.h"

typedef struct OsLibrary OsLibrary;

/* `path` is absolute. Every symbol is bound now, so a missing one fails here and not in a game. */
OsLibrary *os_library_open(const char *path, const TengenReporter *reporter);

typedef void (*OsFunction)(void);
OsFunction os_library_function(OsLibrary *library, const char *name);

void os_library_close(OsLibrary *library);

#endif
