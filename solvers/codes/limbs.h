// Counts that share one width, kept side by side as plain limbs. Most are one limb wide, and then
// cost no more than machine words.
#pragma once

#include "solvers/base/bigint.h"

// The width of the largest of `count` numbers, in bits. They start `stride` limbs apart.
static inline size_t limbs_bits(const mp_limb_t *numbers, size_t count, size_t width,
                                size_t stride) {
  for (size_t limb = width; limb-- > 0;) {
    mp_limb_t any = 0;
    for (size_t i = 0; i < count; i++)
      any |= numbers[i * stride + limb];
    if (any)
      return limb * GMP_NUMB_BITS + (size_t)bit_width(any);
  }
  return 0;
}

static inline size_t limbs_for_bits(size_t bits) {
  return MAX((bits + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS, 1);
}

// sum += term * times. The result must fit in the sum's width.
static inline void limbs_add_multiple(mp_limb_t *sum, size_t sum_width, const mp_limb_t *term,
                                      size_t term_width, mp_limb_t times) {
  if (sum_width == 1) {
    assert((__uint128_t)*term * times + *sum <= UINT64_MAX);
    *sum += *term * times;
    return;
  }
  size_t shared = MIN(sum_width, term_width);
  mp_limb_t carry = 0;
  if (shared > 4) {
    carry = times == 1 ? mpn_add_n(sum, sum, term, (mp_size_t)shared)
                       : mpn_addmul_1(sum, term, (mp_size_t)shared, times);
  } else { // a call into GMP would cost more than the work
    for (size_t i = 0; i < shared; i++) {
      __uint128_t column = (__uint128_t)term[i] * times + sum[i] + carry;
      sum[i] = (mp_limb_t)column;
      carry = (mp_limb_t)(column >> GMP_NUMB_BITS);
    }
  }
  for (size_t i = shared; carry && i < sum_width; i++)
    carry = __builtin_add_overflow(sum[i], carry, &sum[i]);
  assert(!carry);
}
