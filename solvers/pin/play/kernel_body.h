// The kernel, written once. Each kernel_*.c defines these and then includes this file:
//
//   KERNEL, TARGET            the function's name, and the attribute that it needs
//   Lanes                     a vector of unsigned bytes
//   smaller(a, b)
//   lanes_at_most(a, b)       a bit for each lane where a <= b
#pragma once

#include <string.h>

#include "solvers/pin/play/kernel.h"

#define INLINE TARGET __attribute__((always_inline)) static inline

enum { MOST_FOR_PAIRS = 24, MOST_TO_COMPARE = 40, LONGEST_MARKS = 5 };

INLINE Lanes splat(size_t value) {
  return (Lanes){0} + (uint8_t)MIN(value, UINT8_MAX);
}

INLINE Lanes add_if_equal(Lanes sum, Lanes a, Lanes b, Lanes amount) {
  return sum + ((Lanes)(a == b) & amount);
}

// As signed bytes, which every instruction set can compare.
INLINE Lanes is_above(Lanes a, Lanes b) {
  typedef int8_t SignedLanes __attribute__((vector_size(sizeof(Lanes))));
  return (Lanes)((SignedLanes)a > (SignedLanes)b);
}

INLINE Lanes load_row(const uint8_t *rows, size_t row) {
  Lanes lanes;
  memcpy(&lanes, rows + row * BLOCK_LANES, sizeof lanes);
  return lanes;
}

// A symbol is Y if the secret has more unmatched copies of it than the guess has before it.
INLINE Lanes score_marks(const uint8_t *block, const uint8_t *secret, int length) {
  Lanes guessed[LONGEST_MARKS];
  Lanes hit[LONGEST_MARKS];
#pragma GCC unroll 5
  for (int i = 0; i < length; i++) {
    guessed[i] = load_row(block, (size_t)i);
    hit[i] = (Lanes)(guessed[i] == secret[i]);
  }
  Lanes marks = {0};
#pragma GCC unroll 5
  for (int i = 0; i < length; i++) {
    Lanes spare = {0};
#pragma GCC unroll 5
    for (int j = 0; j < length; j++) { // a comparison that holds is -1
      spare -= j == i ? (Lanes){0} : (Lanes)(guessed[i] == secret[j]) & ~hit[j];
      spare += j >= i ? (Lanes){0} : (Lanes)(guessed[i] == guessed[j]) & ~hit[j];
    }
    marks += marks + marks - hit[i] - (hit[i] | is_above(spare, splat(0)));
  }
  return marks;
}

// A secret's symbol is present if the guess has more copies of it than the secret has before it.
INLINE Lanes score_lanes(FeedbackType type, const uint8_t *block, const uint8_t *secret,
                         int length) {
  if (type == FEEDBACK_MARKS)
    return score_marks(block, secret, MIN(length, LONGEST_MARKS));
  Lanes exact = {0};
  Lanes present = {0};
  Lanes per_exact = splat(type == FEEDBACK_EXACT ? 1 : (size_t)length + 1);
#pragma GCC unroll 6
  for (int i = 0; i < length; i++) {
    exact = add_if_equal(exact, load_row(block, (size_t)i), splat(secret[i]), per_exact);
    if (type == FEEDBACK_EXACT_MISPLACED)
      present -= is_above(load_row(block, (size_t)length + secret[i]), splat(secret[length + i]));
  }
  return exact + present;
}

// With few secrets, comparing their outcomes with one another is the quickest way to see that a
// part has grown too large, and most blocks are dropped before all are scored.
INLINE bool score_few(FeedbackType type, const uint8_t *block, Secrets secrets, int length,
                      Cutoff cutoff, Lanes *scores) {
  uint64_t hopeful = UINT64_MAX;
  Lanes repeats = {0}; // secrets that started no new part
  Lanes most_repeats = splat(secrets.count - cutoff.fewest_parts);
  Lanes most_alike = splat(cutoff.largest_part - 1);
  for (size_t s = 0; s < secrets.count && hopeful; s++) {
    Lanes own = scores[s] = score_lanes(type, block, secret_at(secrets, s), length);
    Lanes alike = {0};
    for (size_t before = 0; before < s; before++)
      alike = add_if_equal(alike, own, scores[before], splat(1));
    repeats += smaller(alike, splat(1));
    hopeful &= lanes_at_most(alike, most_alike) & lanes_at_most(repeats, most_repeats);
  }
  return hopeful;
}

