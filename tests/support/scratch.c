#include "support/scratch.h"

#include "os/clock.h"
#include "os/files.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Some tests load plugins from their folder, and some fill tens of megabytes. */
static bool is_fit_for_tests(const char *folder) {
#ifdef ST_NOEXEC
    struct statvfs system;
    return access(folder, W_OK | X_OK) == 0 && statvfs(folder, &system) == 0 &&
           !(system.f_flag & ST_NOEXEC) && (uint64_t)system.f_bavail * system.f_frsize > 1 << 30;
#else
    (void)folder;
    return false;
#endif
}

/* Waiting for a disk after every saved move would be most of the tests' time. */
Path scratch_create(void) {
    const char *parent = is_fit_for_tests("/dev/shm") ? "/dev/shm" : TEST_BUILD_FOLDER "/scratch";
    Path folder;
    int length =
        snprintf(folder.text, sizeof folder.text, "%s/바둑 %" PRIx64, parent, os_fresh_seed());
    REQUIRE(length < (int)sizeof folder.text && os_make_folder(folder.text, NULL));
    return folder;
}

void scratch_remove(const Path *folder) {
    PathList todo = {0};
    REQUIRE(path_list_add(&todo, text_copy(folder->text)));
    for (int i = 0; i < todo.count; i++) {
        /* Whatever remove() takes at once, a link too, is not looked into. */
        if (remove(todo.paths[i]) != 0) {
            REQUIRE(os_list_folder(todo.paths[i], &todo, NULL));
        }
    }
    for (int i = todo.count - 1; i >= 0; i--) {
        (void)remove(todo.paths[i]);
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

Path scratch_write(const Path *folder, const char *name, const char *text) {
    Path path = path_in(folder, name);
    REQUIRE(os_write_file(path.text, text, strlen(text), NULL));
    return path;
}
