#include "solvers/pin/play/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL kernel_avx2
#define TABLE_KERNELS TABLE_KERNELS_AVX2
#define TARGET TARGET_AVX2

typedef uint8_t Lanes __attribute__((vector_size(32)));

TARGET static inline Lanes smaller(Lanes a, Lanes b) {
  return (Lanes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}

TARGET static inline uint64_t lanes_at_most(Lanes a, Lanes b) {
  return (uint32_t)_mm256_movemask_epi8((__m256i)(smaller(a, b) == a));
}

TARGET static inline Lanes look_up(const uint8_t *table, Lanes index) {
  __m256i in_each_part = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
  return (Lanes)_mm256_shuffle_epi8(in_each_part, (__m256i)index);
}

TARGET static inline Lanes add_capped(Lanes a, Lanes b) {
  return (Lanes)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

TARGET static inline Lanes subtract_capped(Lanes a, Lanes b) {
  return (Lanes)_mm256_subs_epu8((__m256i)a, (__m256i)b);
}

#include "solvers/pin/play/kernel_body.h"
#include "solvers/pin/play/optimal/kernel_body.h"
#endif
