#include "dragons.h"

#include "planes.h"

#include <string.h>

/* Cells lie in a frame of zeros. One side is 1, and the other -1. */
enum { STRIDE = FAST_MAX_SIZE + 2, CELLS = STRIDE * STRIDE };

static const int steps[4] = {-STRIDE, -1, 1, STRIDE};

static int cell_at(int row, int column) { return (row + 1) * STRIDE + column + 1; }

static int sign_of(int value) { return (value > 0) - (value < 0); }

static void hold_liberties(Grid grid, const int16_t *stones, int16_t *held) {
    for (int row = 0; row < grid.height; row++) {
        for (int cell = cell_at(row, 0); cell < cell_at(row, grid.width); cell++) {
            const int16_t *at = stones + cell;
            held[cell] = (int16_t)sign_of(5 * at[0] + at[-STRIDE] + at[-1] + at[1] + at[STRIDE]);
        }
    }
}

/* A point that touches no stone goes to a side if only that side holds points beside it. */
static void hold_open_points(Grid grid, const int16_t *stones, const int16_t *held,
                             int16_t *sides) {
    for (int row = 0; row < grid.height; row++) {
        for (int cell = cell_at(row, 0); cell < cell_at(row, grid.width); cell++) {
            int touches = held[cell];
            int own = 0;
            int other = 0;
            for (int i = 0; i < 4; i++) {
                touches |= stones[cell + steps[i]];
                own |= held[cell + steps[i]] > 0;
                other |= held[cell + steps[i]] < 0;
            }
            sides[cell] = (int16_t)(touches ? held[cell] : own - other);
        }
    }
}

/* Clears the dragon's cells in `sides`, and gives them its name. */
static void flood(int16_t *sides, int first, uint16_t name, uint16_t *names) {
    int side = sides[first];
    int waiting[FAST_MAX_POINTS];
    int count = 0;
    waiting[count++] = first;
    sides[first] = 0;
    while (count > 0) {
        int cell = waiting[--count];
        names[cell] = name;
        for (int i = 0; side && i < 4; i++) {
            if (sides[cell + steps[i]] == side) {
                sides[cell + steps[i]] = 0;
                waiting[count++] = cell + steps[i];
            }
        }
    }
}

void dragons_of(Grid grid, const uint32_t *bits, uint16_t *dragon) {
    int16_t stones[CELLS] = {0};
    int16_t held[CELLS] = {0};
    int16_t sides[CELLS] = {0};
    uint16_t names[CELLS];
    for (int row = 0; row < grid.height; row++) {
        for (int cell = cell_at(row, 0); cell < cell_at(row, grid.width); cell++, bits++) {
            stones[cell] =
                (int16_t)((int)(*bits >> PLANE_OWN & 1) - (int)(*bits >> PLANE_OTHER & 1));
        }
    }
    hold_liberties(grid, stones, held);
    hold_open_points(grid, stones, held, sides);
    memset(names, 0xFF, sizeof names);
    for (int row = 0, point = 0; row < grid.height; row++) {
        for (int cell = cell_at(row, 0); cell < cell_at(row, grid.width); cell++, point++) {
            if (names[cell] == UINT16_MAX) {
                flood(sides, cell, (uint16_t)point, names);
            }
            dragon[point] = names[cell];
        }
    }
}
