/* Whose ground each point is, judged only by which side's stones are nearer. */
#ifndef HEURISTIC_GROUND_H
#define HEURISTIC_GROUND_H

#include "kit/board.h"

enum { GROUND_REACH = 3, GROUND_FAR = 255 };

typedef struct Ground {
    /* By colour and point: the steps over empty points to the nearest stone, or GROUND_FAR. */
    uint8_t steps[3][TENGEN_MAX_POINTS];
} Ground;

void ground_init(Ground *ground, const Board *board);

/* 1 on the edge. */
int ground_line(const Board *board, int point);

/* The ground that a stone on this empty point would win. That near an edge counts for more. */
int ground_gain(const Ground *ground, const Board *board, int colour, int point);

#endif
