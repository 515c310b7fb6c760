#include "kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512vnni")))

typedef __m512 Lanes;
enum { LANES = 16 };

#define lanes_all _mm512_set1_ps
#define lanes_load _mm512_loadu_ps
#define lanes_store _mm512_storeu_ps
#define lanes_add _mm512_add_ps
#define lanes_subtract _mm512_sub_ps
#define lanes_max _mm512_max_ps
#define lanes_add_product(sum, a, b) _mm512_fmadd_ps(a, b, sum)

#include "kernels_body.h"

static TARGET float largest(const float *values, int count) {
    Lanes most[2] = {lanes_all(0), lanes_all(0)};
    for (int i = 0; i + LANES < count; i += 2 * LANES) {
        most[0] = lanes_max(most[0], lanes_load(values + i));
        most[1] = lanes_max(most[1], lanes_load(values + i + LANES));
    }
    Lanes last = lanes_load(values + count - LANES);
    return _mm512_reduce_max_ps(lanes_max(lanes_max(most[0], most[1]), last));
}

INLINE void store_narrow(int16_t *to, Lanes lanes) {
    _mm256_storeu_si256((__m256i_u *)to, _mm512_cvtsepi32_epi16(_mm512_cvtps_epi32(lanes)));
}

#include "kernels_narrow_body.h"

enum { NARROW_ROWS = 8, NARROW_VECTORS = CHANNELS / LANES };

INLINE void multiply_narrow_block(const NarrowProduct *product, int first_row, int rows) {
    const int depth = product->depth;
    const ptrdiff_t ahead = product->next_right;
    const int16_t *left = product->left + first_row * depth;
    const int16_t *right = product->right;
    __m512i sums[NARROW_ROWS][NARROW_VECTORS];
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) { sums[r][v] = _mm512_setzero_si512(); }
    }
    for (int i = 0; i < depth; i += 2, left += 2, right += 2 * CHANNELS) {
        __m512i factors[NARROW_VECTORS];
        UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) {
            __builtin_prefetch(right + ahead + 2 * LANES * v, 0, 2);
            factors[v] = _mm512_loadu_si512(right + 2 * LANES * v);
        }
        UNROLLED for (int r = 0; r < rows; r++) {
            int32_t pair;
            memcpy(&pair, left + r * depth, sizeof pair);
            UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) {
                /* With the intrinsic, GCC copies each sum to another register and back. */
                __asm__("vpdpwssd %2, %1, %0"
                        : "+v"(sums[r][v])
                        : "v"(_mm512_set1_epi32(pair)), "v"(factors[v]));
            }
        }
    }
    float *result = product->result + first_row * CHANNELS;
    UNROLLED for (int r = 0; r < rows; r++) {
        UNROLLED for (int v = 0; v < NARROW_VECTORS; v++) {
            lanes_store(result + r * CHANNELS + v * LANES,
                        _mm512_cvtepi32_ps(sums[r][v]) * lanes_load(product->scales + v * LANES));
        }
    }
}

static TARGET void multiply_narrow(const NarrowProduct *product) {
    const NarrowProduct own = *product;
    int row = 0;
    for (; own.rows - row >= NARROW_ROWS; row += NARROW_ROWS) {
        multiply_narrow_block(&own, row, NARROW_ROWS);
    }
    for (; own.rows - row >= NARROW_ROWS / 2; row += NARROW_ROWS / 2) {
        multiply_narrow_block(&own, row, NARROW_ROWS / 2);
    }
    for (; row < own.rows; row++) {
        multiply_narrow_block(&own, row, 1);
    }
}

static const NarrowKernels narrow = {largest, rectify, transform_narrow_input, multiply_narrow};
static const Kernels kernels = {"AVX-512", COMMON_KERNELS, &narrow};

const Kernels *kernels_avx512(void) {
    bool has_all = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
    return has_all ? &kernels : NULL;
}
#else
const Kernels *kernels_avx512(void) { return NULL; }
#endif
