// Sixteen bytes of text at a time, in the compiler's own vectors: SSE2 on x86-64 and NEON on arm64.
#pragma once

#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Bytes past ASCII are negative. A comparison gives -1 where it holds, and 0 elsewhere.
typedef signed char ByteVector __attribute__((vector_size(16)));

static inline ByteVector byte_vector_at(const char *at) {
  ByteVector bytes;
  memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

// A comparison as bits, the lowest for the first byte.
static inline uint64_t byte_vector_bits(ByteVector comparison) {
#ifdef __SSE2__
  return (uint32_t)_mm_movemask_epi8((__m128i)comparison);
#else
  comparison &= (ByteVector){1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
  uint64_t halves[2];
  memcpy(halves, &comparison, sizeof halves);
  const uint64_t sum_bytes = UINT64_MAX / UINT8_MAX; // into the highest
  return halves[0] * sum_bytes >> 56 | halves[1] * sum_bytes >> 56 << 8;
#endif
}
