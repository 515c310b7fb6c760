#ifndef COMMON_FORMAT_ENTRY_H
#define COMMON_FORMAT_ENTRY_H

#include "kit/text.h"
#include "tengen/format.h"

/* Defines the entry of a plugin whose one interface is the TengenFormat `table`. */
#define FORMAT_PLUGIN(id, name, description, table)                                                \
    static const void *interface_table(const char *interface_id) {                                 \
        return text_equal(interface_id, TENGEN_FORMAT_1) ? &(table) : NULL;                        \
    }                                                                                              \
    const TengenPlugin *tengen_plugin_entry(void) {                                                \
        static const TengenPlugin plugin = {sizeof plugin,  TENGEN_ABI_REVISION, id,               \
                                            name,           TENGEN_VERSION,      description,      \
                                            interface_table};                                      \
        return &plugin;                                                                            \
    }

#endif
