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

/* The heads of up to `most` chains of the other colour that touch the chain at a stone and have no
 * more than this many liberties. Returns how many it wrote. */
int fast_weak_neighbours(const FastBoard *fast, int stone, int liberties, int *heads, int most);

/* What the four neighbours alone tell about a stone's liberties. It is found without a branch, and
 * nearly always spares the exact count. */
typedef struct FastOutlook {
    int at_least;
    int at_most; /* unless it captures */
    bool captures;
} FastOutlook;

static inline FastOutlook fast_outlook(const FastBoard *fast, int colour, int cell) {
    int empty = fast_count_beside(fast, cell, TENGEN_EMPTY);
    int best = empty;
    int sum = empty;
    int taken = 0;
    for (int i = 0; i < 4; i++) {
        int near = cell + fast->steps[i];
        int others = fast_liberties(fast, near) - 1;
        int brought = others & -(fast->colour[near] == colour);
        best = brought > best ? brought : best;
        sum += brought;
        taken += (others == 0) & (fast->colour[near] != colour);
    }
    return (FastOutlook){best + taken, sum, taken > 0};
}

/* Whether a stone would have this many liberties, at most FAST_MOST_COUNTED. */
static inline bool fast_gets_liberties(const FastBoard *fast, int colour, int cell, int wanted) {
    int liberties[FAST_MOST_COUNTED];
    FastOutlook outlook = fast_outlook(fast, colour, cell);
    if ((outlook.at_least < wanted) & (outlook.captures | (outlook.at_most >= wanted))) {
        return fast_liberties_after(fast, colour, cell, wanted, liberties) == wanted;
    }
    return outlook.at_least >= wanted;
}

static inline bool fast_is_self_atari(const FastBoard *fast, int colour, int cell) {
    return !fast_gets_liberties(fast, colour, cell, 2);
}

static inline bool fast_touches_atari(const FastBoard *fast, int cell) {
    return (int)(fast_liberties(fast, cell - 1) == 1) | (fast_liberties(fast, cell + 1) == 1) |
           (fast_liberties(fast, cell - fast->stride) == 1) |
           (fast_liberties(fast, cell + fast->stride) == 1);
}

#endif
