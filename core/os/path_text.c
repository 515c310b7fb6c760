/* The parts of paths.h and files.h that are the same on every system. */
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

bool path_is_separator(char c) {
#ifdef _WIN32
    return c == '/' || c == '\\';
#else
    return c == '/';
#endif
}

char *path_join(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_add_text(&path, folder);
    if (path.length > 0 && !path_is_separator(path.bytes[path.length - 1])) {
        buffer_add_char(&path, '/');
    }
    buffer_add_text(&path, name);
    return buffer_take(&path);
}

const char *path_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !path_is_separator(name[-1])) {
        name--;
    }
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_file_name(path), '.');
    return dot ? dot + 1 : "";
}

bool path_list_add(PathList *list, char *path) {
    if (!path || !ARRAY_RESERVE(list->paths, list->capacity, list->count + 1)) {
        free(path);
        return false;
    }
    list->paths[list->count++] = path;
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void path_list_sort(PathList *list, int start) {
    if (list->count > start) {
        qsort(list->paths + start, (size_t)(list->count - start), sizeof(char *), compare_paths);
    }
}

void path_list_free(PathList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (PathList){0};
}
