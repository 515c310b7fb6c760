/* How likely a strong player is to choose a move, before any search. Each clue adds to the
 * evidence for a few dozen learnt patterns, and those that end up above zero vote. */
#ifndef MONTECARLO_PRIOR_H
#define MONTECARLO_PRIOR_H

#include "clues.h"

enum { PRIOR_PATTERNS = 64, PRIOR_STEPS_PER_UNIT = 64 };

/* Written by the program in fit/. */
extern const int16_t prior_evidence[CLUE_ROWS][PRIOR_PATTERNS];
extern const int16_t prior_votes[PRIOR_PATTERNS];

/* The logarithm of a legal move's odds, against those of the position's other moves. */
float prior_log_odds(const Scene *scene, int cell);

#endif
