/* The weights of the network and of the human model, and their files: see docs/network.md. */
#ifndef NETWORK_WEIGHTS_H
#define NETWORK_WEIGHTS_H

#include "layers.h"
#include "planes.h"
#include "pointwise.h"
#include "tengen/plugin.h"

enum {
    WEIGHTS_VERSION = 2,
    /* Each channel's mean and largest value, and the board's size. */
    BLOCK_POOLED = 2 * CHANNELS + 1,
    TRUNK_POOLED = 2 * TRUNK_CHANNELS + 1,
    POINT_UNITS = CHANNELS,
    BOARD_UNITS = 48,
    RANK_TERMS = 3
};

enum { POINT_MOVE, POINT_OWNER, POINT_OUTPUTS };
enum { BOARD_PASS, BOARD_LEAD, BOARD_SPREAD, BOARD_OUTPUTS };

typedef struct Filter {
    float terms[TERMS * CHANNELS * CHANNELS];
    float bias[CHANNELS];
    NarrowFilter narrow; /* made from the terms */
} Filter;

/* A nested bottleneck: two residual blocks between two 1x1 convolutions. The first of the two
 * shares within chains. The second shares within dragons, and sees the whole board. */
typedef struct Block {
    Pointwise reduce; /* the first block has none */
    float reduce_bias[CHANNELS];
    Filter filters[4];
    float from_pool[BLOCK_POOLED][CHANNELS];
    Pointwise expand;
    float expand_bias[TRUNK_CHANNELS];
} Block;

/* These three are in the order of the files. Matrices are by input, then by output, but for the
 * points' outputs. */
typedef struct TrunkWeights {
    Filter stem;
    Block *blocks;
    int block_count;
    float board_units[TRUNK_POOLED][BOARD_UNITS];
    float board_unit_bias[BOARD_UNITS];
    Pointwise point_units;
    float point_units_from_board[BOARD_UNITS][POINT_UNITS];
    float point_unit_bias[POINT_UNITS];
} TrunkWeights;

typedef struct Weights {
    TrunkWeights trunk;
    float board_outputs[BOARD_UNITS][BOARD_OUTPUTS];
    float board_output_bias[BOARD_OUTPUTS];
    float point_outputs[POINT_OUTPUTS][POINT_UNITS];
} Weights;

typedef struct HumanWeights {
    TrunkWeights trunk;
    float logit_terms[RANK_TERMS][POINT_UNITS];
} HumanWeights;

/* NULL, with the cause reported, for a file that is missing, damaged or of another version. */
Weights *weights_load(const char *path, const TengenReporter *reporter);
void weights_free(Weights *weights);

/* Fails as weights_load does. The weights start zeroed; free their trunk either way. */
bool human_weights_read(const char *path, HumanWeights *weights, const TengenReporter *reporter);
void trunk_weights_free(TrunkWeights *weights);

#endif
