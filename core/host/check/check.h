/* Tries a plugin out, in child processes, and says what its author should mend. */
#ifndef HOST_CHECK_CHECK_H
#define HOST_CHECK_CHECK_H

#include "host/plugins.h"
#include "kit/notes.h"
#include "tengen/app/tools.h"

typedef struct Check {
    const PluginSet *plugins;
    const Plugin *plugin; /* from plugins_describe */
    const Wording *wording;
    const char *sample;               /* a file for a format to read, or NULL */
    const TengenEngineChoice *choice; /* an opponent's settings, and the one level to try */
    void *context;
    /* Hears of each check. The remark is the cause of a failure, or a warning, or "". */
    void (*tell)(void *context, const char *title, bool passed, const char *remark);
    int failures;
} Check;

/* The interfaces that would run in the app's own process: rules, scorers and formats. */
void check_trusted_parts(Check *check);

/* Shows, resets and shows it again, in a folder that no game uses. */
void check_notebook(Check *check);

void check_opponent(Check *check);

/* Tells of a check whose trouble went to the notes, clears those, and returns `passed`. */
bool check_conclude(Check *check, const char *title, bool passed, Notes *notes);

#endif
