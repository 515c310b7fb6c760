/* A temporary folder whose name has a space and Korean letters, as users' folders do. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

typedef struct Path {
    char text[1024];
} Path;

Path scratch_create(void);
void scratch_remove(const Path *folder);

Path path_in(const Path *folder, const char *name);

/* Writes a file there and returns its path. */
Path scratch_write(const Path *folder, const char *name, const char *text);
Path scratch_copy(const Path *folder, const char *name, const char *original);

#endif
