/* The child's side of process.h. */
#include "os/process.h"

#include "os/windows/handle.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>

struct OsChannel {
    HANDLE input;
    HANDLE output;
};

static _Noreturn void end_with(DWORD status) {
    // NOLINTNEXTLINE(bugprone-signal-handler): abort calls the handler like any function
    TerminateProcess(GetCurrentProcess(), status);
    _Exit((int)status);
}

/* The parent tells of a crash, so it must get no dialog or debugger. */
static LONG WINAPI end_on_exception(EXCEPTION_POINTERS *crash) {
    end_with(crash->ExceptionRecord->ExceptionCode);
}

/* abort would otherwise look like exit(3). */
static void end_on_abort(int number) {
    (void)number;
    end_with(STATUS_FATAL_APP_EXIT);
}

/* Points both the C library's stream and the system's at nothing, and returns what it was. */
static HANDLE take_stream(DWORD system_stream, int descriptor, int nothing) {
    HANDLE taken = NULL;
    bool moved = DuplicateHandle(GetCurrentProcess(), GetStdHandle(system_stream),
                                 GetCurrentProcess(), &taken, 0, FALSE, DUPLICATE_SAME_ACCESS) &&
                 _dup2(nothing, descriptor) == 0 &&
                 // NOLINTNEXTLINE(performance-no-int-to-ptr): the number is a handle
                 SetStdHandle(system_stream, (HANDLE)_get_osfhandle(descriptor));
    return moved ? taken : NULL;
}

OsChannel *os_channel_take(void) {
    OsChannel *channel = malloc(sizeof *channel);
    int nothing = channel ? _open(os_empty_file(), _O_RDWR | _O_BINARY) : -1;
    if (nothing < 0) {
        free(channel);
        return NULL;
    }
    channel->input = take_stream(STD_INPUT_HANDLE, 0, nothing);
    channel->output = take_stream(STD_OUTPUT_HANDLE, 1, nothing);
    _close(nothing);
    SetUnhandledExceptionFilter(end_on_exception);
    (void)signal(SIGABRT, end_on_abort);
    if (!channel->input || !channel->output) {
        free(channel);
        return NULL;
    }
    return channel;
}

bool os_channel_read(OsChannel *channel, Buffer *incoming) {
    return handle_read(channel->input, incoming) > 0;
}

bool os_channel_write(OsChannel *channel, const char *bytes, size_t length) {
    return handle_write_all(channel->output, bytes, length);
}

/* Its children are in the parent's job, and end when the parent closes that. */
_Noreturn void os_exit_now(void) { end_with(0); }
