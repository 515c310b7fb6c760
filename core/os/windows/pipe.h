/* The parent's end of a pipe to or from a child. It never blocks. */
#ifndef OS_WINDOWS_PIPE_H
#define OS_WINDOWS_PIPE_H

#include "os/windows/handle.h"

/* Starts as {0}, which is a closed one. It must not be moved. */
typedef struct Pipe {
    HANDLE handle;
    OVERLAPPED transfer;
    bool is_busy; /* the system is using `block` */
    char block[1 << 16];
} Pipe;

/* Returns the child's end, which can be inherited, or NULL with the cause in GetLastError. */
HANDLE pipe_open(Pipe *pipe, bool parent_writes);
void pipe_close(Pipe *pipe);

/* Both return whether they got any further, and close the pipe when the other end has gone. */
bool pipe_send(Pipe *pipe, Buffer *outgoing);
bool pipe_receive(Pipe *pipe, Buffer *incoming);

/* What to wait for before trying again, or NULL. */
static inline HANDLE pipe_event(const Pipe *pipe) {
    return pipe->is_busy ? pipe->transfer.hEvent : NULL;
}

#endif
