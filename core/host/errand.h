/* One request to a tengen-worker, waited for. */
#ifndef HOST_ERRAND_H
#define HOST_ERRAND_H

#include "host/link.h"

typedef struct Errand {
    const char *task;    /* a TASK_ of protocol.h */
    const char *path;    /* the plugin's */
    const char *subject; /* what else the task needs, or NULL */
    const char *file;    /* a file or a folder to work on, or NULL */
} Errand;

/* Passes on the reply's notes. Returns a reply that is "ok", for the caller to delete, or NULL. */
cJSON *errand_send(Link *link, const Errand *errand, const TengenReporter *reporter);

/* The same in a process of its own, which is then ended. */
bool errand_run(const char *worker, const Errand *errand, const TengenReporter *reporter);

#endif
