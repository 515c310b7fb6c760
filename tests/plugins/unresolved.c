/* A plugin whose author forgot to link a library. */
#include "tengen/plugin.h"

const void *function_from_elsewhere(const char *id);

static const void *interface_table(const char *id) { return function_from_elsewhere(id); }

const TengenPlugin *tengen_plugin_entry(void) {
    static const TengenPlugin plugin = {
        sizeof plugin, TENGEN_ABI_REVISION, "unresolved",   "Unresolved",
        "1",           "For tests.",        interface_table};
    return &plugin;
}
