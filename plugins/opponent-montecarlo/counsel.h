/* What the manners need to know of the search. */
#ifndef MONTECARLO_COUNSEL_H
#define MONTECARLO_COUNSEL_H

#include "search.h"

/* Fills in the answer's point and who chose it. `wanted` is an allowed cell of the search, which
 * may be run a little further to compare it with another. */
void counsel_answer(Search *search, const Budget *budget, int wanted, TengenAnswer *answer);

#endif
