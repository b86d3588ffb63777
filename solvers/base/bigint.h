// Unbounded figures under a budget. GMP aborts when it cannot allocate and cannot be interrupted,
// so whatever may be large is charged before it is computed.
#pragma once

#include <gmp.h>

#include "solvers/base/budget.h"

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(unsigned long) == 8, "a 64-bit target is required");

// A zero that the budget clears, with room charged for `bits`. NULL once the budget has ended.
mpz_ptr big_new(Budget *budget, size_t bits);

// A result: a machine word for as long as that is enough.
typedef struct {
  uint64_t word;
  mpz_srcptr big; // the value, unless NULL
} Figure;

static inline Figure figure_of_word(uint64_t word) {
  return (Figure){.word = word};
}

// Borrows `value` unless it fits in a word.
Figure figure_of_big(mpz_srcptr value);

// Copies `size` limbs, lowest first.
Status figure_of_limbs(Budget *budget, const mp_limb_t *limbs, size_t size, Figure *figure);

static inline bool figure_is(Figure figure, uint64_t word) {
  return !figure.big && figure.word == word;
}

void figure_to_big(Figure figure, mpz_ptr value);

// The figure must not be 0.
double figure_log2(Figure figure);

// Bytes that figure_print() needs, with the final NUL.
size_t figure_print_size(Figure figure);

// Writes decimal digits and a NUL, and sets `length` to the number of digits.
Status figure_print(Budget *budget, Figure figure, char *digits, size_t *length);
