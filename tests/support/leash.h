/* Tells whether any process that was started, however indirectly, is still there. Each inherits one
 * end of a pipe, which closes with the last of them. */
#ifndef SUPPORT_LEASH_H
#define SUPPORT_LEASH_H

#include "support/check.h"

#include <poll.h>
#include <unistd.h>

typedef struct Leash {
    int ends[2];
} Leash;

static inline Leash leash_open(void) {
    Leash leash;
    REQUIRE(pipe(leash.ends) == 0);
    return leash;
}

static inline bool no_process_is_left(Leash leash) {
    close(leash.ends[1]);
    bool closed = poll(&(struct pollfd){leash.ends[0], POLLIN, 0}, 1, 10000) == 1;
    close(leash.ends[0]);
    return closed;
}

#endif
