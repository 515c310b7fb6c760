/* Runs the network on one position. train/model.py is the same network in PyTorch. */
#ifndef NETWORK_NETWORK_H
#define NETWORK_NETWORK_H

#include "weights.h"

/* As the side to move sees it, counted by area. The network is not told the komi. */
typedef struct NetOutput {
    float policy_logits[FAST_MAX_POINTS + 1]; /* the logit of each point, and then of the pass */
    float ownership[FAST_MAX_POINTS];         /* from -1 to 1 */
    float lead;   /* the middle of a logistic distribution of the final lead */
    float spread; /* and its scale */
} NetOutput;

/* The room to run it in. Each thread needs its own. */
typedef struct Network Network;

/* Borrows the weights. NULL for lack of memory. */
Network *network_create(const Weights *weights, const Kernels *kernels);
void network_destroy(Network *network);

/* It sees the position turned by the symmetry, and the output is turned back. */
void network_evaluate(Network *network, const Planes *planes, int symmetry, NetOutput *output);

#endif
