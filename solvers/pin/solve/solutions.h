// What a solving algorithm has found: how many codes fit, and the lowest few.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/pin/puzzle.h"

// Holds 64^64, the most codes that a puzzle can have. Lowest limb first.
enum { CODE_COUNT_LIMBS = 7 };

typedef struct {
  mp_limb_t limbs[CODE_COUNT_LIMBS];
} CodeCount;

static inline void code_count_add(CodeCount *sum, const CodeCount *term) {
  mpn_add_n(sum->limbs, sum->limbs, term->limbs, CODE_COUNT_LIMBS);
}

// UINT64_MAX if it is that or more.
static inline uint64_t code_count_clamped(const CodeCount *count) {
  mp_limb_t high = 0;
  for (int i = 1; i < CODE_COUNT_LIMBS; i++)
    high |= count->limbs[i];
  return high ? UINT64_MAX : count->limbs[0];
}

static inline Status code_count_bigint(Budget *budget, const CodeCount *count, BigInt *figure) {
  return bigint_of_limbs(budget, count->limbs, CODE_COUNT_LIMBS, figure);
}

#define ALL_SOLUTIONS 0

typedef struct {
  Budget *budget;
  size_t limit;    // codes to keep
  uint64_t enough; // stop once this many are counted, or ALL_SOLUTIONS

  CodeCount count;
  uint64_t examined; // codes or search nodes
  const char *method;
  Code *codes;  // ascending, unless `is_heap`
  bool is_heap; // highest first: only once a code has come out of order
  size_t kept, capacity;
} Solutions;

Status solutions_init(Solutions *solutions, Budget *budget, size_t limit, uint64_t enough);

// True if solutions_keep() would keep this code.
bool solutions_wants(const Solutions *solutions, const Code *code);

// Keeps a code that has not been offered before, if it is among the lowest. Does not count it.
Status solutions_keep(Solutions *solutions, const Code *code);

// Both return STATUS_ENOUGH once there are enough, which unwinds the algorithm.
Status solutions_count(Solutions *solutions, const CodeCount *more);
Status solutions_add(Solutions *solutions, const Code *code);

static inline uint64_t solutions_found(const Solutions *solutions) {
  return code_count_clamped(&solutions->count);
}

static inline bool solutions_has_enough(const Solutions *solutions) {
  return solutions->enough != ALL_SOLUTIONS && solutions_found(solutions) >= solutions->enough;
}

// A short list is sorted even if the budget has ended. A long one may be left in any order.
Status solutions_sort(Solutions *solutions);
