/* Quick local judgements on a FastBoard, for playouts and move priors. A `cell` is an empty one. */
#ifndef KIT_FAST_TACTICS_H
#define KIT_FAST_TACTICS_H

#include "kit/fast_board.h"

enum { FAST_MOST_COUNTED = 4 };

/* The liberties that a stone would have there, captures included, counted up to `most`, which is
 * at most FAST_MOST_COUNTED. If the answer is less than `most`, `liberties` holds them. */
int fast_liberties_after(const FastBoard *fast, int colour, int cell, int most, int *liberties);

/* The stones next to the cell that have this colour and are in atari, whole chains counted. */
int fast_stones_in_atari(const FastBoard *fast, int colour, int cell);

/* The size of the chain that a stone would be part of there. */
int fast_stones_after(const FastBoard *fast, int colour, int cell);

static inline bool fast_is_self_atari(const FastBoard *fast, int colour, int cell) {
    int liberties[FAST_MOST_COUNTED];
    return fast_count_beside(fast, cell, TENGEN_EMPTY) < 2 &&
           fast_liberties_after(fast, colour, cell, 2, liberties) < 2;
}

#endif
