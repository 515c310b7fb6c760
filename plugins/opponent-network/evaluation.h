/* The network's output on a position, in the terms of the game that is being played. */
#ifndef NETWORK_EVALUATION_H
#define NETWORK_EVALUATION_H

#include "common-opponent/ownership.h"
#include "net/network.h"

/* Black's. The lead is in points, komi included. */
typedef struct Value {
    float winrate;
    float lead;
} Value;

typedef struct Evaluation {
    Value value;
    float spread; /* how far from that lead the game may yet end, in points */
    NetOutput output;
} Evaluation;

/* The mean over that many symmetries, from `first` on. */
void evaluate(Network *network, const Game *game, const FastBoard *fast, int first, int symmetries,
              Evaluation *evaluation);

/* Works out the rest from the output. */
void evaluation_complete(Evaluation *evaluation, const Game *game, const FastBoard *fast);

/* By point and then the pass: each legal move's share of the policy in the game's position. */
void evaluation_policy(const Evaluation *evaluation, const Game *game, float *policy);

/* The exact result if play ends here, with the stones off that the network takes for dead. */
Value evaluate_ending(Network *network, const Game *game, const FastBoard *fast);

/* The sides take turns to start: a stone is not dead just because it is the other's move.
 * `symmetries` is even. */
void evaluate_ownership(Network *network, const FastBoard *fast, int symmetries, OwnershipMap *map);

#endif
