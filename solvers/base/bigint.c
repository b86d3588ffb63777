#include "solvers/base/bigint.h"

#include <math.h>
#include <string.h>

enum { WORD_DIGITS = 20, PRINT_SCRATCH_FACTOR = 10 };

typedef struct {
  mpz_t value;
  Budget *budget;
  size_t charged;
} OwnedBig;

static void clear_big(void *memory) {
  OwnedBig *big = memory;
  mpz_clear(big->value);
  budget_refund_memory(big->budget, big->charged);
}

mpz_ptr big_new(Budget *budget, size_t bits) {
  size_t bytes = bits / 8 + 2 * sizeof(mp_limb_t);
  OwnedBig *big = budget_alloc_raw(budget, 1, sizeof *big);
  if (!big || budget_charge_memory(budget, bytes) != STATUS_OK)
    return NULL;
  *big = (OwnedBig){.budget = budget, .charged = bytes};
  mpz_init(big->value);
  budget_on_free(big, clear_big);
  return big->value;
}

Figure figure_of_big(mpz_srcptr value) {
  return mpz_fits_ulong_p(value) ? figure_of_word(mpz_get_ui(value)) : (Figure){.big = value};
}

Status figure_of_limbs(Budget *budget, const mp_limb_t *limbs, size_t size, Figure *figure) {
  while (size && !limbs[size - 1])
    size--;
  *figure = figure_of_word(size ? limbs[0] : 0);
  if (size <= 1)
    return STATUS_OK;
  mpz_ptr value = big_new(budget, size * GMP_NUMB_BITS);
  if (!value)
    return budget->status;
  mpz_t view;
  mpz_set(value, mpz_roinit_n(view, limbs, (mp_size_t)size));
  *figure = figure_of_big(value);
  return STATUS_OK;
}

void figure_to_big(Figure figure, mpz_ptr value) {
  if (figure.big)
    mpz_set(value, figure.big);
  else
    mpz_set_ui(value, figure.word);
}

double figure_log2(Figure figure) {
  if (!figure.big)
    return log2((double)figure.word);
  long exponent = 0;
  double mantissa = mpz_get_d_2exp(&exponent, figure.big);
  return log2(mantissa) + (double)exponent;
}

size_t figure_print_size(Figure figure) {
  return (figure.big ? mpz_sizeinbase(figure.big, 10) : WORD_DIGITS) + 2;
}

static size_t print_word(uint64_t word, char *digits) {
  size_t length = 1;
  for (uint64_t rest = word; rest >= 10; rest /= 10)
    length++;
  digits[length] = '\0';
  for (size_t i = length; i-- > 0; word /= 10)
    digits[i] = (char)('0' + word % 10);
  return length;
}

Status figure_print(Budget *budget, Figure figure, char *digits, size_t *length) {
  if (!figure.big) {
    *length = print_word(figure.word, digits);
    return STATUS_OK;
  }
  // GMP's conversion takes about n^1.5 steps for n limbs, and scratch space of a few times n.
  double limbs = (double)mpz_size(figure.big);
  size_t scratch = mpz_size(figure.big) * sizeof(mp_limb_t) * PRINT_SCRATCH_FACTOR;
  TRY(budget_afford(budget, (uint64_t)(20 * limbs * sqrt(limbs))));
  TRY(budget_charge_memory(budget, scratch));
  *length = strlen(mpz_get_str(digits, 10, figure.big));
  budget_refund_memory(budget, scratch);
  return STATUS_OK;
}
