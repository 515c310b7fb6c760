/* Where the last search began, to tell whether the next position follows from it. */
#ifndef OPPONENT_ORIGIN_H
#define OPPONENT_ORIGIN_H

#include "game.h"

/* Starts zeroed. */
typedef struct Origin {
    bool known;
    FastBoard fast;
    int move_count;
    int white_bonus;
    uint32_t traits;
} Origin;

Origin origin_of(const Game *game);

/* Whether the game's moves from `move_count` on, at least one, lead from there to its position. */
bool origin_leads_to(const Origin *origin, const Game *game);

#endif
