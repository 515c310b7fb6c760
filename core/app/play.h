/* Makes a move or an ending happen, whoever chose it, and tells of it. Failures are reported. */
#ifndef APP_PLAY_H
#define APP_PLAY_H

#include "app/app_state.h"

/* The move has been judged. */
bool play_move(TengenApp *app, TengenMove move, Chooser chooser);
bool play_resignation(TengenApp *app, int colour);
bool play_ending(TengenApp *app, const char *result);

/* Whether a move is legal at a replay's node. If not, the reason is reported. */
bool play_judge(TengenApp *app, const Replay *replay, TengenMove move);

/* Why the person cannot move now, as a template about the side to move; NULL if they can. */
const char *play_hindrance(const TengenApp *app);

#endif
