#include "kit/life.h"

#include "kit/chain_map.h"

#include <string.h>

/* One colour's view: its chains, and the regions of everything else between them. */
typedef struct Enclosures {
    const Board *board;
    int colour;
    Board walls; /* the colour's stones alone */
    ChainMap map;
    bool struck[TENGEN_MAX_POINTS]; /* by head: chains and regions that are out of the running */
} Enclosures;

/* The chains that have every empty point of the region as a liberty. */
static int vital_to(const Enclosures *view, const Region *region, int heads[4]) {
    int count = -1;
    for (int i = 0; i < region->inside.count && count != 0; i++) {
        int point = region->inside.points[i];
        if (view->board->stones[point] != TENGEN_EMPTY) {
            continue;
        }
        if (count < 0) {
            count = chain_map_beside(&view->map, &view->walls, point, view->colour, heads);
        }
        for (int k = count - 1; k >= 0; k--) {
            if (!chain_map_touches(&view->map, &view->walls, point, heads[k])) {
                heads[k] = heads[--count];
            }
        }
    }
    return count < 0 ? 0 : count;
}

/* Strikes the regions that touch a struck chain or are vital to none, and then the chains with
 * fewer than two vital regions left. Returns whether it struck a chain. */
static bool strike_once(Enclosures *view) {
    int16_t eyes[TENGEN_MAX_POINTS] = {0};
    int area = board_area(&view->walls);
    for (int point = 0; point < area; point++) {
        if (view->walls.stones[point] || view->map.head[point] != point || view->struck[point]) {
            continue;
        }
        Region region;
        int heads[4];
        board_region(&view->walls, point, &region);
        int count = vital_to(view, &region, heads);
        for (int i = 0; i < region.border.count; i++) {
            count = view->struck[view->map.head[region.border.points[i]]] ? 0 : count;
        }
        view->struck[point] = count == 0;
        for (int i = 0; i < count; i++) {
            eyes[heads[i]]++;
        }
    }
    bool changed = false;
    for (int point = 0; point < area; point++) {
        if (view->walls.stones[point] && view->map.head[point] == point && !view->struck[point] &&
            eyes[point] < 2) {
            view->struck[point] = changed = true;
        }
    }
    return changed;
}

void life_unconditional(const Board *board, uint8_t *owners) {
    memset(owners, TENGEN_EMPTY, (size_t)board_area(board));
    for (int colour = TENGEN_BLACK; colour <= TENGEN_WHITE; colour++) {
        Enclosures view = {.board = board, .colour = colour, .walls = *board};
        for (int point = 0; point < board_area(board); point++) {
            view.walls.stones[point] = (uint8_t)(board->stones[point] & colour);
        }
        chain_map_init(&view.map, &view.walls);
        while (strike_once(&view)) {
        }
        for (int point = 0; point < board_area(board); point++) {
            if (!view.struck[view.map.head[point]]) {
                owners[point] = (uint8_t)colour;
            }
        }
    }
}

bool life_diagonals_lost(const Board *board, int colour, int point) {
    int lost = 0;
    bool at_edge = false;
    for (int corner = 0; corner < 4; corner++) {
        int column = point % board->width + (corner & 1 ? 1 : -1);
        int row = point / board->width + (corner & 2 ? 1 : -1);
        if (column < 0 || column >= board->width || row < 0 || row >= board->height) {
            at_edge = true;
        } else {
            lost += board->stones[row * board->width + column] == other_colour(colour);
        }
    }
    return lost + at_edge >= 2;
}

int life_eye_shape(const Board *board, int colour, int point) {
    int near[4];
    bool enclosed = board->stones[point] == TENGEN_EMPTY;
    for (int i = board_neighbours(board, point, near) - 1; i >= 0; i--) {
        enclosed = enclosed && board->stones[near[i]] == colour;
    }
    if (!enclosed) {
        return LIFE_NO_EYE;
    }
    return life_diagonals_lost(board, colour, point) ? LIFE_FALSE_EYE : LIFE_REAL_EYE;
}
