/* The weights of the network and of the human model, and their files: see docs/network.md. */
#ifndef NETWORK_WEIGHTS_H
#define NETWORK_WEIGHTS_H

#include "layers.h"
#include "planes.h"
#include "tengen/plugin.h"

enum {
    WEIGHTS_VERSION = 1,
    POOLED = 2 * CHANNELS + 1, /* each channel's mean and largest value, and the board's size */
    POINT_UNITS = 24,
    BOARD_UNITS = 48,
    HUMAN_UNITS = 48,
    RANK_TERMS = 3
};

enum { POINT_MOVE, POINT_OWNER, POINT_OUTPUTS };
enum { BOARD_PASS, BOARD_LEAD, BOARD_SPREAD, BOARD_OUTPUTS };

typedef struct Filter {
    float terms[TERMS * CHANNELS * CHANNELS];
    float bias[CHANNELS];
    NarrowFilter narrow; /* made from the terms */
} Filter;

/* Two residual blocks. The first shares along chains, and the second sees the whole board. */
typedef struct BlockPair {
    Filter filters[4];
    float from_pool[POOLED][CHANNELS];
} BlockPair;

/* These three are in the order of the files. Matrices are by input, then by output. */
typedef struct TrunkWeights {
    Filter stem;
    BlockPair *pairs;
    int pair_count;
    float board_units[POOLED][BOARD_UNITS];
    float board_unit_bias[BOARD_UNITS];
} TrunkWeights;

typedef struct Weights {
    TrunkWeights trunk;
    float board_outputs[BOARD_UNITS][BOARD_OUTPUTS];
    float board_output_bias[BOARD_OUTPUTS];
    float point_units[CHANNELS][POINT_UNITS];
    float point_units_from_board[BOARD_UNITS][POINT_UNITS];
    float point_unit_bias[POINT_UNITS];
    float point_outputs[POINT_UNITS][POINT_OUTPUTS];
} Weights;

typedef struct HumanWeights {
    TrunkWeights trunk;
    float point_units[CHANNELS][HUMAN_UNITS];
    float point_units_from_board[BOARD_UNITS][HUMAN_UNITS];
    float point_unit_bias[HUMAN_UNITS];
    float logit_terms[HUMAN_UNITS][RANK_TERMS];
} HumanWeights;

/* NULL, with the cause reported, for a file that is missing, damaged or of another version. */
Weights *weights_load(const char *path, const TengenReporter *reporter);
void weights_free(Weights *weights);

/* Fails as weights_load does. The weights start zeroed; free their trunk either way. */
bool human_weights_read(const char *path, HumanWeights *weights, const TengenReporter *reporter);
void trunk_weights_free(TrunkWeights *weights);

#endif
