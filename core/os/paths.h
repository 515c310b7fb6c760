/* Where things are. The caller frees each `char *`, which is NULL on failure. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "os/files.h"

bool path_is_separator(char c);
char *path_join(const char *folder, const char *name);

/* These two point into `path`. The extension has no dot, and is "" if there is none. */
const char *path_file_name(const char *path);
const char *path_extension(const char *path);

/* With links resolved. NULL if there is no such file. */
char *os_absolute_path(const char *path);

/* The folder of the running program. */
char *os_program_folder(void);

/* Tengen's folder for this user's games. It may not exist yet. */
char *os_data_folder(void);

/* Appends the absolute folders in a variable such as TENGEN_PLUGIN_PATH. Others are left out, so
 * that the working folder is never searched. */
bool os_folders_from_variable(const char *variable, PathList *folders);

/* Whether a file's name is that of a shared library on this system. */
bool os_is_library_name(const char *path);

#endif
