#include "support/system.h"

#include "support/check.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char **environ;
#endif

void set_variable(const char *name, const char *value) {
    REQUIRE((value ? setenv(name, value, 1) : unsetenv(name)) == 0);
}

/* Waiting for a disk after every saved move would be most of the tests' time. But some tests load
 * plugins from their folder, and some fill tens of megabytes. */
const char *scratch_parent(void) {
#ifdef ST_NOEXEC
    const char *memory = "/dev/shm";
    struct statvfs system;
    if (access(memory, W_OK | X_OK) == 0 && statvfs(memory, &system) == 0 &&
        !(system.f_flag & ST_NOEXEC) && (uint64_t)system.f_bavail * system.f_frsize > 1 << 30) {
        return memory;
    }
#endif
    return TEST_BUILD_FOLDER "/scratch";
}

bool remove_entry(const char *path) { return remove(path) == 0; }

void enter_folder(const char *path) { REQUIRE(chdir(path) == 0); }

void make_runnable(const char *path) { REQUIRE(chmod(path, S_IRWXU) == 0); }

bool link_if_possible(const char *target, const char *link) {
    return CHECK(symlink(target, link) == 0);
}

static int status_of(pid_t process) {
    int status = 0;
    REQUIRE(waitpid(process, &status, 0) == process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int run_program(const char *const *words, const Path streams[3]) {
    posix_spawn_file_actions_t actions;
    REQUIRE(posix_spawn_file_actions_init(&actions) == 0);
    for (int i = 0; i < 3; i++) {
        REQUIRE(posix_spawn_file_actions_addopen(&actions, i, streams[i].text, O_RDWR, 0) == 0);
    }
    pid_t process = 0;
    REQUIRE(posix_spawn(&process, words[0], &actions, NULL, (char *const *)words, environ) == 0);
    posix_spawn_file_actions_destroy(&actions);
    return status_of(process);
}

struct Child {
    pid_t process;
    int pipe_end;
};

Child *child_start(ChildRole *role, const char *argument) {
    int ends[2];
    REQUIRE(pipe(ends) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0);
    pid_t process = fork();
    REQUIRE(process >= 0);
    if (process == 0) {
        close(ends[0]);
        _exit(role(&(Child){0, ends[1]}, argument));
    }
    close(ends[1]);
    Child *child = malloc(sizeof *child);
    REQUIRE(child);
    *child = (Child){process, ends[0]};
    return child;
}

bool child_tell(Child *self, const void *bytes, size_t size) {
    return write(self->pipe_end, bytes, size) == (ssize_t)size;
}

bool child_hear(Child *child, void *bytes, size_t size) {
    return read(child->pipe_end, bytes, size) == (ssize_t)size;
}

void child_kill(Child *child) { CHECK(kill(child->process, SIGKILL) == 0); }

int child_end(Child *child) {
    int status = status_of(child->process);
    close(child->pipe_end);
    free(child);
    return status;
}

void play_role_if_child(void) {}

/* Each process inherits one end of a pipe, which closes with the last of them. */
struct Leash {
    int ends[2];
};

Leash *leash_open(void) {
    Leash *leash = malloc(sizeof *leash);
    REQUIRE(leash && pipe(leash->ends) == 0);
    return leash;
}

bool no_process_is_left(Leash *leash) {
    close(leash->ends[1]);
    bool closed = poll(&(struct pollfd){leash->ends[0], POLLIN, 0}, 1, 10000) == 1;
    close(leash->ends[0]);
    free(leash);
    return closed;
}

bool no_child_is_left(void) { return waitpid(-1, NULL, WNOHANG) == -1 && errno == ECHILD; }
