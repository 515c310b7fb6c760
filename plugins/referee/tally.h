/* The first step of any count: lifting the dead stones and seeing who surrounds what. */
#ifndef REFEREE_TALLY_H
#define REFEREE_TALLY_H

#include "kit/board.h"
#include "tengen/scorer.h"

typedef struct Tally {
    Board living; /* without the dead stones */
    int dead[3];  /* by the stones' own colour */
} Tally;

/* Fills in `owners` too, as board_surrounded does for the living stones. */
void tally_init(Tally *tally, const TengenCountInput *input, uint8_t *owners);

int tally_owned(const Tally *tally, const uint8_t *owners, int colour);

#endif
