/* The entry of a plugin that defines interface_table. */
#ifndef FROZEN_ENTRY_H
#define FROZEN_ENTRY_H

#include "tengen/plugin.h"

#define FROZEN_PLUGIN(plugin_id)                                                                   \
    const TengenPlugin *tengen_plugin_entry(void) {                                                \
        static const TengenPlugin plugin = {                                                       \
            sizeof plugin, TENGEN_ABI_REVISION,     plugin_id,      "Frozen",                      \
            "1",           "Built for revision 1.", interface_table};                              \
        return &plugin;                                                                            \
    }

static inline void tell(const TengenReporter *reporter, int severity, const char *text,
                        const char *argument) {
    TengenNote note = {sizeof note, severity, text, (const char *const[]){argument, NULL}, 0, 0};
    reporter->report(reporter->context, &note);
}

#endif
