#include "os/module.h"

#include "kit/text.h"
#include "os/paths.h"
#include "os/windows/system.h"

#include <stdlib.h>

/* Never the working folder. */
enum { SAFE_SEARCH = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS };

static bool can_load(const char *name, const char *plugin_path) {
    Buffer beside = {0};
    buffer_add(&beside, plugin_path, (size_t)(path_file_name(plugin_path) - plugin_path));
    buffer_add_text(&beside, name);
    bool is_beside = os_file_kind(buffer_text(&beside)) == OS_FILE;
    buffer_free(&beside);
    HMODULE module =
        is_beside ? NULL : LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (module) {
        FreeLibrary(module);
    }
    return is_beside || module;
}

/* Windows says only that "the module" was not found, whichever that was. */
static void add_missing_libraries(const char *path, const wchar_t *wide, Buffer *names) {
    HMODULE module = LoadLibraryExW(wide, NULL, DONT_RESOLVE_DLL_REFERENCES);
    if (!module) {
        return;
    }
    const char *base = (const char *)module;
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)module)->e_lfanew);
    DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const IMAGE_IMPORT_DESCRIPTOR *import = (const void *)(base + table);
         table && import->Name; import++) {
        if (!can_load(base + import->Name, path)) {
            buffer_add_item(names, ", ", base + import->Name);
        }
    }
    FreeLibrary(module);
}

static void explain(const char *path, const wchar_t *wide, char *failure, size_t capacity) {
    DWORD error = GetLastError();
    Buffer text = {0};
    if (error == ERROR_MOD_NOT_FOUND) {
        add_missing_libraries(path, wide, &text);
    }
    buffer_add_item(&text, ": ", cause_text(error).text);
    text_store(failure, capacity, buffer_text(&text));
    buffer_free(&text);
}

/* A plugin may need a library that only PATH leads to, such as a graphics card's. Those folders
 * would come before the system's own, so they are added only when there is no other way. */
static HMODULE load_with_path(const char *path, const wchar_t *wide, char *failure,
                              size_t capacity) {
    PathList folders = {0};
    os_folders_from_variable("PATH", &folders);
    DLL_DIRECTORY_COOKIE *added = calloc((size_t)folders.count + 1, sizeof *added);
    for (int i = 0; added && i < folders.count; i++) {
        wchar_t *folder =
            wide_path(folders.paths[folders.count - 1 - i]); /* the last comes first */
        added[i] = folder ? AddDllDirectory(folder) : NULL;
        free(folder);
    }
    HMODULE module = LoadLibraryExW(wide, NULL, SAFE_SEARCH);
    if (!module) {
        explain(path, wide, failure, capacity);
    }
    for (int i = 0; added && i < folders.count; i++) {
        if (added[i]) {
            RemoveDllDirectory(added[i]);
        }
    }
    free(added);
    path_list_free(&folders);
    return module;
}

void *module_open(const char *path, char *failure, size_t capacity) {
    wchar_t *wide = wide_path(path);
    HMODULE module = wide ? LoadLibraryExW(wide, NULL, SAFE_SEARCH) : NULL;
    if (!module && wide && GetLastError() == ERROR_MOD_NOT_FOUND) {
        module = load_with_path(path, wide, failure, capacity);
    } else if (!module) {
        text_store(failure, capacity, cause_text(GetLastError()).text);
    }
    free(wide);
    return module;
}

void *module_symbol(void *module, const char *name) {
    FARPROC function = GetProcAddress(module, name);
    void *symbol = NULL;
    memcpy(&symbol, &function, sizeof symbol); /* ISO C has no cast between the two */
    return symbol;
}

bool module_close(void *module) { return FreeLibrary(module); }

const char *module_stock_loader(void) { return "lt_loadlibrary"; }
