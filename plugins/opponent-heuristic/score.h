/* The one score by which the opponent chooses. */
#ifndef HEURISTIC_SCORE_H
#define HEURISTIC_SCORE_H

#include "lessons.h"

/* Sets the answer's point and who chose it. */
void score_choose(const TengenPosition *position, const Lessons *lessons, uint64_t seed,
                  TengenAnswer *answer);

#endif
