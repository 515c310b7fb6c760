/* 1x1 convolutions, which lead into and out of the trunk. */
#ifndef NETWORK_POINTWISE_H
#define NETWORK_POINTWISE_H

#include "kernels.h"

enum { TRUNK_CHANNELS = 2 * CHANNELS };

/* One of the two counts is CHANNELS, and the other is that or TRUNK_CHANNELS. */
typedef struct Pointwise {
    int inputs;
    int outputs;
    float matrix[TRUNK_CHANNELS * CHANNELS]; /* by input, then by output */
    /* The matrix in 16 bits, for CHANNELS outputs at a time. */
    _Alignas(64) int16_t narrow[TRUNK_CHANNELS * CHANNELS];
    float scales[TRUNK_CHANNELS];
} Pointwise;

/* Makes the 16-bit form, once the counts and the matrix are set. */
void pointwise_prepare(Pointwise *layer);

/* Takes negative inputs for 0. If it `adds`, it does so to what the output holds. */
void pointwise_run(const Kernels *kernels, const Pointwise *layer, const float *bias, bool adds,
                   int points, const float *input, float *output);

#endif