INLINE Lanes count_equal(const Lanes *scores, size_t count, uint8_t byte) {
  Lanes sum = {0};
#pragma GCC unroll 4
  for (size_t s = 0; s < count; s++)
    sum = add_if_equal(sum, scores[s], splat(byte), splat(1));
  return sum;
}

// For outcomes that are many, and whose bytes are their indexes.
INLINE void tally_one_by_one(const OutcomeBytes *outcomes, const Lanes *scores, size_t count,
                             uint8_t *sizes) {
  for (int i = 0; i < outcomes->count; i++)
    memset(sizes + i * BLOCK_LANES, 0, sizeof(Lanes));
  for (size_t s = 0; s < count; s++)
#pragma GCC unroll 32
    for (size_t lane = 0; lane < sizeof(Lanes); lane++)
      sizes[((const uint8_t *)&scores[s])[lane] * BLOCK_LANES + lane]++;
}

INLINE uint64_t tally(const OutcomeBytes *outcomes, const Lanes *scores, size_t count,
                      Cutoff cutoff, uint8_t *sizes) {
  bool one_by_one = outcomes->type == FEEDBACK_MARKS && outcomes->count > MOST_TO_COMPARE;
  if (one_by_one)
    tally_one_by_one(outcomes, scores, count, sizes);
  Lanes parts = {0};
  uint64_t passing = UINT64_MAX;
  for (int i = 0; i < outcomes->count && passing; i++) {
    Lanes size =
        one_by_one ? load_row(sizes, (size_t)i) : count_equal(scores, count, outcomes->bytes[i]);
    memcpy(sizes + i * BLOCK_LANES, &size, sizeof size);
    parts += smaller(size, splat(1));
    passing &= lanes_at_most(size, splat(cutoff.largest_part));
  }
  return passing & lanes_at_most(splat(cutoff.fewest_parts), parts);
}

INLINE bool score_all(FeedbackType type, const uint8_t *block, Secrets secrets, int length,
                      Cutoff cutoff, Lanes *scores) {
  if (secrets.count <= MOST_FOR_PAIRS)
    return score_few(type, block, secrets, length, cutoff, scores);
  for (size_t s = 0; s < secrets.count; s++)
    scores[s] = score_lanes(type, block, secret_at(secrets, s), length);
  return true;
}

// The usual games get copies of the loops with their type and length built in.
INLINE bool score_block(FeedbackType type, const uint8_t *block, Secrets secrets, Cutoff cutoff,
                        Lanes *scores) {
  if (type == FEEDBACK_EXACT_MISPLACED && secrets.length == 4)
    return score_all(FEEDBACK_EXACT_MISPLACED, block, secrets, 4, cutoff, scores);
  if (type == FEEDBACK_EXACT_MISPLACED && secrets.length == 5)
    return score_all(FEEDBACK_EXACT_MISPLACED, block, secrets, 5, cutoff, scores);
  if (type == FEEDBACK_MARKS && secrets.length == 5)
    return score_all(FEEDBACK_MARKS, block, secrets, 5, cutoff, scores);
  return score_all(type, block, secrets, secrets.length, cutoff, scores);
}

TARGET uint64_t KERNEL(const OutcomeBytes *outcomes, const uint8_t *block, Secrets secrets,
                       Cutoff cutoff, Row *sizes) {
  assert(secrets.count <= TALLY_MAX_SECRETS); // a tally is a byte
  assert(cutoff.largest_part >= 1 && cutoff.fewest_parts <= secrets.count);
  Lanes scores[TALLY_MAX_SECRETS];
  uint64_t passing = 0;
  for (size_t lane = 0; lane < BLOCK_LANES; lane += sizeof(Lanes))
    if (score_block(outcomes->type, block + lane, secrets, cutoff, scores))
      passing |= tally(outcomes, scores, secrets.count, cutoff, (uint8_t *)sizes + lane) << lane;
  return passing;
}
