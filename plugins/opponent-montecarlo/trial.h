/* One turn of the search: down the tree, a playout, and its result carried back up. */
#ifndef MONTECARLO_TRIAL_H
#define MONTECARLO_TRIAL_H

#include "common-opponent/game.h"
#include "common-opponent/playout.h"
#include "tree.h"

enum { DEEPEST_TRIAL = 80, ANY_MOVE = -1 };

/* What all the trials of a search share. */
typedef struct Field {
    const Game *game;
    const Shapes *shapes;
    Tree tree;                /* its root has been expanded */
    bool allowed[FAST_CELLS]; /* the moves that the root may try; a pass always is */
    int extra_komi;           /* in hundredths: for the rewards, not for the lead */
} Field;

typedef struct Trial {
    Node *path[DEEPEST_TRIAL + 1]; /* from the root */
    int depth;
    int reward; /* Black's */
    int winner; /* TENGEN_EMPTY for a draw */
    int lead;   /* Black's, in hundredths */
    uint8_t first_mover[FAST_CELLS];
    uint8_t owners[FAST_CELLS];
} Trial;

/* Starts with an allowed cell of the root's, or ANY_MOVE. Until it is recorded it counts as a
 * loss, which steers other trials to other moves. */
void trial_run(Trial *trial, Field *field, int first_move, Random *random);
void trial_record(Trial *trial, Field *field);

#endif
