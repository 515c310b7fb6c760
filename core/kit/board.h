/* A plain board of any size, with chains found by flood fill. Playouts have a faster one. */
#ifndef KIT_BOARD_H
#define KIT_BOARD_H

#include "tengen/go.h"

#include <stdbool.h>

typedef struct Board {
    int width;
    int height;
    uint8_t stones[TENGEN_MAX_POINTS];
} Board;

typedef struct PointList {
    int count;
    int16_t points[TENGEN_MAX_POINTS];
} PointList;

/* Connected points of one colour, or of none: a chain of stones, or an empty region. */
typedef struct Region {
    PointList inside;
    PointList border; /* the points next to it, each once */
} Region;

typedef struct Lifted {
    PointList captured;
    PointList lost; /* the mover's own chain, after a suicide */
} Lifted;

static inline int other_colour(int colour) { return TENGEN_BLACK + TENGEN_WHITE - colour; }

static inline int board_area(const Board *board) { return board->width * board->height; }

static inline bool board_has_point(const Board *board, int point) {
    return point >= 0 && point < board_area(board);
}

static inline void point_list_add(PointList *list, int point) {
    list->points[list->count++] = (int16_t)point;
}

/* `stones` may be NULL for an empty board. */
void board_init(Board *board, int width, int height, const uint8_t *stones);

/* Returns how many there are. */
int board_neighbours(const Board *board, int point, int neighbours[4]);

void board_region(const Board *board, int point, Region *region);

/* The colours next to a region, as TENGEN_BLACK | TENGEN_WHITE bits. */
int board_border_colours(const Board *board, const Region *region);

/* The liberties of a chain from board_region. `liberties` may be NULL. */
int board_liberties(const Board *board, const Region *chain, PointList *liberties);

int board_count(const Board *board, int colour);

/* Places a stone, lifts what it captures, and then its own chain if that has no liberty. */
void board_place(Board *board, int colour, int point, Lifted *lifted);

/* For each empty point, the one colour that its region touches; TENGEN_EMPTY everywhere else. */
void board_surrounded(const Board *board, uint8_t *owners);

#endif
