/* What the manners need to know, found by the network. */
#ifndef NETWORK_COUNSEL_H
#define NETWORK_COUNSEL_H

#include "search.h"

/* Fills in the answer's point and who chose it. `wanted` is an allowed cell of the search. The
 * network's chances are those between strong players, so the higher `doubt` is, from 1 up, the
 * longer it waits to resign. */
void counsel_answer(Search *search, const Shapes *shapes, const Budget *budget, int wanted,
                    float doubt, TengenAnswer *answer);

#endif
