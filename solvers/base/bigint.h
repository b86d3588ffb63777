// Unbounded integers under a budget. GMP aborts when it cannot allocate and cannot be interrupted,
// so whatever may be large is charged before it is computed.
#pragma once

#include <gmp.h>

#include "solvers/base/budget.h"

_Static_assert(sizeof(mp_limb_t) == 8 && sizeof mpz_get_ui(NULL) == 8, "GMP must count in 64 bits");

// A zero that the budget clears, with room charged for `bits`. NULL once the budget has ended.
mpz_ptr bigint_new_mpz(Budget *budget, size_t bits);

// A result: a machine word for as long as that is enough.
typedef struct {
  uint64_t word;
  mpz_srcptr big; // the value, unless NULL
} BigInt;

static inline BigInt bigint_of_word(uint64_t word) {
  return (BigInt){.word = word};
}

// Borrows `value` unless it fits in a word.
BigInt bigint_of_mpz(mpz_srcptr value);

// Copies `size` limbs, lowest first.
Status bigint_of_limbs(Budget *budget, const mp_limb_t *limbs, size_t size, BigInt *number);

static inline bool bigint_is(BigInt number, uint64_t word) {
  return !number.big && number.word == word;
}

void bigint_to_mpz(BigInt number, mpz_ptr value);

// The number must not be 0.
double bigint_log2(BigInt number);

// Bytes that bigint_print() needs, with the final NUL.
size_t bigint_print_size(BigInt number);

// Writes decimal digits and a NUL, and sets `length` to the number of digits.
Status bigint_print(Budget *budget, BigInt number, char *digits, size_t *length);
