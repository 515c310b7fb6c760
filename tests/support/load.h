/* A bundled plugin, loaded into the test's own process. */
#ifndef SUPPORT_LOAD_H
#define SUPPORT_LOAD_H

#include "os/library.h"
#include "support/scratch.h"

typedef struct Loaded {
    OsLibrary *library; /* for os_library_close */
    const TengenPlugin *plugin;
    const void *table;
} Loaded;

Path bundled_plugin_path(const char *id);

/* Ends the test if the plugin or the interface is missing. */
Loaded load_plugin(const char *id, const char *interface_id);

#endif
