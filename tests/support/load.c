#include "support/load.h"

#include "support/check.h"

#include <stdio.h>

Path bundled_plugin_path(const char *id) {
    Path path;
    int length = snprintf(path.text, sizeof path.text,
                          "%s/lib/tengen/plugins/%s" TEST_LIBRARY_ENDING, TEST_BUILD_FOLDER, id);
    REQUIRE(length < (int)sizeof path.text);
    return path;
}

Loaded load_plugin(const char *id, const char *interface_id) {
    Loaded loaded = {os_library_open(bundled_plugin_path(id).text, NULL), NULL, NULL};
    REQUIRE(loaded.library);
    OsFunction entry = os_library_function(loaded.library, TENGEN_PLUGIN_ENTRY);
    REQUIRE(entry);
    loaded.plugin = ((const TengenPlugin *(*)(void))entry)();
    loaded.table = loaded.plugin->interface_table(interface_id);
    REQUIRE(loaded.table);
    return loaded;
}
