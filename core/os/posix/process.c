#include "os/process.h"

#include "kit/report.h"
#include "os/clock.h"
#include "os/posix/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

/* A socket and not two pipes: sending to a dead child then needs no change to SIGPIPE's handler. */
struct OsProcess {
    pid_t id;
    int socket;
};

struct OsChannel {
    int input;
    int output;
};

/* Returns an error number. The child leads a new process group, so that its own children can be
 * ended with it. */
static int spawn(const char *const *arguments, int socket, pid_t *id) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) {
        return error;
    }
    error = posix_spawnattr_init(&attributes);
    if (!error) {
        error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
        error = error ? error : posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
        error = error ? error : posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        error = error ? error
                      : posix_spawn(id, arguments[0], &actions, &attributes,
                                    (char *const *)arguments, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static int connect_child(OsProcess *process, const char *const *arguments) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return errno;
    }
    bool ready = fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                 fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 &&
                 fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
    int error = ready ? spawn(arguments, ends[1], &process->id) : errno;
    close(ends[1]);
    if (error) {
        close(ends[0]);
    }
    process->socket = ends[0];
    return error;
}

OsProcess *os_process_start(const char *const *arguments, const TengenReporter *reporter) {
    OsProcess *process = calloc(1, sizeof *process);
    int error = process ? connect_child(process, arguments) : ENOMEM;
    if (error) {
        REPORT_FAILURE(reporter, TR("Cannot start %1: %2."), arguments[0], strerror(error));
        free(process);
        return NULL;
    }
    return process;
}

bool os_process_exchange(OsProcess *process, Buffer *outgoing, Buffer *incoming, int wait_ms) {
    struct pollfd watch = {process->socket, outgoing->length > 0 ? POLLIN | POLLOUT : POLLIN, 0};
    if (poll(&watch, 1, wait_ms) < 0) {
        return errno == EINTR;
    }
    if (watch.revents & POLLOUT) {
        /* A failure means that the child has gone, which the read finds out after its last words.
         */
        ssize_t sent = send(process->socket, outgoing->bytes, outgoing->length, MSG_NOSIGNAL);
        if (sent > 0) {
            buffer_remove_start(outgoing, (size_t)sent);
        }
    }
    long length = descriptor_read(process->socket, incoming);
    return length > 0 || (length < 0 && errno == EAGAIN);
}

/* Leaves it to be waited for, so that its id still names its group. */
static bool has_ended(pid_t id) {
    siginfo_t information = {0};
    return waitid(P_PID, (id_t)id, &information, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           information.si_pid == id;
}

OsExit os_process_end(OsProcess *process, int grace_ms) {
    close(process->socket);
    int64_t limit = os_monotonic_ms() + grace_ms;
    while (os_monotonic_ms() < limit && !has_ended(process->id)) {
        os_sleep_ms(1);
    }
    kill(-process->id, SIGKILL);
    kill(process->id, SIGKILL); /* in case it left its group */
    int status = 0;
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR) {
    }
    free(process);
    bool crashed = WIFSIGNALED(status);
    return (OsExit){crashed, crashed ? WTERMSIG(status) : WEXITSTATUS(status)};
}

OsChannel *os_channel_take(void) {
    OsChannel *channel = malloc(sizeof *channel);
    if (!channel) {
        return NULL;
    }
    channel->input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    channel->output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    bool taken = channel->input >= 0 && channel->output >= 0 && nothing >= 0 &&
                 dup2(nothing, STDIN_FILENO) >= 0 && dup2(nothing, STDOUT_FILENO) >= 0;
    if (nothing > STDERR_FILENO) {
        close(nothing);
    }
    /* Outside the terminal's own group, writing an error could otherwise suspend the process. */
    (void)signal(SIGTTOU, SIG_IGN);
    if (!taken) {
        free(channel);
        return NULL;
    }
    return channel;
}

bool os_channel_read(OsChannel *channel, Buffer *incoming) {
    return descriptor_read(channel->input, incoming) > 0;
}

bool os_channel_write(OsChannel *channel, const char *bytes, size_t length) {
    return descriptor_write_all(channel->output, bytes, length);
}

_Noreturn void os_exit_now(void) {
    if (getpgrp() == getpid()) {
        kill(0, SIGKILL);
    }
    _exit(0);
}
