/* Turns what a search found into an answer: when to pass, to resign, or to think better of it. */
#ifndef MONTECARLO_MANNERS_H
#define MONTECARLO_MANNERS_H

#include "search.h"

/* Whether the other side has passed, and the count as it stands is a win. */
bool manners_accept_pass(const Game *game, const Shapes *shapes, const Budget *budget);

/* Fills in the answer's point and who chose it. `wanted` is an allowed cell of the search, which
 * may be run a little further to compare it with another. */
void manners_answer(Search *search, const Budget *budget, int wanted, TengenAnswer *answer);

#endif
