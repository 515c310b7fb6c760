/* Changing which game is open, and where the user is in it. */
#ifndef APP_DESK_H
#define APP_DESK_H

#include "app/app_state.h"

/* Takes over the game, and closes the one before it, which stays in the library. `path` may be
 * NULL. The game has no code yet, but for that of an untouched one that it replaces, and is not
 * saved until saving_needed. It may be another game of the open record, and then it keeps the code.
 */
void desk_open(TengenApp *app, Game *game, const char *path);

void desk_set_cursor(TengenApp *app, int point);

/* The first half of a two-step move, or TENGEN_NO_POINT. */
int desk_preview(const TengenApp *app);
void desk_set_preview(TengenApp *app, int point);

bool desk_view(TengenApp *app, int node);

#endif
