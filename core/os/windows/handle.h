/* Files and pipes that block. A failure leaves its cause in GetLastError. */
#ifndef OS_WINDOWS_HANDLE_H
#define OS_WINDOWS_HANDLE_H

#include "kit/buffer.h"
#include "os/windows/system.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* NULL on failure. With no `access` it opens a folder too. */
HANDLE handle_open(const char *path, DWORD access, DWORD sharing, DWORD disposition);

/* Appends one block. Returns its length, 0 at the end, or -1. */
long handle_read(HANDLE handle, Buffer *into);

bool handle_write_all(HANDLE handle, const void *bytes, size_t length);

/* It may be NULL. GetLastError stays as it was. */
void handle_close(HANDLE handle);

static inline HANDLE handle_or_null(HANDLE handle) {
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

#endif
