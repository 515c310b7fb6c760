/* The three kinds of evidence that reason.c weighs. */
#ifndef REVIEW_EVIDENCE_H
#define REVIEW_EVIDENCE_H

#include "review/reason.h"

/* Ataris, ladders and unconditional life, where the reply is the one that makes use of them. */
Reason reason_from_tactics(const MoveChoice *choice);

/* These two need the ownership. The first is false for lack of memory. */
bool reason_from_groups(const MoveChoice *choice, Reason *reason);
Reason reason_from_territory(const MoveChoice *choice);

/* A search's ownership follows one line of play, and so overstates what goes with that line. The
 * raw one knows no line, but misses tactics. Their mean is nearer the truth than either. */
static inline int blended_ownership(const int8_t *searched, const int8_t *raw, int point) {
    return raw ? (searched[point] + raw[point]) / 2 : searched[point];
}

/* What the mover gives up of a point, from -200 to 200. */
static inline int ownership_lost(const MoveChoice *choice, int point) {
    int for_black = blended_ownership(choice->after_better, choice->raw_after_better, point) -
                    blended_ownership(choice->after_played, choice->raw_after_played, point);
    return choice->played.colour == TENGEN_BLACK ? for_black : -for_black;
}

/* How far the search and the raw network are apart about it, after both moves together. */
static inline int ownership_disputed(const MoveChoice *choice, int point) {
    return choice->raw_after_played
               ? abs(choice->after_played[point] - choice->raw_after_played[point]) +
                     abs(choice->after_better[point] - choice->raw_after_better[point])
               : 0;
}

/* These two take sums over one place. The rest of a loss is usually spread over the board. */
static inline bool explains_enough(const MoveChoice *choice, int lost) {
    return 2 * lost >= choice->loss;
}

static inline bool stands_out(int lost, int disputed) { return 5 * lost >= 3 * disputed; }

/* The board is left as it is for a pass, or a move on a stone. */
Board board_after(const Board *board, int colour, int point);

#endif
