#include "support/disk.h"

#include <sqlite3.h>
#include <windows.h>

static HANDLE WINAPI open_on_read_only_disk(LPCWSTR path, DWORD access, DWORD sharing,
                                            SECURITY_ATTRIBUTES *security, DWORD disposition,
                                            DWORD flags, HANDLE model) {
    if (access & GENERIC_WRITE) {
        SetLastError(ERROR_WRITE_PROTECT);
        return INVALID_HANDLE_VALUE; // NOLINT(performance-no-int-to-ptr)
    }
    return CreateFileW(path, access, sharing, security, disposition, flags, model);
}

static BOOL WINAPI write_to_full_disk(HANDLE file, LPCVOID bytes, DWORD length, DWORD *written,
                                      OVERLAPPED *place) {
    if (place->Offset + length <= GetFileSize(file, NULL)) {
        return WriteFile(file, bytes, length, written, place);
    }
    SetLastError(ERROR_DISK_FULL);
    return FALSE;
}

static BOOL WINAPI write_to_nearly_full_disk(HANDLE file, LPCVOID bytes, DWORD length,
                                             DWORD *written, OVERLAPPED *place) {
    return place->Offset < DISK_ROOM ? WriteFile(file, bytes, length, written, place)
                                     : write_to_full_disk(file, bytes, length, written, place);
}

void disk_become(DiskState state) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, NULL, NULL);
    if (state == DISK_READ_ONLY) {
        system->xSetSystemCall(system, "CreateFileW", (sqlite3_syscall_ptr)open_on_read_only_disk);
    } else if (state != DISK_SOUND) {
        system->xSetSystemCall(system, "WriteFile",
                               (sqlite3_syscall_ptr)(state == DISK_FULL
                                                         ? write_to_full_disk
                                                         : write_to_nearly_full_disk));
    }
}
