#include "layers.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* For each value v of kernels_body.h: 1, v and v squared, over its polynomial's value there. */
static const float tap_shares[PATCH][3] = {{-1, 0, 0},
                                           {-2.F / 9, -2.F / 9, -2.F / 9},
                                           {-2.F / 9, 2.F / 9, -2.F / 9},
                                           {1.F / 90, 2.F / 90, 4.F / 90},
                                           {1.F / 90, -2.F / 90, 4.F / 90},
                                           {32.F / 45, 16.F / 45, 8.F / 45},
                                           {32.F / 45, -16.F / 45, 8.F / 45}};

static void transform_taps(const float *restrict from, ptrdiff_t from_step, float *restrict to,
                           ptrdiff_t to_step) {
    for (int term = 0; term < PATCH; term++) {
        const float *shares = tap_shares[term];
        for (int i = 0; i < CHANNELS; i++) {
            to[term * to_step + i] = shares[0] * from[i] + shares[1] * from[from_step + i] +
                                     shares[2] * from[2 * from_step + i];
        }
    }
}

void convolution_terms(const float *taps, int count, float *terms) {
    float halfway[PATCH][3][CHANNELS];
    for (int first = 0; first < count; first += CHANNELS) {
        for (int column = 0; column < 3; column++) {
            transform_taps(taps + column * count + first, 3 * count, halfway[0][column],
                           3 * CHANNELS);
        }
        for (int row = 0; row < PATCH; row++) {
            transform_taps(halfway[row][0], CHANNELS, terms + row * PATCH * count + first, count);
        }
    }
}

static int16_t rounded(float value) { return (int16_t)(value + copysignf(0.5F, value)); }

void narrow_matrix(const float *matrix, int inputs, int row_step, int16_t *narrow, float *scales) {
    float sums[CHANNELS] = {0};
    float largest[CHANNELS] = {0};
    float factors[CHANNELS];
    for (int i = 0; i < inputs; i++) {
        for (int c = 0; c < CHANNELS; c++) {
            float size = fabsf(matrix[i * row_step + c]);
            sums[c] += size;
            largest[c] = size > largest[c] ? size : largest[c];
        }
    }
    for (int c = 0; c < CHANNELS; c++) {
        scales[c] = fmaxf(sums[c], 2 * largest[c]) / (float)(UINT16_MAX - inputs) + FLT_MIN;
        factors[c] = 1 / scales[c];
    }
    for (int i = 0; i < inputs; i += 2, matrix += 2 * row_step, narrow += 2 * CHANNELS) {
        for (int c = 0; c < CHANNELS; c++) {
            narrow[2 * c] = rounded(matrix[c] * factors[c]);
            narrow[2 * c + 1] = rounded(matrix[row_step + c] * factors[c]);
        }
    }
}

void convolution_narrow_terms(const float *terms, int inputs, int16_t *narrow, float *scales) {
    for (int term = 0; term < TERMS; term++) {
        int first = term * inputs * CHANNELS;
        narrow_matrix(terms + first, inputs, CHANNELS, narrow + first, scales + term * CHANNELS);
    }
}

/* The weights with which a term sums a patch's inputs add up to at most this, in either sign. */
static const float max_term_gain = 113;

float convolution_narrow_unit(float largest) {
    return fmaxf(largest, 1e-6F) * max_term_gain / INT16_MAX;
}

/* Copies the input into a frame of zeros that fills the tiles. Returns the step between its rows.
 */
static int frame_input(const Kernels *kernels, Grid grid, const Convolution *layer,
                       const float *input, float *framed) {
    int channels = layer->inputs;
    int row_step = (tiles_along(grid.width) * TILE + 2) * channels;
    int row_length = grid.width * channels;
    float *end = framed + (tiles_along(grid.height) * TILE + 2) * row_step;
    float *blank = framed;
    for (int row = 0; row < grid.height; row++) {
        float *start = framed + (row + 1) * row_step + channels;
        memset(blank, 0, (size_t)(start - blank) * sizeof *blank);
        kernels->clamp(input + row * row_length, row_length, layer->rectifies ? 0 : -FLT_MAX,
                       start);
        blank = start + row_length;
    }
    memset(blank, 0, (size_t)(end - blank) * sizeof *blank);
    return row_step;
}

void convolution_inputs(const Kernels *kernels, Grid grid, const Convolution *layer,
                        const float *input, float *framed, float *terms, ptrdiff_t term_step) {
    int channels = layer->inputs;
    int row_step = frame_input(kernels, grid, layer, input, framed);
    for (int row = 0; row < grid.height; row += TILE) {
        for (int column = 0; column < grid.width; column += TILE, terms += channels) {
            kernels->transform_input(framed + row * row_step + column * channels, row_step,
                                     channels, terms, term_step);
        }
    }
}

