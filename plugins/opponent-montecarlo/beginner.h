/* The first level: rules of thumb and random games, with no tree. */
#ifndef MONTECARLO_BEGINNER_H
#define MONTECARLO_BEGINNER_H

#include "budget.h"
#include "game.h"

void beginner_choose(const Game *game, const Budget *budget, TengenAnswer *answer);

#endif
