// The codes that the secret may still be, and how a guess divides them.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/pin/play/game.h"

// Each record is a code's symbols, and then for each position the copies of its symbol before it.
typedef struct {
  uint8_t *records;
  size_t count;
  int length;
} Secrets;

static inline uint8_t *secret_at(Secrets secrets, size_t index) {
  return secrets.records + index * 2 * (size_t)secrets.length;
}

static inline Secrets secrets_slice(Secrets secrets, size_t first, size_t count) {
  return (Secrets){secret_at(secrets, first), count, secrets.length};
}

Status secrets_of_codes(Budget *budget, const Code *codes, size_t count, int length,
                        Secrets *secrets);

// The secrets that give one outcome.
typedef struct {
  Outcome outcome;
  uint32_t size;
} Part;

// Divides secrets by scoring them one at a time. It is what the kernels are held to.
typedef struct {
  Budget *budget;
  const Game *game;
  Part *parts;
  size_t part_count;
  uint32_t *part_of; // by secret
  uint32_t *slots;   // a hash table of parts
  uint8_t *spare;    // room for the records
} Partitioner;

// The most outcomes that `count` secrets can give.
size_t game_most_parts(const Game *game, size_t count);

Status partitioner_init(Partitioner *partitioner, Budget *budget, const Game *game,
                        size_t most_secrets);

// Sets `parts`, in the order that they are met.
Status partitioner_split(Partitioner *partitioner, Secrets secrets, const uint8_t *guess);

// After partitioner_split(): groups the records by part, each group in its old order.
Status partitioner_regroup(Partitioner *partitioner, Secrets secrets);
