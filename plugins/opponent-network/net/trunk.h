/* The residual blocks, and the first layer of the heads. The network and the human model each have
 * weights of their own for them. */
#ifndef NETWORK_TRUNK_H
#define NETWORK_TRUNK_H

#include "weights.h"

typedef struct Trunk {
    const TrunkWeights *weights;
    const Kernels *kernels;
    Planes planes; /* as it saw them */
    uint16_t dragon[FAST_MAX_POINTS];
    float board_units[BOARD_UNITS];
    ConvolutionScratch scratch;
    _Alignas(64) float values[FAST_MAX_POINTS * TRUNK_CHANNELS];
    _Alignas(64) float bottleneck[FAST_MAX_POINTS * CHANNELS];
    _Alignas(64) float inner[FAST_MAX_POINTS * CHANNELS];
} Trunk;

/* It sees the position turned by the symmetry. Returns the POINT_UNITS of each point, as it saw
 * them; they and the board's units last until its next call. */
const float *trunk_run(Trunk *trunk, const Planes *planes, int symmetry);

/* outputs = bias + inputs * matrix */
static inline void dense(const float *inputs, int input_count, const void *matrix,
                         const float *bias, float *restrict outputs, int output_count) {
    const float *row = matrix;
    for (int k = 0; k < output_count; k++) {
        outputs[k] = bias[k];
    }
    for (int i = 0; i < input_count; i++, row += output_count) {
        for (int k = 0; k < output_count; k++) {
            outputs[k] += inputs[i] * row[k];
        }
    }
}

/* One output of a point. Separate sums let the compiler use vectors. */
static inline float weighted_sum(const float units[POINT_UNITS], const float weights[POINT_UNITS]) {
    float sums[8] = {0};
    for (int first = 0; first < POINT_UNITS; first += 8) {
        for (int k = 0; k < 8; k++) {
            sums[k] += units[first + k] * weights[first + k];
        }
    }
    return sums[0] + sums[4] + (sums[1] + sums[5]) + (sums[2] + sums[6] + (sums[3] + sums[7]));
}

#endif
