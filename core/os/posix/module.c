#include "os/module.h"

#include "kit/text.h"

#include <dlfcn.h>

void *module_open(const char *path, char *failure, size_t capacity) {
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    const char *reason = module ? NULL : dlerror();
    if (reason) {
        text_store(failure, capacity, reason);
    }
    return module;
}

void *module_symbol(void *module, const char *name) { return dlsym(module, name); }

bool module_close(void *module) { return dlclose(module) == 0; }

const char *module_stock_loader(void) { return "lt_dlopen"; }
