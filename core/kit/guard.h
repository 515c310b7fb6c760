/* A tactical guard for any opponent: it objects to a few kinds of blunder, and finds a move to play
 * instead. A `point` is an empty one. */
#ifndef KIT_GUARD_H
#define KIT_GUARD_H

#include "kit/board.h"

enum {
    GUARD_NO_OBJECTION,
    GUARD_LADDER,      /* it runs from atari into a ladder that fails */
    GUARD_TIGER_MOUTH, /* it plays into the other side's tiger's mouth, for nothing */
    GUARD_OWN_MOUTH    /* it fills its own, which was a connection already */
};

/* Captures are never objected to. Nor is a move in a mouth while friendly stones nearby are short
 * of liberties, nor a snapback, a throw-in or a placement inside an eye. */
int guard_objection(const Board *board, int colour, int point);

enum { GUARD_CUT_PENALTY = 1, GUARD_DOUBLE_ATARI_PENALTY = 3 };

/* The sum of the penalties for the double ataris and the cuts of weak stones that the other side
 * has after this move or TENGEN_PASS. So a move that connects scores lower than the rest. */
int guard_penalty(const Board *board, int colour, int point);

/* Whether so much of the board is open space that a pass cannot be right. */
bool guard_pass_is_hasty(const Board *board);

/* The legal move with the highest liking less penalty that draws no objection, fills no eye and is
 * no self-atari, or TENGEN_PASS if there is none. `legal` and `liking` are by point; without a
 * `liking` (NULL) it likes captures and liberties. */
int guard_best(const Board *board, int colour, const uint8_t *legal, const int *liking);

/* Returns `wanted`, a point or TENGEN_PASS, unless the guard objects to it; then, guard_best. */
int guard_choose(const Board *board, int colour, const uint8_t *legal, const int *liking,
                 int wanted);

#endif
