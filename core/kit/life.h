/* Life that needs no reading. */
#ifndef KIT_LIFE_H
#define KIT_LIFE_H

#include "kit/board.h"

/* Benson's algorithm. `owners` gets, by point, the colour of each chain that cannot be captured
 * even if its owner always passes, and of the small regions that such chains enclose, in which the
 * other side's stones are dead. Everywhere else it gets TENGEN_EMPTY. */
void life_unconditional(const Board *board, uint8_t *owners);

enum { LIFE_NO_EYE, LIFE_FALSE_EYE, LIFE_REAL_EYE };

/* What the point is to this colour, by its shape alone: an eye is an empty point with only that
 * colour next to it, and is false if the other side holds two diagonals, or one at the edge. */
int life_eye_shape(const Board *board, int colour, int point);

/* Whether the other side holds enough diagonals that the point could only be a false eye. */
bool life_diagonals_lost(const Board *board, int colour, int point);

#endif
