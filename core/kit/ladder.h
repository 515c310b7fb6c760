/* Reads ladders on a board of any size: every atari, every run and every counter-capture.
 * Three liberties are an escape, nets do not count, and no position may repeat. A chase that is not
 * decided within LADDER_MOST_TRIES moves tried counts as an escape. */
#ifndef KIT_LADDER_H
#define KIT_LADDER_H

#include "kit/board.h"

enum { LADDER_MOST_TRIES = 20000 };

/* Whether the chain at the point, in atari with its owner to move, is lost whatever it does. False
 * for a chain that is not in atari. `path` may be NULL; it gets the main line, the owner's move
 * first and then the sides in turn. It is empty if the owner has no move that could help. */
bool ladder_captures(const Board *board, int point, PointList *path);

/* The same for a chain with two liberties and the other side to move, whose atari starts `path`. */
bool ladder_can_start(const Board *board, int point, PointList *path);

#endif
