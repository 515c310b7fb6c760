/* What the manners need to know of the search. */
#ifndef MONTECARLO_COUNSEL_H
#define MONTECARLO_COUNSEL_H

#include "search.h"

/* Fills in the answer's point and who chose it. `best` is the search's first choice and `wanted`
 * the level's. The search may be run a little further to compare them with others. */
void counsel_answer(Search *search, const Budget *budget, int best, int wanted,
                    TengenAnswer *answer);

#endif
