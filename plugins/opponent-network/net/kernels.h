/* The inner loops of the network, once for each instruction set.
 *
 * Values are floats, with a point's channels side by side. A 3x3 convolution is done by Winograd's
 * F(5x5, 3x3), which takes 49 products for a tile of 25 points in place of 225. Tiles of five waste
 * little on boards of 9, 13 and 19. */
#ifndef NETWORK_KERNELS_H
#define NETWORK_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CHANNELS = 48,
    TILE = 5,
    PATCH = TILE + 2, /* a tile with the points around it */
    TERMS = PATCH * PATCH
};

/* result[row][column] = the sum over depth of left[row][depth] * right[depth][column] */
typedef struct Product {
    int rows;
    int depth;
    int columns; /* a multiple of CHANNELS */
    const float *left;
    ptrdiff_t left_row_step;
    ptrdiff_t left_depth_step;
    const float *right;
    float *result;
    bool adds;            /* to what the result holds */
    ptrdiff_t next_right; /* from `right` to that of the next product, to fetch it early; or 0 */
} Product;

/* Where a tile of CHANNELS goes. Only `rows` and `columns` of it are on the board. */
typedef struct TileOutput {
    float *first;
    ptrdiff_t row_step;
    int rows;
    int columns;
    float scale; /* of the products, before the bias */
    const float *bias;
    bool adds;
} TileOutput;

/* One term of a filter, or a 1x1 convolution, for NarrowKernels. */
typedef struct NarrowProduct {
    int rows;
    int depth;            /* a multiple of 8 */
    const int16_t *left;  /* by row and depth */
    const int16_t *right; /* by pair of depths, each of the CHANNELS, and depth in the pair */
    const float *scales;  /* by channel */
    float *result;
    ptrdiff_t next_right; /* as in Product */
} NarrowProduct;

/* The products in 16-bit integers, where the processor does those twice as fast as floats. */
typedef struct NarrowKernels {
    /* Of a multiple of 16 values, and 0. */
    float (*largest)(const float *values, int count);
    /* Scales and rounds a multiple of 16 values, with 0 for the negative ones. */
    void (*rectify)(const float *values, int count, float scale, int16_t *rounded);
    /* As in Kernels, with each term scaled and rounded. */
    void (*transform_input)(const float *patch, ptrdiff_t row_step, int channels, float scale,
                            int16_t *terms, ptrdiff_t term_step);
    void (*multiply)(const NarrowProduct *product);
} NarrowKernels;

typedef struct Kernels {
    const char *name;
    /* `to` gets the larger of `floor` and each of a multiple of 16 values. */
    void (*clamp)(const float *from, int count, float floor, float *to);
    /* From a patch to its terms, each of which is `channels` values. */
    void (*transform_input)(const float *patch, ptrdiff_t row_step, int channels, float *terms,
                            ptrdiff_t term_step);
    void (*multiply)(const Product *product);
    /* From the terms of a product back to a tile. */
    void (*transform_output)(const float *terms, ptrdiff_t term_step, const TileOutput *output);
    /* `pooled` gets the sum of each channel over the points, and then the largest. */
    void (*pool)(const float *values, int points, int channels, float *pooled);
    /* Rows of CHANNELS, times `scale`, replace those of `to`, or are added to them. */
    void (*add_rows)(const float *from, ptrdiff_t from_step, float scale, bool adds, int rows,
                     float *to, ptrdiff_t to_step);
    const NarrowKernels *narrow; /* may be NULL */
} Kernels;

/* NULL where this processor lacks the instructions. */
const Kernels *kernels_avx512(void); /* with VNNI */
const Kernels *kernels_avx2(void);
const Kernels *kernels_neon(void);

const Kernels *kernels_portable(void);

static inline const Kernels *kernels_fastest(void) {
    const Kernels *tuned = kernels_avx512();
    tuned = tuned ? tuned : kernels_avx2();
    tuned = tuned ? tuned : kernels_neon();
    return tuned ? tuned : kernels_portable();
}

#endif
