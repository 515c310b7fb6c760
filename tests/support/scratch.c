#include "support/scratch.h"

#include "os/clock.h"
#include "os/files.h"
#include "support/check.h"
#include "support/system.h"

#include <inttypes.h>
#include <stdio.h>

Path scratch_create(void) {
    Path folder;
    int length = snprintf(folder.text, sizeof folder.text, "%s/바둑 %" PRIx64, scratch_parent(),
                          os_fresh_seed());
    REQUIRE(length < (int)sizeof folder.text && os_make_folder(folder.text, NULL));
    return folder;
}

/* On Windows, a process that has just ended may hold its files, and so their folder, a moment
 * longer. */
static void remove_patiently(const char *path) {
    for (int waited = 0; !remove_entry(path) && os_file_kind(path) != OS_MISSING && waited < 5000;
         waited += 10) {
        os_sleep_ms(10);
    }
}

void scratch_remove(const Path *folder) {
    PathList todo = {0};
    REQUIRE(path_list_add(&todo, text_copy(folder->text)));
    for (int i = 0; i < todo.count; i++) {
        /* Whatever goes at once, a link too, is not looked into. */
        if (!remove_entry(todo.paths[i]) && os_file_kind(todo.paths[i]) == OS_FOLDER) {
            REQUIRE(os_list_folder(todo.paths[i], &todo, NULL));
        }
    }
    for (int i = todo.count - 1; i >= 0; i--) {
        remove_patiently(todo.paths[i]);
    }
    path_list_free(&todo);
    REQUIRE(os_file_kind(folder->text) == OS_MISSING);
}

Path path_in(const Path *folder, const char *name) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    REQUIRE(length < (int)sizeof path.text);
    return path;
}

Path scratch_copy(const Path *folder, const char *name, const char *original) {
    Path path = path_in(folder, name);
    Buffer bytes = {0};
    REQUIRE(os_read_file(original, 1 << 30, &bytes, NULL) &&
            os_write_file(path.text, bytes.bytes, bytes.length, NULL));
    buffer_free(&bytes);
    return path;
}

Path scratch_write(const Path *folder, const char *name, const char *text) {
    Path path = path_in(folder, name);
    REQUIRE(os_write_file(path.text, text, strlen(text), NULL));
    return path;
}
