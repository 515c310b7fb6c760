/* The app's end of the line to one tengen-worker. */
#ifndef HOST_LINK_H
#define HOST_LINK_H

#include "host/json.h"
#include "os/process.h"

/* Starts as {0}, which is not running. */
typedef struct Link {
    OsProcess *process;
    Buffer outgoing;
    Buffer incoming;
} Link;

bool link_start(Link *link, const char *worker, const TengenReporter *reporter);

/* Ends the process, after `grace_ms` at most, and waits for it. Harmless if it is not running. */
void link_end(Link *link, int grace_ms);

/* Queues a message, and sends what it can without waiting. False for lack of memory. */
bool link_send(Link *link, const cJSON *message);

typedef enum LinkStatus { LINK_WAITING, LINK_REPLY, LINK_BROKEN } LinkStatus;

/* Waits up to `wait_ms`. The caller deletes a reply. A broken link is ended, and reported. */
LinkStatus link_receive(Link *link, int wait_ms, cJSON **reply, const TengenReporter *reporter);

#endif
