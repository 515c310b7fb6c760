/* The state of the game in a sentence or two. */
#ifndef APP_STATUS_H
#define APP_STATUS_H

#include "app/app_state.h"

/* Whose turn it is, what to do in the review, or the result; for the viewed position. */
void status_add(TengenApp *app, Buffer *out);

/* Adds a sentence if the review found borders open. */
void status_add_open_borders(TengenApp *app, Buffer *out, const Replay *replay);

/* "Prisoners 2, komi 7.5" */
void status_add_side_facts(TengenApp *app, Buffer *out, int colour);

/* Lasting trouble, one to a line. */
void status_add_problems(TengenApp *app, Buffer *out);
void status_add_missing_plugins(TengenApp *app, Buffer *out);

void status_add_title(TengenApp *app, Buffer *out);

#endif
