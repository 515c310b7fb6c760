/* libltdl's own loaders bind lazily, fail on Windows with Korean paths, and call every failure
 * "file not found". So it is given one that binds at once and keeps the system's reason. */
#include "os/library.h"

#include "kit/report.h"
#include "kit/text.h"
#include "os/module.h"

#include <ltdl.h>
#include <stdlib.h>

static const char LOADER_NAME[] = "tengen";

typedef struct Loader {
    lt_dlvtable table; /* first, since libltdl frees the table */
    char failure[512];
} Loader;

static lt_module open_module(lt_user_data data, const char *path, lt_dladvise advice) {
    (void)advice;
    Loader *loader = data;
    return module_open(path, loader->failure, sizeof loader->failure);
}

static int close_module(lt_user_data data, lt_module module) {
    (void)data;
    return !module_close(module);
}

static void *find_symbol(lt_user_data data, lt_module module, const char *name) {
    (void)data;
    return module_symbol(module, name);
}

static Loader *find_or_add_loader(void) {
    const lt_dlvtable *added = lt_dlloader_find(LOADER_NAME);
    if (added) {
        return added->dlloader_data;
    }
    Loader *loader = calloc(1, sizeof *loader);
    if (!loader) {
        return NULL;
    }
    loader->table = (lt_dlvtable){.name = LOADER_NAME,
                                  .module_open = open_module,
                                  .module_close = close_module,
                                  .find_sym = find_symbol,
                                  .dlloader_data = loader,
                                  .priority = LT_DLLOADER_PREPEND};
    if (lt_dlloader_add(&loader->table) != 0) {
        free(loader);
        return NULL;
    }
    free(lt_dlloader_remove(module_stock_loader())); /* it would try again in its own way */
    return loader;
}

OsLibrary *os_library_open(const char *path, const TengenReporter *reporter) {
    /* libltdl counts these calls, and each open library holds one. */
    if (lt_dlinit() != 0) {
        REPORT_FAILURE(reporter, TR("The plugin loader libltdl did not start."));
        return NULL;
    }
    Loader *loader = find_or_add_loader();
    lt_dlhandle handle = NULL;
    if (loader) {
        loader->failure[0] = '\0';
        handle = lt_dlopen(path);
    }
    if (!handle) {
        const char *reason = loader && loader->failure[0] ? loader->failure : lt_dlerror();
        REPORT_FAILURE(reporter, TR("It cannot be loaded: %1."), reason ? reason : path);
        lt_dlexit();
    }
    return (OsLibrary *)handle;
}

OsFunction os_library_function(OsLibrary *library, const char *name) {
    void *symbol = lt_dlsym((lt_dlhandle)library, name);
    OsFunction function = NULL;
    memcpy(&function, &symbol, sizeof function); /* ISO C has no cast between the two */
    return function;
}

void os_library_close(OsLibrary *library) {
    if (library) {
        lt_dlclose((lt_dlhandle)library);
        lt_dlexit();
    }
}
