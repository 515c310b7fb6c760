#include "eye_space.h"

enum { LARGEST_SINGLE_EYE = 6 };

static int empty_neighbours(const Board *board, int point) {
    int near[4];
    int empty = 0;
    for (int i = board_neighbours(board, point, near); i-- > 0;) {
        empty += board->stones[near[i]] == TENGEN_EMPTY;
    }
    return empty;
}

bool makes_two_eyes(const Board *living, const uint8_t *stones, const PointList *region) {
    int size = region->count;
    if (size < 3 || size > LARGEST_SINGLE_EYE) {
        return size > LARGEST_SINGLE_EYE;
    }
    int vital = region->points[0];
    int arms = 0;
    int link_ends = 0;
    for (int i = 0; i < size; i++) {
        int count = empty_neighbours(living, region->points[i]);
        link_ends += count;
        if (count > arms) {
            arms = count;
            vital = region->points[i];
        }
    }
    bool has_square = link_ends / 2 >= size;
    if (size == 4 && has_square) {
        return false;
    }
    /* The shapes that one stone kills: every other point touches it, or completes a square. */
    bool has_vital_point = 1 + arms + has_square == size;
    return !has_vital_point || stones[vital] == TENGEN_EMPTY;
}
