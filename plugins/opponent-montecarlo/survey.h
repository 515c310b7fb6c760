/* Who will own each point, which stones are dead and what is still open, from playouts. */
#ifndef MONTECARLO_SURVEY_H
#define MONTECARLO_SURVEY_H

#include "budget.h"
#include "game.h"
#include "playout.h"

/* By point. */
typedef struct Survey {
    int8_t ownership[FAST_MAX_POINTS]; /* from -100, surely White's, to 100 */
    uint8_t dead[FAST_MAX_POINTS];
    uint8_t open[FAST_MAX_POINTS];    /* a gap in a border, or stones whose fate is not decided */
    uint8_t settled[FAST_MAX_POINTS]; /* empty, and so surely one side's that it needs no stone */
    bool any_open;
} Survey;

/* A few playouts are run even if the budget is spent. */
void survey_take(Survey *survey, const Game *game, const Shapes *shapes, const Budget *budget);

#endif
