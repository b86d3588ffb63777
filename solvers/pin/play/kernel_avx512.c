#include "solvers/pin/play/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL kernel_avx512
#define TABLE_KERNELS TABLE_KERNELS_AVX512
#define TARGET TARGET_AVX512

typedef uint8_t Lanes __attribute__((vector_size(64)));

TARGET static inline Lanes add_if_equal(Lanes sum, Lanes a, Lanes b, Lanes amount) {
  __mmask64 equal = _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
  return (Lanes)_mm512_mask_add_epi8((__m512i)sum, equal, (__m512i)sum, (__m512i)amount);
}

TARGET static inline Lanes smaller(Lanes a, Lanes b) {
  return (Lanes)_mm512_min_epu8((__m512i)a, (__m512i)b);
}

TARGET static inline Lanes larger(Lanes a, Lanes b) {
  return (Lanes)_mm512_max_epu8((__m512i)a, (__m512i)b);
}

TARGET static inline Lanes add_if_above(Lanes sum, Lanes a, Lanes b) {
  __mmask64 above = _mm512_cmpgt_epi8_mask((__m512i)a, (__m512i)b);
  return (Lanes)_mm512_mask_add_epi8((__m512i)sum, above, (__m512i)sum, _mm512_set1_epi8(1));
}

TARGET static inline uint64_t lanes_at_most(Lanes a, Lanes b) {
  return _mm512_cmple_epu8_mask((__m512i)a, (__m512i)b);
}

TARGET static inline Lanes look_up(const uint8_t *table, Lanes index) {
  __m512i in_each_part = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table));
  return (Lanes)_mm512_shuffle_epi8(in_each_part, (__m512i)index);
}

TARGET static inline Lanes add_capped(Lanes a, Lanes b) {
  return (Lanes)_mm512_adds_epu8((__m512i)a, (__m512i)b);
}

TARGET static inline Lanes subtract_capped(Lanes a, Lanes b) {
  return (Lanes)_mm512_subs_epu8((__m512i)a, (__m512i)b);
}

#include "solvers/pin/play/kernel_body.h"
#include "solvers/pin/play/optimal/kernel_body.h"
#endif
