#include "kit/board.h"

#include <string.h>

void board_init(Board *board, int width, int height, const uint8_t *stones) {
    board->width = width;
    board->height = height;
    if (stones) {
        memcpy(board->stones, stones, (size_t)board_area(board));
    } else {
        memset(board->stones, TENGEN_EMPTY, (size_t)board_area(board));
    }
}

int board_neighbours(const Board *board, int point, int neighbours[4]) {
    int count = 0;
    int column = point % board->width;
    if (point >= board->width) {
        neighbours[count++] = point - board->width;
    }
    if (column > 0) {
        neighbours[count++] = point - 1;
    }
    if (column < board->width - 1) {
        neighbours[count++] = point + 1;
    }
    if (point + board->width < board_area(board)) {
        neighbours[count++] = point + board->width;
    }
    return count;
}

/* With `until_liberty` it stops at the first empty neighbour, and returns whether it met one. */
static bool flood(const Board *board, int point, Region *region, bool until_liberty) {
    bool seen[TENGEN_MAX_POINTS];
    memset(seen, 0, (size_t)board_area(board));
    region->inside.count = 0;
    region->border.count = 0;
    point_list_add(&region->inside, point);
    seen[point] = true;
    for (int next = 0; next < region->inside.count; next++) {
        int near[4];
        int count = board_neighbours(board, region->inside.points[next], near);
        for (int i = 0; i < count; i++) {
            if (seen[near[i]]) {
                continue;
            }
            if (until_liberty && board->stones[near[i]] == TENGEN_EMPTY) {
                return true;
            }
            seen[near[i]] = true;
            bool same = board->stones[near[i]] == board->stones[point];
            point_list_add(same ? &region->inside : &region->border, near[i]);
        }
    }
    return false;
}

void board_region(const Board *board, int point, Region *region) {
    flood(board, point, region, false);
}

int board_border_colours(const Board *board, const Region *region) {
    int colours = 0;
    for (int i = 0; i < region->border.count; i++) {
        colours |= board->stones[region->border.points[i]];
    }
    return colours;
}

int board_liberties(const Board *board, const Region *chain, PointList *liberties) {
    int count = 0;
    if (liberties) {
        liberties->count = 0;
    }
    for (int i = 0; i < chain->border.count; i++) {
        if (board->stones[chain->border.points[i]] == TENGEN_EMPTY) {
            count++;
            if (liberties) {
                point_list_add(liberties, chain->border.points[i]);
            }
        }
    }
    return count;
}

int board_count(const Board *board, int colour) {
    int count = 0;
    for (int point = 0; point < board_area(board); point++) {
        count += board->stones[point] == colour;
    }
    return count;
}

static void lift_if_surrounded(Board *board, int point, PointList *lifted) {
    Region chain;
    if (flood(board, point, &chain, true)) {
        return;
    }
    for (int i = 0; i < chain.inside.count; i++) {
        board->stones[chain.inside.points[i]] = TENGEN_EMPTY;
        point_list_add(lifted, chain.inside.points[i]);
    }
}

void board_place(Board *board, int colour, int point, Lifted *lifted) {
    lifted->captured.count = 0;
    lifted->lost.count = 0;
    board->stones[point] = (uint8_t)colour;
    int near[4];
    int count = board_neighbours(board, point, near);
    for (int i = 0; i < count; i++) {
        if (board->stones[near[i]] == other_colour(colour)) {
            lift_if_surrounded(board, near[i], &lifted->captured);
        }
    }
    lift_if_surrounded(board, point, &lifted->lost);
}

void board_surrounded(const Board *board, uint8_t *owners) {
    bool done[TENGEN_MAX_POINTS] = {false};
    memset(owners, TENGEN_EMPTY, (size_t)board_area(board));
    for (int point = 0; point < board_area(board); point++) {
        if (done[point] || board->stones[point] != TENGEN_EMPTY) {
            continue;
        }
        Region region;
        board_region(board, point, &region);
        int colours = board_border_colours(board, &region);
        int owner = colours == (TENGEN_BLACK | TENGEN_WHITE) ? TENGEN_EMPTY : colours;
        for (int i = 0; i < region.inside.count; i++) {
            done[region.inside.points[i]] = true;
            owners[region.inside.points[i]] = (uint8_t)owner;
        }
    }
}
