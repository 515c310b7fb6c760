#include "support/cli.h"

#include "os/files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32 };

static void read_into(const Path *path, char *text, size_t capacity) {
    Buffer contents = {0};
    CHECK(os_read_file(path->text, capacity - 1, &contents, NULL));
    text_store(text, capacity, buffer_text(&contents));
    buffer_free(&contents);
}

CliRun run_cli(const char *input, const char *const *arguments) {
    REQUIRE(setenv("TENGEN_PLUGIN_PATH", TEST_BUILD_FOLDER "/test-plugins", 1) == 0);
    Path folder = scratch_create();
    const Path streams[] = {scratch_write(&folder, "in", input), scratch_write(&folder, "out", ""),
                            scratch_write(&folder, "errors", "")};
    posix_spawn_file_actions_t actions;
    REQUIRE(posix_spawn_file_actions_init(&actions) == 0);
    for (int i = 0; i < COUNT_OF(streams); i++) {
        REQUIRE(posix_spawn_file_actions_addopen(&actions, i, streams[i].text, O_RDWR, 0) == 0);
    }
    char *words[MOST_ARGUMENTS + 2] = {TEST_BUILD_FOLDER "/bin/tengen-cli"};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i]; i++) {
        words[i + 1] = (char *)arguments[i];
    }
    pid_t child = 0;
    int status = 0;
    REQUIRE(posix_spawn(&child, words[0], &actions, NULL, words, environ) == 0);
    REQUIRE(waitpid(child, &status, 0) == child);
    posix_spawn_file_actions_destroy(&actions);
    CliRun run = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    read_into(&streams[1], run.out, sizeof run.out);
    read_into(&streams[2], run.errors, sizeof run.errors);
    scratch_remove(&folder);
    return run;
}