static ptrdiff_t product_step(Grid grid) { return grid_tiles(grid) * CHANNELS + TERM_GAP; }

/* Each product takes the place of the term before it, which is still in the cache. */
static void make_products(const Kernels *kernels, Grid grid, const Convolution *layer,
                          const float *input, ConvolutionScratch *scratch) {
    ptrdiff_t step = product_step(grid);
    float *terms = scratch->terms;
    convolution_inputs(kernels, grid, layer, input, scratch->framed, terms + step, step);
    for (int term = 0; term < TERMS; term++) {
        kernels->multiply(
            &(Product){.rows = grid_tiles(grid),
                       .depth = layer->inputs,
                       .columns = CHANNELS,
                       .left = terms + (term + 1) * step,
                       .left_row_step = layer->inputs,
                       .left_depth_step = 1,
                       .right = layer->terms + term * layer->inputs * CHANNELS,
                       .result = terms + term * step,
                       .next_right = term + 1 < TERMS ? layer->inputs * CHANNELS : 0});
    }
}

/* The terms lie in the upper half, where the products reach them only once they are used. Returns
 * the scale of the products. */
static float make_narrow_products(const Kernels *kernels, Grid grid, const Convolution *layer,
                                  const float *input, ConvolutionScratch *scratch) {
    const NarrowKernels *narrow = kernels->narrow;
    int channels = layer->inputs;
    ptrdiff_t step = product_step(grid);
    int16_t *terms = (int16_t *)(scratch->terms + (TERMS + 1) / 2 * step);
    float unit =
        convolution_narrow_unit(narrow->largest(input, grid.width * grid.height * channels));
    int row_step = frame_input(kernels, grid, layer, input, scratch->framed);
    for (int row = 0, tile = 0; row < grid.height; row += TILE) {
        for (int column = 0; column < grid.width; column += TILE, tile++) {
            narrow->transform_input(scratch->framed + row * row_step + column * channels, row_step,
                                    channels, 1 / unit, terms + tile * channels, step);
        }
    }
    for (int term = 0; term < TERMS; term++) {
        narrow->multiply(
            &(NarrowProduct){.rows = grid_tiles(grid),
                             .depth = channels,
                             .left = terms + term * step,
                             .right = layer->narrow->terms + term * channels * CHANNELS,
                             .scales = layer->narrow->scales[term],
                             .result = scratch->terms + term * step,
                             .next_right = term + 1 < TERMS ? channels * CHANNELS : 0});
    }
    return unit;
}

static int within_tile(int points) { return points < TILE ? points : TILE; }

void convolve(const Kernels *kernels, Grid grid, const Convolution *layer, const float *input,
              float *output, ConvolutionScratch *scratch) {
    float scale = 1;
    if (kernels->narrow && layer->narrow) {
        scale = make_narrow_products(kernels, grid, layer, input, scratch);
    } else {
        make_products(kernels, grid, layer, input, scratch);
    }
    const float *products = scratch->terms;
    for (int row = 0; row < grid.height; row += TILE) {
        for (int column = 0; column < grid.width; column += TILE, products += CHANNELS) {
            kernels->transform_output(
                products, product_step(grid),
                &(TileOutput){.first = output + (row * grid.width + column) * CHANNELS,
                              .row_step = grid.width * CHANNELS,
                              .rows = within_tile(grid.height - row),
                              .columns = within_tile(grid.width - column),
                              .scale = scale,
                              .bias = layer->bias,
                              .adds = layer->adds});
        }
    }
}

void share_within(const uint16_t *sets, int points, float *values) {
    uint16_t others[FAST_MAX_POINTS] = {0};
    for (int point = 0; point < points; point++) {
        if (sets[point] != point) {
            float *restrict sum = values + sets[point] * CHANNELS;
            const float *restrict own = values + point * CHANNELS;
            for (int c = 0; c < SHARED_CHANNELS; c++) {
                sum[c] += own[c];
            }
            others[sets[point]]++;
        }
    }
    for (int point = 0; point < points; point++) {
        if (others[point] > 0) {
            float size = (float)(others[point] + 1);
            float scale = sqrtf(sqrtf(size)) / size;
            for (int c = 0; c < SHARED_CHANNELS; c++) {
                values[point * CHANNELS + c] *= scale;
            }
        }
    }
    for (int point = 0; point < points; point++) {
        if (sets[point] != point) {
            memcpy(values + point * CHANNELS, values + sets[point] * CHANNELS,
                   SHARED_CHANNELS * sizeof *values);
        }
    }
}
