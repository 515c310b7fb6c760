/* The faults that show while a plugin is loaded. */
#include "faulty.h"

#include "os/clock.h"
#include "tengen/plugin.h"

#include <stdio.h>

__attribute__((constructor)) static void on_loading(void) {
    crash_if(fault_is("load-crash"));
    if (fault_is("load-exit")) {
        _Exit(3);
    }
    for (int i = 0; fault_is("load-flood") && i < 20000; i++) {
        (void)puts("{\"ok\":1,\"id\":\"forged\"}");
    }
    if (fault_is("load-fork") && becomes_a_copy()) {
        os_sleep_ms(60000);
        _Exit(0);
    }
    while (fault_is("load-hang")) {
        os_sleep_ms(100);
    }
}

#define DESCRIPTOR(size, revision, id, name)                                                       \
    { size, revision, id, name, "1", "For tests.", faulty_table }

const TengenPlugin *tengen_plugin_entry(void) {
    static const struct {
        const char *fault;
        TengenPlugin plugin;
    } cases[] = {{"revision-0", DESCRIPTOR(sizeof(TengenPlugin), 0, "faulty", "Faulty")},
                 {"revision-2", DESCRIPTOR(sizeof(TengenPlugin), 2, "faulty", "Faulty")},
                 {"size", DESCRIPTOR(0, 1, "faulty", "Faulty")},
                 {"id", DESCRIPTOR(sizeof(TengenPlugin), 1, "../Faulty", "Faulty")},
                 {"twin", DESCRIPTOR(sizeof(TengenPlugin), 1, "format-project", "Faulty")},
                 {"name", DESCRIPTOR(sizeof(TengenPlugin), 1, "faulty", "Caf\xE9")},
                 {NULL, DESCRIPTOR(sizeof(TengenPlugin), 1, "faulty", "Faulty")}};
    int i = 0;
    while (cases[i].fault && !fault_is(cases[i].fault)) {
        i++;
    }
    return fault_is("no-descriptor") ? NULL : &cases[i].plugin;
}
