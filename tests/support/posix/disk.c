#include "support/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_on_read_only_disk(const char *path, int flags, int mode) {
    if (flags & (O_RDWR | O_WRONLY)) {
        errno = EROFS;
        return -1;
    }
    return open(path, flags, mode);
}

static ssize_t write_to_full_disk(int descriptor, const void *bytes, size_t length, int64_t at) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && at + (int64_t)length <= status.st_size) {
        return pwrite(descriptor, bytes, length, at);
    }
    errno = ENOSPC;
    return -1;
}

static ssize_t write_to_nearly_full_disk(int descriptor, const void *bytes, size_t length,
                                         int64_t at) {
    return at < DISK_ROOM ? pwrite(descriptor, bytes, length, at)
                          : write_to_full_disk(descriptor, bytes, length, at);
}

void disk_become(DiskState state) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, NULL, NULL);
    if (state == DISK_READ_ONLY) {
        system->xSetSystemCall(system, "open", (sqlite3_syscall_ptr)open_on_read_only_disk);
    } else if (state != DISK_SOUND) {
        sqlite3_syscall_ptr writer =
            (sqlite3_syscall_ptr)(state == DISK_FULL ? write_to_full_disk
                                                     : write_to_nearly_full_disk);
        system->xSetSystemCall(system, "pwrite", writer);
        system->xSetSystemCall(system, "pwrite64", writer);
    }
}
