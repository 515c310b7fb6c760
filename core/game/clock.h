/* Game clocks: absolute, byo-yomi and Fischer. What a side has left is kept with each of its moves,
 * as SGF does (BL, WL, OB, OW), so undo gives the time back. */
#ifndef GAME_CLOCK_H
#define GAME_CLOCK_H

#include "game/game.h"
#include "kit/number.h"
#include "tengen/app/new_game.h"

typedef struct ClockRule {
    int kind; /* one of TENGEN_CLOCK_ */
    int main_seconds;
    int extra_seconds;
    int periods;
} ClockRule;

typedef struct TimeLeft {
    int64_t ms;  /* of the main time, or of the period once that is gone */
    int periods; /* with the one under way; 0 during the main time */
    bool lost;
} TimeLeft;

ClockRule game_clock_rule(const Game *game);
bool game_set_clock_rule(Game *game, const ClockRule *rule);

/* What a colour has at the current node, after thinking for `used_ms`. */
TimeLeft game_time_left(const Game *game, int colour, int64_t used_ms);

/* Call after a move. `before` is what its player had left on making it. */
bool game_note_time(Game *game, int colour, TimeLeft before);

/* How long an opponent should think at most: a share of `main_ms` that lasts out the game, and most
 * of what each move is given. At least 1. */
int32_t clock_budget_ms(int64_t main_ms, int64_t each_move_ms, const Board *board);

/* "9:58", or "1:05:00". */
ShortText clock_text(int64_t ms);

#endif
