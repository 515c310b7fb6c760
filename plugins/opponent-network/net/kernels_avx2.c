#include "kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define TARGET __attribute__((target("avx2,fma")))

typedef __m256 Lanes;
enum { LANES = 8 };

#define lanes_all _mm256_set1_ps
#define lanes_load _mm256_loadu_ps
#define lanes_store _mm256_storeu_ps
#define lanes_add _mm256_add_ps
#define lanes_subtract _mm256_sub_ps
#define lanes_max _mm256_max_ps
#define lanes_add_product(sum, a, b) _mm256_fmadd_ps(a, b, sum)

#include "kernels_body.h"

static TARGET float largest(const float *values, int count) {
    Lanes most[2] = {lanes_all(0), lanes_all(0)};
    for (int i = 0; i < count; i += 2 * LANES) {
        most[0] = lanes_max(most[0], lanes_load(values + i));
        most[1] = lanes_max(most[1], lanes_load(values + i + LANES));
    }
    Lanes lanes = lanes_max(most[0], most[1]);
    float found = 0;
    for (int i = 0; i < LANES; i++) {
        found = lanes[i] > found ? lanes[i] : found;
    }
    return found;
}

INLINE void store_narrow(int16_t *to, Lanes lanes) {
    __m256i whole = _mm256_cvtps_epi32(lanes);
    _mm_storeu_si128((__m128i_u *)to, _mm_packs_epi32(_mm256_castsi256_si128(whole),
                                                      _mm256_extracti128_si256(whole, 1)));
}

#include "kernels_narrow_body.h"

enum { NARROW_ROWS = 4, NARROW_VECTORS = 2 };

INLINE void multiply_narrow_block(const NarrowProduct *product, int first_row, int first_column,
                                  int rows, int depth, const char *early) {
    const int16_t *left = product->left + first_row * depth;
    const int16_t *right = product->right + 2 * first_column;
    __m256i sums[NARROW_ROWS][NARROW_VECTORS] = {{{0}}};
    for (int first = 0; first < depth; first += 8, early += 64) {
        __builtin_prefetch(early, 0, 2);
        UNROLLED for (int i = 0; i < 4; i++, left += 2, right += 2 * CHANNELS) {
            UNROLLED for (int r = 0; r < rows; r++) {
                int32_t pair;
                memcpy(&pair, left + r * depth, sizeof pair);
                UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) {
                    __m256i factors = _mm256_loadu_si256((const __m256i_u *)right + v);
                    sums[r][v] = _mm256_add_epi32(
                        sums[r][v], _mm256_madd_epi16(_mm256_set1_epi32(pair), factors));
                    /* Or GCC reorders the unrolled additions, and runs out of registers. */
                    __asm__("" : "+x"(sums[r][v]));
                }
            }
        }
    }
    float *result = product->result + first_row * CHANNELS + first_column;
    const float *scales = product->scales + first_column;
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) {
            lanes_store(result + r * CHANNELS + v * LANES,
                        _mm256_cvtepi32_ps(sums[r][v]) * lanes_load(scales + v * LANES));
        }
    }
}

INLINE void multiply_narrow_rows(const NarrowProduct *product, int depth) {
    const char *early = (const char *)(product->right + product->next_right);
    for (int row = 0, rows = 0; row < product->rows; row += rows) {
        rows = product->rows - row >= NARROW_ROWS ? NARROW_ROWS : 1;
        for (int column = 0; column < CHANNELS;
             column += NARROW_VECTORS * LANES, early += depth * 8) {
            if (rows == NARROW_ROWS) {
                multiply_narrow_block(product, row, column, NARROW_ROWS, depth, early);
            } else {
                multiply_narrow_block(product, row, column, 1, depth, early);
            }
        }
    }
}

static TARGET void multiply_narrow(const NarrowProduct *product) {
    const NarrowProduct own = *product;
    if (own.depth == CHANNELS) {
        multiply_narrow_rows(&own, CHANNELS);
    } else if (own.depth == 2 * CHANNELS) {
        multiply_narrow_rows(&own, 2 * CHANNELS);
    } else {
        multiply_narrow_rows(&own, own.depth);
    }
}

static const NarrowKernels narrow = {largest, rectify, transform_narrow_input, multiply_narrow};
static const Kernels kernels = {"AVX2", COMMON_KERNELS, &narrow};

const Kernels *kernels_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? &kernels : NULL;
}
#else
const Kernels *kernels_avx2(void) { return NULL; }
#endif
