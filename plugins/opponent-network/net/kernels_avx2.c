#include "kernels.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNELS_NAME "AVX2"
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

const Kernels *kernels_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? &kernels : NULL;
}
#else
const Kernels *kernels_avx2(void) { return NULL; }
#endif
