/* What follows from the board, but is hard for a language model to see in it. */
#ifndef KIT_PROMPT_FACTS_H
#define KIT_PROMPT_FACTS_H

#include "kit/board.h"
#include "kit/buffer.h"

/* Ataris, ladders, eyes, neutral points and barred points, as lines for `colour`, who is to move.
 * `legal` is by point. The lists are bounded, and the largest chains come first. */
void prompt_add_facts(Buffer *out, const Board *board, int colour, const uint8_t *legal);

#endif
