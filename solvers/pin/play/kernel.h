// The one vector routine: score a block of guesses against some secrets, and tally the outcomes.
#pragma once

#include "solvers/pin/play/secrets.h"

// Outcomes and tallies are bytes, with a guess in each lane.
enum { BLOCK_LANES = 64, TALLY_MAX_SECRETS = 255, BYTE_OUTCOMES = 256 };

// A block of guesses is a row for each position, holding their symbols there, and then a row for
// each symbol, holding their copies of it.
typedef uint8_t Row[BLOCK_LANES];

// How a game's outcomes are written as bytes.
typedef struct {
  FeedbackType type;
  int count;
  uint8_t bytes[BYTE_OUTCOMES];    // ascending
  Outcome outcomes[BYTE_OUTCOMES]; // in the same order
} OutcomeBytes;

// What a guess must achieve to be worth a closer look.
typedef struct {
  size_t largest_part, fewest_parts;
} Cutoff;

// Sets sizes[i][lane] to the secrets that give the lane's guess outcome i. Returns the lanes that
// meet the cutoff; the sizes of the others are meaningless.
typedef uint64_t Kernel(const OutcomeBytes *outcomes, const uint8_t *block, Secrets secrets,
                        Cutoff cutoff, Row *sizes);

// NULL if the game's outcomes do not fit in a byte, or its instruction set is ISA_SCALAR.
Kernel *kernel_for(const Game *game, OutcomeBytes *outcomes);

Kernel kernel_portable, kernel_avx2;
