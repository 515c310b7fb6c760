#ifndef HOST_QUICK_MOVE_H
#define HOST_QUICK_MOVE_H

#include "kit/board.h"

/* The fallback when an opponent fails: the largest capture, or else a legal move that neither fills
 * the player's own eye nor ends in atari, or else a pass. */
int quick_move(const Board *board, const uint8_t *legal, int colour, uint64_t seed);

#endif
