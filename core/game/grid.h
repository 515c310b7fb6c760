/* A board as lines of X, O and dots. */
#ifndef GAME_GRID_H
#define GAME_GRID_H

#include "kit/board.h"
#include "kit/buffer.h"

typedef struct GridStyle {
    bool numbers;        /* columns from the left and rows from the top, in place of "D4" */
    int last_move;       /* put in brackets; or TENGEN_NO_POINT */
    const uint8_t *dead; /* shown as small letters; may be NULL */
} GridStyle;

/* The columns' names, then a line for each row. No line break follows the last. */
void grid_add(Buffer *out, const Board *board, const GridStyle *style);

#endif
