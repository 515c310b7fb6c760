/* A series of games between the same players. */
#ifndef APP_REMATCH_H
#define APP_REMATCH_H

#include "app/app_state.h"

bool rematch_is_possible(const Game *game);

/* The wins so far, this game's included. Nothing for a game that is no rematch. */
void rematch_add_tally(TengenApp *app, Buffer *out);

#endif
