// Random numbers: repeatable from a seed on any machine, or drawn from the caller's source.
#pragma once

#include "solvers/base/common.h"

enum { RANDOM_BATCH = 32 }; // the most that getentropy() gives at once

typedef void RandomSource(void *context, uint64_t *words, size_t count);

typedef struct {
  uint64_t state[4];
  RandomSource *source; // NULL when seeded
  void *context;
  uint64_t batch[RANDOM_BATCH];
  size_t batch_left;
} Random;

void random_from_seed(Random *random, const char *seed);
void random_from_source(Random *random, RandomSource *source, void *context);

uint64_t random_word(Random *random);

// Exactly uniform on 0 to bound - 1. The bound must not be 0.
uint64_t random_below(Random *random, uint64_t bound);

static inline int random_int(Random *random, int bound) {
  return (int)random_below(random, (uint64_t)bound);
}

// The index of one of the set bits, of which there must be some.
static inline int random_bit(Random *random, uint64_t bits) {
  for (int skip = random_int(random, count_bits(bits)); skip > 0; skip--)
    bits &= bits - 1;
  return lowest_bit(bits);
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size);
