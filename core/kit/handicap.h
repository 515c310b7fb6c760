/* Star points and handicap stones. */
#ifndef KIT_HANDICAP_H
#define KIT_HANDICAP_H

#include "kit/board.h"

bool is_star_point(int width, int height, int point);

/* As GTP has it: 9, 4 or 0. */
int most_fixed_handicap(int size);

/* The fixed points, in GTP's order, and beyond those the points that are furthest from the rest.
 * The count is less than the board's area. */
void handicap_points(int size, int count, PointList *points);

#endif
