#include "os/windows/handle.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 1 << 16 };

HANDLE handle_open(const char *path, DWORD access, DWORD sharing, DWORD disposition) {
    wchar_t *wide = wide_path(path);
    if (!wide) {
        return NULL;
    }
    DWORD flags = access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS;
    HANDLE handle = CreateFileW(wide, access, sharing, NULL, disposition, flags, NULL);
    DWORD error = GetLastError();
    free(wide);
    SetLastError(error);
    return handle_or_null(handle);
}

long handle_read(HANDLE handle, Buffer *into) {
    char block[BLOCK_BYTES];
    DWORD length = 0;
    if (!ReadFile(handle, block, sizeof block, &length, NULL)) {
        return GetLastError() == ERROR_BROKEN_PIPE ? 0 : -1;
    }
    buffer_add(into, block, length);
    if (into->failed) {
        SetLastError(ERROR_NOT_ENOUGH_MEMORY);
        return -1;
    }
    return (long)length;
}

bool handle_write_all(HANDLE handle, const void *bytes, size_t length) {
    const char *next = bytes;
    for (DWORD written = 0; length > 0; next += written, length -= written) {
        if (!WriteFile(handle, next, length < BLOCK_BYTES ? (DWORD)length : BLOCK_BYTES, &written,
                       NULL)) {
            return false;
        }
    }
    return true;
}

void handle_close(HANDLE handle) {
    DWORD error = GetLastError();
    if (handle) {
        CloseHandle(handle);
    }
    SetLastError(error);
}
