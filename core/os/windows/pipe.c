/* Only a pipe with a name can be waited for together with a process. */
#include "os/windows/pipe.h"

#include "kit/number.h"
#include "os/clock.h"

HANDLE pipe_open(Pipe *pipe, bool parent_writes) {
    char name[64] = "\\\\.\\pipe\\tengen-";
    lstrcatA(name, unsigned_text(os_fresh_seed()).text);
    pipe->transfer.hEvent = CreateEventW(NULL, TRUE, FALSE, NULL);
    if (!pipe->transfer.hEvent) {
        return NULL;
    }
    /* It has one place, so if anyone else takes that, the child's end fails to open. */
    pipe->handle = handle_or_null(
        CreateNamedPipeA(name,
                         (parent_writes ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                             FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, sizeof pipe->block,
                         sizeof pipe->block, 0, NULL));
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    DWORD access =
        parent_writes ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    return pipe->handle
               ? handle_or_null(CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL))
               : NULL;
}

void pipe_close(Pipe *pipe) {
    if (pipe->is_busy) {
        DWORD length = 0;
        CancelIoEx(pipe->handle, &pipe->transfer);
        GetOverlappedResult(pipe->handle, &pipe->transfer, &length, TRUE);
    }
    handle_close(pipe->handle);
    handle_close(pipe->transfer.hEvent);
    pipe->handle = NULL;
    pipe->transfer.hEvent = NULL;
    pipe->is_busy = false;
}

static void note_start(Pipe *pipe, BOOL done) {
    pipe->is_busy = done || GetLastError() == ERROR_IO_PENDING;
    if (!pipe->is_busy) {
        pipe_close(pipe);
    }
}

/* The length of a transfer that has just ended, or 0. */
static DWORD finish(Pipe *pipe) {
    DWORD length = 0;
    if (!pipe->is_busy || !HasOverlappedIoCompleted(&pipe->transfer)) {
        return 0;
    }
    pipe->is_busy = false;
    /* A thread that ends takes its transfers with it, and the pipe is still good. */
    if (!GetOverlappedResult(pipe->handle, &pipe->transfer, &length, FALSE) &&
        GetLastError() != ERROR_OPERATION_ABORTED) {
        pipe_close(pipe);
    }
    return length;
}

bool pipe_send(Pipe *pipe, Buffer *outgoing) {
    finish(pipe);
    if (!pipe->handle || pipe->is_busy || outgoing->length == 0) {
        return false;
    }
    size_t length = outgoing->length < sizeof pipe->block ? outgoing->length : sizeof pipe->block;
    memcpy(pipe->block, outgoing->bytes, length);
    buffer_remove_start(outgoing, length);
    note_start(pipe, WriteFile(pipe->handle, pipe->block, (DWORD)length, NULL, &pipe->transfer));
    return true;
}

bool pipe_receive(Pipe *pipe, Buffer *incoming) {
    if (pipe->handle && !pipe->is_busy) {
        note_start(pipe,
                   ReadFile(pipe->handle, pipe->block, sizeof pipe->block, NULL, &pipe->transfer));
    }
    bool was_busy = pipe->is_busy;
    buffer_add(incoming, pipe->block, finish(pipe));
    if (incoming->failed) {
        pipe_close(pipe);
    }
    return was_busy && !pipe->is_busy;
}
