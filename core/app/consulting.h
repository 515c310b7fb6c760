/* Questions that the app puts to an opponent for the player's sake. */
#ifndef APP_CONSULTING_H
#define APP_CONSULTING_H

#include "app/app_state.h"

/* Asks the plugin's strongest level about the side to move. `*engine` is started if it is NULL or
 * another plugin's, and stays the caller's. False after a report. */
bool consult(TengenApp *app, Engine **engine, const Plugin *plugin, const char *task,
             const Replay *replay, const TengenReporter *reporter);

/* Why no move can be advised in the view, as a template about the side to move; or NULL. */
const char *advice_hindrance(const TengenApp *app);

#endif
