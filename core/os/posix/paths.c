#include "os/paths.h"

#include "kit/text.h"

#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

char *os_absolute_path(const char *path) { return realpath(path, NULL); }

static char *program_path(void) {
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? os_absolute_path(path) : NULL;
#else
    /* Not realpath, which fails once an upgrade has replaced the running program. */
    char path[PATH_MAX] = {0};
    return readlink("/proc/self/exe", path, sizeof path - 1) > 0 ? text_copy(path) : NULL;
#endif
}

char *os_program_folder(void) {
    char *path = program_path();
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash) {
        *slash = '\0';
    }
    return path;
}

static const char *absolute_variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

char *os_data_folder(void) {
    const char *data_home = absolute_variable("XDG_DATA_HOME");
    if (data_home) {
        return path_join(data_home, "tengen");
    }
    const char *home = absolute_variable("HOME");
    if (!home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : NULL;
    }
#ifdef __APPLE__
    return home ? path_join(home, "Library/Application Support/Tengen") : NULL;
#else
    return home ? path_join(home, ".local/share/tengen") : NULL;
#endif
}

bool os_folders_from_variable(const char *variable, PathList *folders) {
    const char *rest = getenv(variable);
    while (rest && *rest) {
        size_t length = strcspn(rest, ":");
        if (rest[0] == '/' && !path_list_add(folders, strndup(rest, length))) {
            return false;
        }
        rest += length + (rest[length] == ':');
    }
    return true;
}

bool os_is_library_name(const char *path) {
    const char *extension = path_extension(path);
#ifdef __APPLE__
    if (text_equal(extension, "dylib")) {
        return true;
    }
#endif
    return text_equal(extension, "so");
}
