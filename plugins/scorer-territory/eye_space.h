#ifndef TERRITORY_EYE_SPACE_H
#define TERRITORY_EYE_SPACE_H

#include "kit/board.h"

/* Whether a region that one colour surrounds is worth two eyes to it, by its shape. `stones` is the
 * board with its dead stones, as one of those on the vital point leaves a single eye. */
bool makes_two_eyes(const Board *living, const uint8_t *stones, const PointList *region);

#endif
