#include "pointwise.h"

#include "layers.h"

#include <math.h>

/* So many points' inputs and products stay in the first-level cache. */
enum { POINTS_AT_A_TIME = 32 };

void pointwise_prepare(Pointwise *layer) {
    for (int first = 0; first < layer->outputs; first += CHANNELS) {
        narrow_matrix(layer->matrix + first, layer->inputs, layer->outputs,
                      layer->narrow + first * layer->inputs, layer->scales + first);
    }
}

static void run_in_floats(const Kernels *kernels, const Pointwise *layer, int points,
                          const float *input, float *output) {
    _Alignas(64) float rectified[POINTS_AT_A_TIME * TRUNK_CHANNELS];
    kernels->clamp(input, points * layer->inputs, 0, rectified);
    kernels->multiply(&(Product){.rows = points,
                                 .depth = layer->inputs,
                                 .columns = layer->outputs,
                                 .left = rectified,
                                 .left_row_step = layer->inputs,
                                 .left_depth_step = 1,
                                 .right = layer->matrix,
                                 .result = output,
                                 .adds = true});
}

static void run_in_integers(const Kernels *kernels, const Pointwise *layer, int points,
                            const float *input, float *output) {
    _Alignas(64) int16_t rounded[POINTS_AT_A_TIME * TRUNK_CHANNELS];
    _Alignas(64) float products[POINTS_AT_A_TIME * CHANNELS];
    int count = points * layer->inputs;
    float unit = fmaxf(kernels->narrow->largest(input, count), 1e-6F) / INT16_MAX;
    kernels->narrow->rectify(input, count, 1 / unit, rounded);
    for (int first = 0; first < layer->outputs; first += CHANNELS) {
        kernels->narrow->multiply(&(NarrowProduct){.rows = points,
                                                   .depth = layer->inputs,
                                                   .left = rounded,
                                                   .right = layer->narrow + first * layer->inputs,
                                                   .scales = layer->scales + first,
                                                   .result = products});
        kernels->add_rows(products, CHANNELS, unit, true, points, output + first, layer->outputs);
    }
}

void pointwise_run(const Kernels *kernels, const Pointwise *layer, const float *bias, bool adds,
                   int points, const float *input, float *output) {
    for (; points > 0; points -= POINTS_AT_A_TIME) {
        int count = points < POINTS_AT_A_TIME ? points : POINTS_AT_A_TIME;
        for (int first = 0; first < layer->outputs; first += CHANNELS) {
            kernels->add_rows(bias + first, 0, 1, adds, count, output + first, layer->outputs);
        }
        (kernels->narrow ? run_in_integers : run_in_floats)(kernels, layer, count, input, output);
        input += count * layer->inputs;
        output += count * layer->outputs;
    }
}
