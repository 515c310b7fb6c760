/* Who will own each point, which stones are dead and what is still open. */
#ifndef OPPONENT_SURVEY_H
#define OPPONENT_SURVEY_H

#include "budget.h"
#include "game.h"
#include "shapes.h"
#include "tengen/estimator.h"

/* By point. */
typedef struct Survey {
    int8_t ownership[FAST_MAX_POINTS]; /* from -100, surely White's, to 100 */
    uint8_t dead[FAST_MAX_POINTS];
    uint8_t open[FAST_MAX_POINTS];    /* a gap in a border, or stones whose fate is not decided */
    uint8_t settled[FAST_MAX_POINTS]; /* empty, and so surely one side's that it needs no stone */
    bool any_open;
} Survey;

/* From an opponent's guess at the ownership, which it corrects where life is unconditional. */
void survey_take(Survey *survey, const Board *board, const int8_t *ownership, bool stones_can_die);

/* From playouts, of which a few are run even if the budget is spent. */
void survey_by_playouts(Survey *survey, const Game *game, const Shapes *shapes,
                        const Budget *budget);

/* Fills in the arrays of an estimate. */
void survey_write(const Survey *survey, int area, TengenEstimate *estimate);

#endif
