/* The layers that look at more than one point: 3x3 convolutions, and sharing within chains
 * and dragons. */
#ifndef NETWORK_LAYERS_H
#define NETWORK_LAYERS_H

#include "kernels.h"
#include "kit/fast_board.h"

enum {
    TAPS = 9,
    MAX_TILES_ACROSS = (FAST_MAX_SIZE + TILE - 1) / TILE,
    MAX_TILES = MAX_TILES_ACROSS * MAX_TILES_ACROSS,
    MAX_FRAMED = MAX_TILES_ACROSS * TILE + 2,
    TERM_GAP = 16, /* between terms, or they would all compete for the same lines of the cache */
    SHARED_CHANNELS = 16
};

typedef struct Grid {
    int width;
    int height;
} Grid;

static inline int tiles_along(int points) { return (points + TILE - 1) / TILE; }

static inline int grid_tiles(Grid grid) {
    return tiles_along(grid.width) * tiles_along(grid.height);
}

/* A filter's terms in 16 bits. */
typedef struct NarrowFilter {
    _Alignas(64) int16_t terms[TERMS * CHANNELS * CHANNELS];
    float scales[TERMS][CHANNELS];
} NarrowFilter;

typedef struct Convolution {
    int inputs;         /* channels; there are CHANNELS outputs */
    const float *terms; /* from convolution_terms */
    const float *bias;
    bool rectifies;             /* takes negative inputs for 0 */
    bool adds;                  /* to what the output holds */
    const NarrowFilter *narrow; /* NULL, or for kernels that can use it in a layer that rectifies */
} Convolution;

typedef struct ConvolutionScratch {
    _Alignas(64) float framed[MAX_FRAMED * MAX_FRAMED * CHANNELS];
    _Alignas(64) float terms[(TERMS + 1) * (MAX_TILES * CHANNELS + TERM_GAP)];
} ConvolutionScratch;

/* From TAPS * count weights, row by row, to TERMS * count. `count` is a multiple of CHANNELS. */
void convolution_terms(const float *taps, int count, float *terms);

/* Rounds CHANNELS columns of a matrix for a NarrowProduct, as finely as lets no sum overflow. */
void narrow_matrix(const float *matrix, int inputs, int row_step, int16_t *narrow, float *scales);

/* The same for each term of a filter. */
void convolution_narrow_terms(const float *terms, int inputs, int16_t *narrow, float *scales);

/* What a step of a narrow term stands for, if the inputs lie between 0 and `largest`. */
float convolution_narrow_unit(float largest);

/* The first step of a convolution: each term gets the input channels of each tile in turn. */
void convolution_inputs(const Kernels *kernels, Grid grid, const Convolution *layer,
                        const float *input, float *framed, float *terms, ptrdiff_t term_step);

void convolve(const Kernels *kernels, Grid grid, const Convolution *layer, const float *input,
              float *output, ConvolutionScratch *scratch);

/* In the first SHARED_CHANNELS, each point gets its set's sum over its size to the power of 3/4. So
 * a few layers can see along a chain or a dragon of any length. `sets` has, for each point, the one
 * point that stands for its set. */
void share_within(const uint16_t *sets, int points, float *values);

#endif
