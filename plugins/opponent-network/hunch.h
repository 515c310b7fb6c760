/* A move without search, with the mistakes that learners make. */
#ifndef NETWORK_HUNCH_H
#define NETWORK_HUNCH_H

#include "search.h"

typedef struct Habits {
    float looseness; /* the temperature at which it draws among the moves that look natural */
    float
        oversight; /* how often it goes on with its own plan, as if the last stone were not there */
    float clinging; /* how much it prefers to play near the last move */
} Habits;

/* An allowed cell of a search that has begun. */
int hunch_move(Search *search, Habits habits);

#endif
