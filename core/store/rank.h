/* The app's own rank ladder, for games against the computer. */
#ifndef STORE_RANK_H
#define STORE_RANK_H

#include <stdbool.h>

/* The values are the points that each is worth, and are stored. */
typedef enum Outcome { OUTCOME_LOSS = -1, OUTCOME_DRAW = 0, OUTCOME_WIN = 1 } Outcome;

enum { RANK_KYU_STEPS = 18, RANK_TOP_STEP = RANK_KYU_STEPS + 8 };

/* {0} is where everyone starts. */
typedef struct Rank {
    int step; /* 0 is 18 kyu, 17 is 1 kyu, 18 is 1 dan, RANK_TOP_STEP is 9 dan */
    int points;
} Rank;

static inline bool rank_is_dan(Rank rank) { return rank.step >= RANK_KYU_STEPS; }

/* The 18 of "18 kyu", or the 1 of "1 dan". */
static inline int rank_number(Rank rank) {
    return rank_is_dan(rank) ? rank.step - RANK_KYU_STEPS + 1 : RANK_KYU_STEPS - rank.step;
}

/* The points, plus or minus, at which this rank is left. */
int rank_threshold(Rank rank);

Rank rank_after(Rank rank, Outcome outcome);

#endif
