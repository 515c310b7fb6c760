/* An optional interface for a plugin of any kind: lets the user see and erase what the plugin keeps
 * in its data folder. Each call runs in a child process of its own, perhaps during a game, so an
 * opponent that offers this should read its folder afresh for each move. */
#ifndef TENGEN_NOTEBOOK_H
#define TENGEN_NOTEBOOK_H

#include "tengen/plugin.h"

#define TENGEN_NOTEBOOK_1 "tengen.notebook/1"

/* The folder exists, and may be empty. Both should take under a second. */
typedef struct TengenNotebook {
    /* Reports each line to show, 100 at most, as a TENGEN_NOTE_INFO note. */
    TengenOk (*show)(const char *data_folder, const TengenReporter *reporter);

    /* Forgets all that `show` tells of. */
    TengenOk (*reset)(const char *data_folder, const TengenReporter *reporter);
} TengenNotebook;

#endif
