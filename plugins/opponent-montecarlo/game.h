/* The position that the host asks about, in the form that searches use. */
#ifndef MONTECARLO_GAME_H
#define MONTECARLO_GAME_H

#include "kit/fast_board.h"
#include "tengen/opponent.h"

typedef struct Game {
    const TengenPosition *position;
    Board board;
    FastBoard fast;
    bool playable[FAST_CELLS]; /* legal under the game's rules, no suicide and no endless cycle */
    bool by_territory;
    bool first_capture;
    int white_bonus;  /* komi and compensation, in hundredths */
    int area_to_beat; /* what Black's lead by area at the end of a playout must exceed to win */
} Game;

/* Borrows the position. Fails for a board that the opponent does not play on. */
bool game_init(Game *game, const TengenPosition *position, const TengenReporter *reporter);

/* Black's lead in hundredths, with the stones of `dead` (by point; may be NULL) taken off. */
int game_count(const Game *game, const uint8_t *dead);

/* 1 for Black and -1 for White: what turns Black's lead into this colour's. */
static inline int colour_sign(int colour) { return colour == TENGEN_BLACK ? 1 : -1; }

#endif
