/* A board and the steps that led to it. A step keeps only the points that it changed, so memory is
 * linear, and earlier positions are found through a hash table. */
#ifndef REFEREE_HISTORY_H
#define REFEREE_HISTORY_H

#include "kit/board.h"

enum { NO_STEP = -1 };

typedef struct Step {
    uint64_t key; /* of the position after it */
    int32_t first_change;
    int32_t next_in_bucket;
    int32_t ko_step; /* the position that simple ko bars next, or NO_STEP */
    uint8_t to_move;
    uint8_t winner;
    bool first_of_its_key; /* only these are in the table, so that repeats cannot crowd a bucket */
} Step;

/* steps[0] is the empty board, so steps[n] is the position after n steps. */
typedef struct History {
    Board board;
    Step *steps;
    int step_count;
    int step_capacity;
    uint16_t *changes; /* a point and what stood on it before */
    int change_count;
    int change_capacity;
    int32_t *buckets;
    int bucket_count; /* a power of two */
} History;

static inline const Step *history_last(const History *history) {
    return &history->steps[history->step_count - 1];
}

/* Makes room for one step and its changes, after which the next two cannot fail. */
bool history_reserve(History *history, int changes);
void history_push(History *history, Step step);

/* Sets a point, as part of the last step. */
void history_set(History *history, int point, int colour);

void history_pop(History *history);

/* The first step with this key, or NO_STEP. */
int history_find(const History *history, uint64_t key);

void history_free(History *history);

#endif
