#include "trunk.h"

#include "dragons.h"

#include <math.h>

static Grid grid_of(const Trunk *trunk) {
    return (Grid){trunk->planes.width, trunk->planes.height};
}

static int area_of(const Trunk *trunk) { return trunk->planes.width * trunk->planes.height; }

/* `pooled` gets each channel's mean, each one's largest value, and the board's size. */
static void pool(const Trunk *trunk, const float *values, int channels, float *pooled) {
    float area = (float)area_of(trunk);
    trunk->kernels->pool(values, area_of(trunk), channels, pooled);
    for (int c = 0; c < channels; c++) {
        pooled[c] /= area;
    }
    pooled[2 * channels] = (sqrtf(area) - 14) / 5;
}

static void run_filter(Trunk *trunk, const Filter *filter, Convolution layer, const float *input,
                       float *output) {
    layer.terms = filter->terms;
    layer.narrow = &filter->narrow;
    layer.rectifies = true;
    convolve(trunk->kernels, grid_of(trunk), &layer, input, output, &trunk->scratch);
}

static void run_inner_block(Trunk *trunk, const Filter filters[2], const float *first_bias,
                            const uint16_t *sets) {
    run_filter(trunk, &filters[0], (Convolution){.inputs = CHANNELS, .bias = first_bias},
               trunk->bottleneck, trunk->inner);
    share_within(sets, area_of(trunk), trunk->inner);
    run_filter(trunk, &filters[1],
               (Convolution){.inputs = CHANNELS, .bias = filters[1].bias, .adds = true},
               trunk->inner, trunk->bottleneck);
}

/* The stem leads into the first block, and the trunk starts with what that block puts out. */
static void run_block(Trunk *trunk, const Block *block, bool is_first) {
    float pooled[BLOCK_POOLED];
    float bias[CHANNELS];
    if (!is_first) {
        pointwise_run(trunk->kernels, &block->reduce, block->reduce_bias, false, area_of(trunk),
                      trunk->values, trunk->bottleneck);
    }
    run_inner_block(trunk, block->filters, block->filters[0].bias, trunk->planes.chain);
    pool(trunk, trunk->bottleneck, CHANNELS, pooled);
    dense(pooled, BLOCK_POOLED, block->from_pool, block->filters[2].bias, bias, CHANNELS);
    run_inner_block(trunk, block->filters + 2, bias, trunk->dragon);
    pointwise_run(trunk->kernels, &block->expand, block->expand_bias, !is_first, area_of(trunk),
                  trunk->bottleneck, trunk->values);
}

static const float *run_heads(Trunk *trunk) {
    const TrunkWeights *weights = trunk->weights;
    const Kernels *kernels = trunk->kernels;
    float pooled[TRUNK_POOLED];
    float bias[POINT_UNITS];
    kernels->clamp(trunk->values, area_of(trunk) * TRUNK_CHANNELS, 0, trunk->values);
    pool(trunk, trunk->values, TRUNK_CHANNELS, pooled);
    dense(pooled, TRUNK_POOLED, weights->board_units, weights->board_unit_bias, trunk->board_units,
          BOARD_UNITS);
    kernels->clamp(trunk->board_units, BOARD_UNITS, 0, trunk->board_units);
    dense(trunk->board_units, BOARD_UNITS, weights->point_units_from_board,
          weights->point_unit_bias, bias, POINT_UNITS);
    pointwise_run(kernels, &weights->point_units, bias, false, area_of(trunk), trunk->values,
                  trunk->inner);
    kernels->clamp(trunk->inner, area_of(trunk) * POINT_UNITS, 0, trunk->inner);
    return trunk->inner;
}

const float *trunk_run(Trunk *trunk, const Planes *planes, int symmetry) {
    const Filter *stem = &trunk->weights->stem;
    planes_turn(planes, symmetry, &trunk->planes);
    dragons_of(grid_of(trunk), trunk->planes.bits, trunk->dragon);
    planes_expand(trunk->planes.bits, area_of(trunk), trunk->inner);
    run_filter(trunk, stem, (Convolution){.inputs = PLANE_COUNT, .bias = stem->bias}, trunk->inner,
               trunk->bottleneck);
    for (int i = 0; i < trunk->weights->block_count; i++) {
        run_block(trunk, &trunk->weights->blocks[i], i == 0);
    }
    return run_heads(trunk);
}
