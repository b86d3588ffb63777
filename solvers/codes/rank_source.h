// Exactly uniform, independent ranks below one bound, several from each random word, since secure
// words are slow to come by. A number below bound^n is drawn as random_below() would draw it, and
// its digits in base `bound` are the ranks.
#pragma once

#include "solvers/base/random.h"

typedef struct {
  Random *random;
  uint64_t bound, power; // bound to the power of per_word
  uint64_t biased;       // this many words are drawn again
  uint64_t fraction;     // what is left of the current word
  int per_word, left;
} RankSource;

// A bound of 0 is taken as 1.
static inline RankSource rank_source(Random *random, uint64_t bound) {
  enum { POWER_BITS = 62 }; // so that few words are drawn again
  bound = MAX(bound, 1);
  RankSource source = {.random = random, .bound = bound, .power = bound};
  source.per_word = MAX(POWER_BITS / bit_width(bound), 1);
  for (int i = 1; i < source.per_word; i++)
    source.power *= bound;
  source.biased = -source.power % source.power;
  return source;
}

static inline uint64_t rank_source_next(RankSource *source) {
  if (!source->left) {
    do
      source->fraction = random_word(source->random);
    while (source->fraction * source->power < source->biased);
    source->left = source->per_word;
  }
  __uint128_t scaled = (__uint128_t)source->fraction * source->bound;
  source->fraction = (uint64_t)scaled;
  source->left--;
  return (uint64_t)(scaled >> 64);
}
