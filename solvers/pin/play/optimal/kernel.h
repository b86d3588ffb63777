// The vector routines of optimal play: one fills the score table, and one reads it.
#pragma once

#include "solvers/pin/play/kernel.h"

enum { FEW_OUTCOMES = 32, LEVEL_MAX = 253 };

// Levels above LEVEL_MAX: another thread had the guess in hand; the guess need not be tried.
enum { LEVEL_DEFERRED = LEVEL_MAX + 1, LEVEL_EXCLUDED = UINT8_MAX };

typedef struct {
  const uint8_t *const *rows; // of the score table
  bool some_barred; // then the levels come in as LEVEL_EXCLUDED for those, and 0 for the rest
  size_t count, guesses, outcomes;
  size_t within_two, within_three; // the most secrets that so many guesses can find
  size_t most_repeats;             // a guess with more may be given too low a level, but over this
  bool least_only;                 // and so may one with more than some other guess
} Weighing;

typedef struct {
  uint8_t least_level, most_parts;
} Weights;

typedef struct {
  // Writes the labels that one secret gives to some blocks of guesses.
  void (*label)(const OutcomeBytes *outcomes, const uint8_t *blocks, size_t block_size,
                size_t block_count, Secrets secret, uint8_t *row);
  // A guess's level is 1, plus its repeats (the secrets that start no new part), plus what each
  // part holds beyond `within_two` and again beyond `within_three`; but at most LEVEL_MAX. With
  // over FEW_OUTCOMES, only repeats count. Only then may there be over TALLY_MAX_SECRETS secrets,
  // and the repeats that so many force are left out.
  Weights (*weigh)(const Weighing *weighing, uint8_t *levels);
} TableKernels;

// NULL for ISA_SCALAR.
const TableKernels *table_kernels_for(Isa isa);

extern const TableKernels TABLE_KERNELS_PORTABLE, TABLE_KERNELS_AVX2;
