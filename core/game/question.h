/* A position as an opponent is asked about it. */
#ifndef GAME_QUESTION_H
#define GAME_QUESTION_H

#include "game/game.h"
#include "tengen/opponent.h"

/* It points into itself and into the replay, so use it at once. */
typedef struct Question {
    TengenPosition position;
    TengenMove *moves;
    uint8_t start[TENGEN_MAX_POINTS];
    uint8_t legal[TENGEN_MAX_POINTS];
} Question;

/* False for lack of memory. Free it either way. */
bool question_init(Question *question, const Game *game, const Replay *replay, int to_move);
void question_free(Question *question);

bool opponent_suits(const TengenOpponentInfo *opponent, int width, int height, uint32_t traits);

#endif
