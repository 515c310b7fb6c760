/* Where one colour's stones can be split. */
#ifndef KIT_CUTS_H
#define KIT_CUTS_H

#include "kit/board.h"

/* Points where the other side can play and keep two liberties or more. */
typedef struct Cuts {
    PointList double_ataris; /* two chains go into atari */
    /* It parts two chains that share no other liberty, one of them with three liberties or two. */
    PointList weak_cuts;
} Cuts;

void cuts_find(const Board *board, int colour, Cuts *cuts);

#endif
