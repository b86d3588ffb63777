// Guesses are entered a block at a time, and the best so far is kept. Only a strictly better one
// replaces it, so ties go to the guess that was entered first.
#pragma once

#include "solvers/pin/play/heuristic.h"

typedef struct {
  uint8_t *rows; // see kernel.h
  int count;
} Block;

static inline size_t block_bytes(const Game *game) {
  return (size_t)(game->puzzle->length + game->puzzle->alphabet.size) * BLOCK_LANES;
}

void block_add(Block *block, const Game *game, const uint8_t *guess);
Code block_guess(Block block, int lane, int length);

typedef struct {
  Budget *budget;
  const Game *game;
  Kernel *kernel; // or NULL, to use the partitioner
  OutcomeBytes outcomes;
  Row *sizes;
  uint32_t (*totals)[BLOCK_LANES]; // of the sizes, where the secrets take several tallies
  Partitioner partitioner;
  Block filling;

  Secrets secrets;
  // For marks: of each 64 secrets, those that hold each symbol.
  uint64_t (*holders)[PIN_MAX_SYMBOLS];
  Cutoff cutoff;
  bool has_best;
  Code best;
  Partition partition; // the best guess's
} Ranking;

Status ranking_init(Ranking *ranking, Budget *budget, const Game *game, size_t most_secrets);
Status ranking_start(Ranking *ranking, Secrets secrets);

// These return STATUS_ENOUGH once no guess can be better. A guess that is entered alone waits for
// its block to fill, or for ranking_flush().
Status ranking_enter_block(Ranking *ranking, Block block);
Status ranking_enter(Ranking *ranking, const uint8_t *guess);
Status ranking_flush(Ranking *ranking);
