#include "solvers/base/rational.h"

void rational_clear(Rational *value) {
  if (value->owns_big)
    mpq_clear(value->big);
}

mpq_srcptr rational_view(const Rational *value, RationalView *view) {
  if (value->is_big)
    return value->big;
  view->numerator = value->word < 0 ? -(mp_limb_t)value->word : (mp_limb_t)value->word;
  view->denominator = 1;
  const mpz_t numerator = MPZ_ROINIT_N(&view->numerator, (value->word > 0) - (value->word < 0));
  const mpz_t denominator = MPZ_ROINIT_N(&view->denominator, 1);
  *mpq_numref(view->fraction) = *numerator;
  *mpq_denref(view->fraction) = *denominator;
  return view->fraction;
}

static mpq_ptr writable(Rational *result) {
  if (!result->owns_big)
    mpq_init(result->big);
  result->owns_big = true;
  return result->big;
}

static void adopt_big(Rational *result) {
  result->is_big = true;
  if (rational_is_integer(result) && mpz_fits_slong_p(mpq_numref(result->big)))
    rational_set_word(result, mpz_get_si(mpq_numref(result->big)));
}

void rational_apply(MpqOperation *operation, Rational *result, const Rational *a,
                    const Rational *b) {
  RationalView views[2];
  operation(writable(result), rational_view(a, &views[0]), rational_view(b, &views[1]));
  adopt_big(result);
}

void rational_divide(Rational *result, const Rational *a, const Rational *b) {
  assert(rational_sign(b));
  if (!a->is_big && !b->is_big && b->word > 0 && a->word % b->word == 0)
    rational_set_word(result, a->word / b->word);
  else
    rational_apply(mpq_div, result, a, b);
}

static void remainder_of_integers(mpq_ptr result, mpq_srcptr a, mpq_srcptr b) {
  mpz_fdiv_r(mpq_numref(result), mpq_numref(a), mpq_numref(b));
  mpz_set_ui(mpq_denref(result), 1);
}

void rational_remainder(Rational *result, const Rational *a, const Rational *b) {
  assert(rational_is_integer(a) && rational_is_integer(b) && rational_sign(b));
  if (a->is_big || b->is_big || b->word < 0) {
    rational_apply(remainder_of_integers, result, a, b);
    return;
  }
  int64_t remainder = a->word % b->word;
  rational_set_word(result, remainder < 0 ? remainder + b->word : remainder);
}

static void power_of_fraction(mpq_ptr result, mpq_srcptr base, mpq_srcptr exponent) {
  uint64_t times = (uint64_t)mpz_get_si(mpq_numref(exponent));
  mpz_pow_ui(mpq_numref(result), mpq_numref(base), times);
  mpz_pow_ui(mpq_denref(result), mpq_denref(base), times);
}

void rational_power(Rational *result, const Rational *base, int64_t exponent) {
  assert(exponent >= 0);
  int64_t word = 1;
  bool fits = !base->is_big && exponent < 64;
  for (int64_t i = 0; fits && i < exponent; i++)
    fits = !__builtin_mul_overflow(word, base->word, &word);
  if (fits)
    rational_set_word(result, word);
  else
    rational_apply(power_of_fraction, result, base, RATIONAL(exponent));
}

int rational_compare_big(const Rational *a, const Rational *b) {
  RationalView views[2];
  return mpq_cmp(rational_view(a, &views[0]), rational_view(b, &views[1]));
}

void rational_store(const Rational *value, mp_limb_t *limbs, size_t count) {
  assert(rational_sign(value) >= 0 &&
         (!value->is_big || mpz_size(mpq_numref(value->big)) <= count));
  for (size_t i = 0; i < count; i++)
    limbs[i] = value->is_big ? mpz_getlimbn(mpq_numref(value->big), (mp_size_t)i)
               : i           ? 0
                             : (mp_limb_t)value->word;
}

void rational_load(Rational *result, const mp_limb_t *limbs, size_t count) {
  if (count == 1 && *limbs <= INT64_MAX) {
    rational_set_word(result, (int64_t)*limbs);
    return;
  }
  mpz_t natural;
  mpq_set_z(writable(result), mpz_roinit_n(natural, limbs, (mp_size_t)count));
  adopt_big(result);
}
