#include "solvers/base/bigint.h"

#include <math.h>

#include "solvers/base/text.h"

enum { WORD_DIGITS = 20, PRINT_SCRATCH_FACTOR = 10 };

typedef struct {
  mpz_t value;
  Budget *budget;
  size_t charged;
} OwnedMpz;

static void clear_big(void *memory) {
  OwnedMpz *big = memory;
  mpz_clear(big->value);
  budget_refund_memory(big->budget, big->charged);
}

mpz_ptr bigint_new_mpz(Budget *budget, size_t bits) {
  size_t bytes = bits / 8 + 2 * sizeof(mp_limb_t);
  OwnedMpz *big = budget_alloc_raw(budget, 1, sizeof *big);
  if (!big || budget_charge_memory(budget, bytes) != STATUS_OK)
    return NULL;
  *big = (OwnedMpz){.budget = budget, .charged = bytes};
  mpz_init(big->value);
  budget_on_free(big, clear_big);
  return big->value;
}

BigInt bigint_of_mpz(mpz_srcptr value) {
  return mpz_fits_ulong_p(value) ? bigint_of_word(mpz_get_ui(value)) : (BigInt){.big = value};
}

Status bigint_of_limbs(Budget *budget, const mp_limb_t *limbs, size_t size, BigInt *number) {
  while (size && !limbs[size - 1])
    size--;
  *number = bigint_of_word(size ? limbs[0] : 0);
  if (size <= 1)
    return STATUS_OK;
  mpz_ptr value = bigint_new_mpz(budget, size * GMP_NUMB_BITS);
  TRY(budget->status);
  mpz_t view;
  mpz_set(value, mpz_roinit_n(view, limbs, (mp_size_t)size));
  *number = bigint_of_mpz(value);
  return STATUS_OK;
}

void bigint_to_mpz(BigInt number, mpz_ptr value) {
  if (number.big)
    mpz_set(value, number.big);
  else
    mpz_set_ui(value, number.word);
}

double bigint_log2(BigInt number) {
  if (!number.big)
    return log2((double)number.word);
  mp_size_t top = (mp_size_t)mpz_size(number.big) - 1;
  double fraction = ldexp((double)mpz_getlimbn(number.big, top - 1), -GMP_NUMB_BITS);
  return log2((double)mpz_getlimbn(number.big, top) + fraction) + GMP_NUMB_BITS * (double)top;
}

size_t bigint_print_size(BigInt number) {
  return (number.big ? mpz_sizeinbase(number.big, 10) : WORD_DIGITS) + 2;
}

Status bigint_print(Budget *budget, BigInt number, char *digits, size_t *length) {
  if (!number.big) {
    *length = (size_t)(put_number(digits, number.word, 1) - digits);
    digits[*length] = '\0';
    return STATUS_OK;
  }
  // GMP's conversion takes about n^1.5 steps for n limbs, and scratch space of a few times n.
  double limbs = (double)mpz_size(number.big);
  size_t scratch = mpz_size(number.big) * sizeof(mp_limb_t) * PRINT_SCRATCH_FACTOR;
  TRY(budget_afford(budget, (uint64_t)(20 * limbs * sqrt(limbs))));
  TRY(budget_charge_memory(budget, scratch));
  *length = strlen(mpz_get_str(digits, 10, number.big));
  budget_refund_memory(budget, scratch);
  return STATUS_OK;
}
