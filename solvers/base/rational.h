// An exact fraction: a machine word for as long as that is enough. One that is all zeros is 0.
// Its owner charges the budget for its size, and calls rational_clear().
#pragma once

#include <gmp.h>

#include "solvers/base/common.h"

typedef struct {
  int64_t word; // the value, unless `is_big`
  bool is_big, owns_big;
  mpq_t big;
} Rational;

void rational_clear(Rational *value);

// `result` may be an operand.
typedef void MpqOperation(mpq_ptr result, mpq_srcptr a, mpq_srcptr b);
void rational_apply(MpqOperation *operation, Rational *result, const Rational *a,
                    const Rational *b);

static inline void rational_set_word(Rational *result, int64_t word) {
  result->word = word;
  result->is_big = false;
}

static inline void rational_add(Rational *result, const Rational *a, const Rational *b) {
  int64_t word = 0;
  if (a->is_big || b->is_big || __builtin_add_overflow(a->word, b->word, &word))
    rational_apply(mpq_add, result, a, b);
  else
    rational_set_word(result, word);
}

static inline void rational_subtract(Rational *result, const Rational *a, const Rational *b) {
  int64_t word = 0;
  if (a->is_big || b->is_big || __builtin_sub_overflow(a->word, b->word, &word))
    rational_apply(mpq_sub, result, a, b);
  else
    rational_set_word(result, word);
}

static inline void rational_multiply(Rational *result, const Rational *a, const Rational *b) {
  int64_t word = 0;
  if (a->is_big || b->is_big || __builtin_mul_overflow(a->word, b->word, &word))
    rational_apply(mpq_mul, result, a, b);
  else
    rational_set_word(result, word);
}

#define RATIONAL(value) (&(const Rational){.word = (value)})

static inline void rational_set(Rational *result, const Rational *value) {
  rational_add(result, value, RATIONAL(0));
}

// `b` is not 0.
void rational_divide(Rational *result, const Rational *a, const Rational *b);
// Of integers, with the sign of `b`, which is not 0.
void rational_remainder(Rational *result, const Rational *a, const Rational *b);
void rational_power(Rational *result, const Rational *base, int64_t exponent);

int rational_compare_big(const Rational *a, const Rational *b);

// Below, at or above 0 as `a` is below, at or above `b`.
static inline int rational_compare(const Rational *a, const Rational *b) {
  return a->is_big || b->is_big ? rational_compare_big(a, b)
                                : (a->word > b->word) - (a->word < b->word);
}

static inline int rational_sign(const Rational *value) {
  return rational_compare(value, RATIONAL(0));
}

static inline bool rational_is_integer(const Rational *value) {
  return !value->is_big || mpz_cmp_ui(mpq_denref(value->big), 1) == 0;
}

// Lets GMP read a word.
typedef struct {
  mp_limb_t numerator, denominator;
  mpq_t fraction;
} RationalView;

mpq_srcptr rational_view(const Rational *value, RationalView *view);

// A natural number to and from `count` limbs, lowest first, which must hold it.
void rational_store(const Rational *value, mp_limb_t *limbs, size_t count);
void rational_load(Rational *result, const mp_limb_t *limbs, size_t count);
