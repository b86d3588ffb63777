// The seeded generator is Blackman and Vigna's xoshiro256**.
#include "solvers/base/random.h"

#include "solvers/base/hash.h"

static uint64_t rotate_left(uint64_t word, int by) {
  return word << by | word >> (64 - by);
}

void random_from_seed(Random *random, const char *seed) {
  random->source = NULL;
  for (size_t i = 0; i < COUNT_OF(random->state); i++) {
    uint64_t word = hash_mix(i + 1);
    for (const char *c = seed; *c; c++)
      word = hash_mix(word + (unsigned char)*c);
    random->state[i] = word;
  }
}

void random_from_source(Random *random, RandomSource *source, void *context) {
  random->context = context;
  random->source = source;
  random->batch_left = 0;
}

uint64_t random_word(Random *random) {
  if (random->source) {
    if (!random->batch_left) {
      random->source(random->context, random->batch, RANDOM_BATCH);
      random->batch_left = RANDOM_BATCH;
    }
    return random->batch[--random->batch_left];
  }
  uint64_t *state = random->state;
  uint64_t word = rotate_left(state[1] * 5, 7) * 9;
  uint64_t shifted = state[1] << 17;
  state[2] ^= state[0];
  state[3] ^= state[1];
  state[1] ^= state[2];
  state[0] ^= state[3];
  state[2] ^= shifted;
  state[3] = rotate_left(state[3], 45);
  return word;
}

// Lemire's method: scale by multiplying, and redraw the few words that would bias the result.
uint64_t random_below(Random *random, uint64_t bound) {
  for (;;) {
    __uint128_t scaled = (__uint128_t)random_word(random) * bound;
    uint64_t fraction = (uint64_t)scaled;
    if (fraction >= bound || fraction >= -bound % bound)
      return (uint64_t)(scaled >> 64);
  }
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size) {
  for (size_t left = count; left > 1; left--) {
    unsigned char *last = (unsigned char *)items + (left - 1) * item_size;
    unsigned char *drawn = (unsigned char *)items + random_below(random, left) * item_size;
    for (size_t i = 0; i < item_size; i++) {
      unsigned char byte = last[i];
      last[i] = drawn[i];
      drawn[i] = byte;
    }
  }
}
