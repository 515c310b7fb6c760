/* Makes the disk fail for SQLite, by replacing its calls to the system. */
#ifndef SUPPORT_DISK_H
#define SUPPORT_DISK_H

typedef enum DiskState {
    DISK_SOUND,
    DISK_READ_ONLY,  /* permissions would not bind root */
    DISK_FULL,       /* no file can grow */
    DISK_NEARLY_FULL /* none can grow beyond DISK_ROOM */
} DiskState;

enum { DISK_ROOM = 128 << 10 };

void disk_become(DiskState state);

#endif
