// The compiler's own vectors: SSE2 on x86-64, and NEON on arm64.
#include <stdint.h>
#include <string.h>

#define KERNEL kernel_portable
#define TABLE_KERNELS TABLE_KERNELS_PORTABLE
#define TARGET

typedef uint8_t Lanes __attribute__((vector_size(16)));

static inline Lanes smaller(Lanes a, Lanes b) {
  return b ^ ((a ^ b) & (Lanes)(a <= b));
}

static inline uint64_t lanes_at_most(Lanes a, Lanes b) {
  Lanes bits = (Lanes)(a <= b) & (Lanes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  uint64_t halves[2];
  memcpy(halves, &bits, sizeof halves);
  const uint64_t add_bytes = UINT64_C(0x0101010101010101);
  return halves[0] * add_bytes >> 56 | (halves[1] * add_bytes >> 56) << 8;
}

// SSE2 has no such instruction. The tables are constants, so their zeros cost nothing.
__attribute__((always_inline)) static inline Lanes look_up(const uint8_t *table, Lanes index) {
  Lanes found = {0};
#pragma GCC unroll 16
  for (uint8_t i = 0; i < 16; i++)
    found |= (Lanes)(index == i) & table[i];
  return found;
}

static inline Lanes add_capped(Lanes a, Lanes b) {
  return a + smaller(b, ~a);
}

static inline Lanes subtract_capped(Lanes a, Lanes b) {
  return a - smaller(a, b);
}

#include "solvers/pin/play/kernel_body.h"
#include "solvers/pin/play/optimal/kernel_body.h"
