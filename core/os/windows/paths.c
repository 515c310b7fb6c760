#include "os/paths.h"

#include "kit/text.h"
#include "os/windows/handle.h"

#include <shlobj.h>
#include <stdlib.h>

enum { LONGEST_PATH = 32768 };

char *os_absolute_path(const char *path) {
    HANDLE file = handle_open(path, 0, SHARE_ALL, OPEN_EXISTING);
    if (!file) {
        return NULL;
    }
    DWORD room = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
    wchar_t *wide = calloc(room, sizeof *wide);
    DWORD length = wide ? GetFinalPathNameByHandleW(file, wide, room, 0) : 0;
    handle_close(file);
    if (length == 0 || length >= room) { /* some virtual drives cannot tell */
        free(wide);
        wide = wide_path(path);
    }
    char *absolute = wide ? narrow_path(wide) : NULL;
    free(wide);
    return absolute;
}

char *os_program_folder(void) {
    wchar_t *wide = calloc(LONGEST_PATH, sizeof *wide);
    char *path = wide && GetModuleFileNameW(NULL, wide, LONGEST_PATH) ? narrow_path(wide) : NULL;
    free(wide);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash) {
        *slash = '\0';
    }
    return path;
}

static bool is_absolute(const char *path) {
    return is_lower(to_lower(path[0])) ? path[1] == ':' && path_is_separator(path[2])
                                       : path_is_separator(path[0]) && path_is_separator(path[1]);
}

static char *tidy_path(const char *path) {
    wchar_t *wide = wide_path(path);
    char *tidy = wide ? narrow_path(wide) : NULL;
    free(wide);
    return tidy;
}

/* Not the roaming folder: that may be on a network, where SQLite's locks are not to be trusted. */
char *os_data_folder(void) {
    char *given = environment_variable(L"XDG_DATA_HOME");
    bool is_given = given && is_absolute(given);
    wchar_t usual[MAX_PATH];
    char *parent = NULL;
    if (is_given) {
        parent = tidy_path(given);
    } else if (SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_LOCAL_APPDATA, NULL, 0, usual))) {
        parent = narrow_path(usual);
    }
    char *folder = parent ? path_join(parent, is_given ? "tengen" : "Tengen") : NULL;
    free(parent);
    free(given);
    return folder;
}

bool os_folders_from_variable(const char *variable, PathList *folders) {
    wchar_t *name = wide_text(variable);
    char *value = name ? environment_variable(name) : NULL;
    bool added = name != NULL;
    for (char *rest = value; added && rest && *rest;) {
        bool is_quoted = *rest == '"';
        char *folder = rest + is_quoted;
        rest = folder + strcspn(folder, is_quoted ? "\"" : ";");
        if (*rest) {
            *rest++ = '\0';
        }
        added = !is_absolute(folder) || path_list_add(folders, tidy_path(folder));
    }
    free(value);
    free(name);
    return added;
}

bool os_is_library_name(const char *path) {
    return text_equal_any_case(path_extension(path), "dll");
}
