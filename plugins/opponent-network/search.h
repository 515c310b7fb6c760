/* The tree search of one position, and its threads. */
#ifndef NETWORK_SEARCH_H
#define NETWORK_SEARCH_H

#include "common-opponent/budget.h"
#include "common-opponent/root_position.h"
#include "kit/random.h"
#include "net/evaluation_cache.h"
#include "os/thread.h"
#include "tree.h"

/* A search ends when its tree has this many positions, which take 70 MB. */
enum { MAX_VISITS = 150000, MAX_THREADS = 32, ANY_MOVE = -1 };

/* Tree reuse. A search takes over only a tree of its own kind, so that a hint does not make the
 * next move stronger than its level. */
typedef enum Reuse {
    REUSE_NOTHING,
    REUSE_IN_PLAY,    /* if the game has gone on from the last root */
    REUSE_IN_ANALYSIS /* that, or if it is the same position */
} Reuse;

typedef struct Search {
    const Weights *weights;
    Network *networks[MAX_THREADS]; /* the first always, and the others once they are needed */
    OsMonitor *monitor;             /* guards the tree, the cache and `random` while threads run */
    EvaluationCache *cache;
    RootPosition root_position;
    Reuse reuse;
    int passes;               /* before the root */
    bool allowed[FAST_CELLS]; /* at the root */

    const Game *game;
    Node *root; /* it has an edge for every allowed move */
    Evaluation evaluation;
    Random random;
    int threads;
    int new_visits; /* since search_begin, which makes the first */

    /* Black's, by point, over the root and the leaves since that became the root. */
    double ownership_sums[FAST_MAX_POINTS];
    int ownership_count;
} Search;

typedef struct SearchPlan {
    uint64_t seed;
    int threads;
    int symmetries;    /* at the root, from different sides */
    float temperature; /* of the root's priors: above 1, more moves are looked at */
    Reuse reuse;
    const uint8_t *allowed; /* NULL, or by point: where the first move may go */
} SearchPlan;

/* Borrows the weights. False for lack of memory; free it either way. */
bool search_init(Search *search, const Weights *weights);
void search_free(Search *search);

/* Borrows the game until the next call. False for lack of memory. */
bool search_begin(Search *search, const Game *game, SearchPlan plan);

/* Adds up to `visits`, which start with this allowed cell or with ANY_MOVE. It adds none once the
 * budget's time is up, and returns false if the tree is full or memory has run out. */
bool search_run(Search *search, const Budget *budget, int visits, int first_move);

/* The root's edges, best first. Returns how many: at least a pass. */
int search_ranking(const Search *search, const Edge *moves[FAST_MAX_POINTS + 1]);

/* The mean over the search. */
void search_ownership(const Search *search, OwnershipMap *map);

uint64_t search_signature(const Search *search);

#endif
