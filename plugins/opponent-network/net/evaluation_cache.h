/* The network's recent outputs, for positions that a search meets again: by another order of moves,
 * with another komi, or in a later search. The last two moves are not part of the key, so the
 * policy may lean towards other stones than it would. */
#ifndef NETWORK_EVALUATION_CACHE_H
#define NETWORK_EVALUATION_CACHE_H

#include "network.h"

/* It takes up to 24 MB. One thread may use it at a time. */
typedef struct EvaluationCache EvaluationCache;

/* NULL for lack of memory. */
EvaluationCache *evaluation_cache_create(void);
void evaluation_cache_destroy(EvaluationCache *cache);

void evaluation_cache_clear(EvaluationCache *cache);

/* The policy and the ownership come back rounded. */
bool evaluation_cache_find(const EvaluationCache *cache, const FastBoard *fast, NetOutput *output);

/* It may push out another position, and a board of another area pushes out all. */
void evaluation_cache_store(EvaluationCache *cache, const FastBoard *fast, const NetOutput *output);

#endif
