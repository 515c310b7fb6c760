/* The three kinds of evidence that reason.c weighs. */
#ifndef REVIEW_EVIDENCE_H
#define REVIEW_EVIDENCE_H

#include "review/reason.h"

/* Ataris, ladders and unconditional life, where the reply is the one that makes use of them. */
Reason reason_from_tactics(const MoveChoice *choice);

/* These two need the ownership. The first is false for lack of memory. */
bool reason_from_groups(const MoveChoice *choice, Reason *reason);
Reason reason_from_territory(const MoveChoice *choice);

/* What the mover gives up of a point, from -200 to 200. */
int ownership_lost(const MoveChoice *choice, int point);

/* The ownership that the mover gives up in one place. */
typedef struct Swing {
    int lost;
    int searched; /* the same by the search alone */
    int disputed; /* how far the search and the raw network are apart there, after both moves */
} Swing;

void swing_add(Swing *swing, const MoveChoice *choice, int point);

/* Whether it is half the loss. The rest is usually spread over the board. */
bool swing_explains_loss(Swing swing, const MoveChoice *choice);

/* Whether the search sees most of it, and it stands out from what is disputed. */
bool swing_is_clear(Swing swing);

/* The board is left as it is for a pass, or a move on a stone. */
Board board_after(const Board *board, int colour, int point);

#endif
