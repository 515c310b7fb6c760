/* Ladders on a FastBoard, quick enough for playouts. Any counter-capture counts as an escape, so
 * kit/ladder.h is the one to ask for an answer that a person will see. */
#ifndef KIT_FAST_LADDER_H
#define KIT_FAST_LADDER_H

#include "kit/fast_board.h"

/* Whether the chain at a stone, which is in atari, is lost although its owner moves first. */
bool fast_ladder_captures(const FastBoard *fast, int stone);

/* Whether an atari on `cell` wins the chain at a stone, which has that liberty and one more. */
bool fast_ladder_starts(const FastBoard *fast, int stone, int cell);

#endif
