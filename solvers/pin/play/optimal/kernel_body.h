// The kernels of optimal play, written once. They follow ../kernel_body.h in each kernel_*.c, which
// also defines:
//
//   TABLE_KERNELS          the name of their struct
//   look_up(table, index)  table[index] for an index below 16, and 0 for one from 128 to 143
//   add_capped(a, b), subtract_capped(a, b)
#pragma once

#include "solvers/pin/play/kernel_body.h"
#include "solvers/pin/play/optimal/kernel.h"

enum { GROUP_LABELS = 16, SECOND_GROUP = 128, NIBBLE_MAX = 15, OCTETS = 4, FEW_REPEATS = 40 };

// Few outcomes are numbered in two groups, so that look_up() can read either and ignore the other.
INLINE Lanes label_of(const OutcomeBytes *outcomes, Lanes scores) {
  if (outcomes->count > FEW_OUTCOMES)
    return scores;
  Lanes rank = {0};
#pragma GCC unroll 4
  for (int i = 0; i < outcomes->count - 1; i++)
    rank -= is_above(scores, splat(outcomes->bytes[i]));
  return rank + (is_above(rank, splat(GROUP_LABELS - 1)) & (SECOND_GROUP - GROUP_LABELS));
}

TARGET static void label_blocks(const OutcomeBytes *outcomes, const uint8_t *blocks,
                                size_t block_size, size_t block_count, Secrets secret,
                                uint8_t *row) {
  for (size_t at = 0; at < block_count * BLOCK_LANES; at += sizeof(Lanes)) {
    const uint8_t *block = blocks + at / BLOCK_LANES * block_size + at % BLOCK_LANES;
    Lanes scores = outcomes->type == FEEDBACK_MARKS && secret.length == LONGEST_MARKS
                       ? score_marks(block, secret.records, LONGEST_MARKS)
                       : score_lanes(outcomes->type, block, secret.records, secret.length);
    Lanes label = label_of(outcomes, scores);
    memcpy(row + at, &label, sizeof label);
  }
}

INLINE Lanes load_group(const Weighing *weighing, size_t secret, size_t at, int group) {
  return load_row(weighing->rows[secret] + at, 0) ^ splat((size_t)group * SECOND_GROUP);
}

INLINE Lanes count_lane_bits(Lanes lanes) {
  static const uint8_t BITS[GROUP_LABELS] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  return look_up(BITS, lanes & NIBBLE_MAX) + look_up(BITS, lanes >> 4);
}

// A bit for each label that is met.
INLINE Lanes count_parts(const Weighing *weighing, size_t at, int group) {
  static const uint8_t LOW[GROUP_LABELS] = {1, 2, 4, 8, 16, 32, 64, 128};
  static const uint8_t HIGH[GROUP_LABELS] = {[8] = 1, 2, 4, 8, 16, 32, 64, 128};
  Lanes low = {0};
  Lanes high = {0};
#pragma GCC unroll 2
  for (size_t s = 0; s < weighing->count; s++) {
    Lanes labels = load_group(weighing, s, at, group);
    low |= look_up(LOW, labels);
    high |= look_up(HIGH, labels);
  }
  return count_lane_bits(low) + count_lane_bits(high);
}

// Tallies eight labels, two to a byte, and adds what their parts give.
INLINE void tally_octet(const Weighing *weighing, size_t at, int octet, Lanes *parts,
                        Lanes *overflow) {
  static const uint8_t UNITS[][GROUP_LABELS] = {{[0] = 1, 16},  {[2] = 1, 16}, {[4] = 1, 16},
                                                {[6] = 1, 16},  {[8] = 1, 16}, {[10] = 1, 16},
                                                {[12] = 1, 16}, {[14] = 1, 16}};
  Lanes sizes[8] = {0};
  for (size_t s = 0; s < weighing->count;) {
    Lanes pairs[4] = {0};
    for (size_t end = MIN(s + NIBBLE_MAX, weighing->count); s < end; s++) {
      Lanes labels = load_group(weighing, s, at, octet / 2);
#pragma GCC unroll 4
      for (int i = 0; i < 4; i++)
        pairs[i] += look_up(UNITS[octet % 2 * 4 + i], labels);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
      sizes[2 * i] += pairs[i] & NIBBLE_MAX;
      sizes[2 * i + 1] += pairs[i] >> 4;
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < 8; i++) {
    *parts += smaller(sizes[i], splat(1));
    *overflow = add_capped(*overflow, subtract_capped(sizes[i], splat(weighing->within_two)));
    *overflow = add_capped(*overflow, subtract_capped(sizes[i], splat(weighing->within_three)));
  }
}

// Compares the secrets' labels with one another. It stops once every guess is hopeless.
INLINE Lanes count_repeats(const Weighing *weighing, size_t at, Lanes barred, Lanes hopeful) {
  Lanes labels[TALLY_MAX_SECRETS];
  Lanes repeats = {0};
  for (size_t s = 0; s < weighing->count && lanes_at_most(repeats | barred, hopeful); s++) {
    Lanes own = labels[s] = load_row(weighing->rows[s] + at, 0);
    Lanes met = {0};
#pragma GCC unroll 4
    for (size_t before = 0; before < s; before++)
      met |= (Lanes)(own == labels[before]);
    repeats -= met;
  }
  return repeats;
}

// A bit for each label that is met, from the lowest up. The secrets with higher labels could each
// be a part, and it stops once every guess is hopeless even so.
INLINE Lanes bound_parts(const Weighing *weighing, size_t at, Lanes barred, Lanes hopeful) {
  static const uint8_t BITS[GROUP_LABELS] = {1, 2, 4, 8, 16, 32, 64, 128};
  Lanes parts = {0};
  for (size_t first = 0;; first += 8 * OCTETS) {
    Lanes met[OCTETS] = {0};
    Lanes higher = {0};
    Lanes last = splat(first + 8 * OCTETS - 1);
    for (size_t s = 0; s < weighing->count; s++) {
      __builtin_prefetch(weighing->rows[s] + at + BLOCK_LANES);
      Lanes labels = load_row(weighing->rows[s] + at, 0);
      Lanes own = look_up(BITS, labels & 7);
#pragma GCC unroll 8
      for (size_t i = 0; i < OCTETS; i++)
        met[i] |= own & (Lanes)((labels | 7) == splat(first + 8 * i + 7));
      higher = add_capped(higher, smaller(subtract_capped(labels, last), splat(1)));
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < OCTETS; i++)
      parts += count_lane_bits(met[i]);
    Lanes repeats = splat(weighing->count) - add_capped(parts, higher);
    if (!(lanes_at_most(repeats | barred, hopeful) & lanes_at_most(splat(1), higher)))
      return add_capped(parts, higher);
  }
}

TARGET static Weights weigh_guesses(const Weighing *given, uint8_t *restrict levels) {
  const Weighing weighing = *given;
  bool many_outcomes = weighing.outcomes > FEW_OUTCOMES;
  assert(many_outcomes || weighing.count <= TALLY_MAX_SECRETS);
  bool by_repeats = many_outcomes && weighing.count <= TALLY_MAX_SECRETS &&
                    MIN(weighing.most_repeats, weighing.count / 2) <= FEW_REPEATS;
  Lanes count = splat(weighing.count);
  Lanes least = splat(LEVEL_MAX);
  Lanes most_parts = {0};
  Lanes hopeful = splat(weighing.most_repeats);
  for (size_t at = 0; at < weighing.guesses; at += sizeof(Lanes)) {
    Lanes parts = {0};
    Lanes overflow = {0};
    Lanes barred = weighing.some_barred ? load_row(levels + at, 0) : splat(0);
    if (weighing.some_barred && !lanes_at_most(barred, splat(0)))
      continue;
    if (by_repeats) {
      parts = count - count_repeats(&weighing, at, barred, hopeful);
    } else if (many_outcomes) {
      parts = bound_parts(&weighing, at, barred, hopeful);
    } else if (weighing.count <= weighing.within_two) {
      parts = count_parts(&weighing, at, 0);
      if (weighing.outcomes > GROUP_LABELS)
        parts += count_parts(&weighing, at, 1);
    } else {
#pragma GCC unroll 4
      for (int octet = 0; octet < FEW_OUTCOMES / 8; octet++)
        if ((size_t)octet * 8 < weighing.outcomes)
          tally_octet(&weighing, at, octet, &parts, &overflow);
    }
    Lanes level =
        smaller(add_capped(count - parts + splat(1), overflow), splat(LEVEL_MAX)) | barred;
    memcpy(levels + at, &level, sizeof level);
    least = smaller(least, level);
    most_parts += subtract_capped(parts & ~barred, most_parts);
    if (many_outcomes && weighing.least_only)
      for (uint64_t rest = lanes_at_most(level, hopeful); rest; rest &= rest - 1)
        hopeful = smaller(hopeful, splat(levels[at + (size_t)lowest_bit(rest)] - 1U));
  }
  Weights weights = {LEVEL_MAX, 0};
  for (size_t lane = 0; lane < sizeof(Lanes); lane++) {
    weights.least_level = MIN(weights.least_level, least[lane]);
    weights.most_parts = MAX(weights.most_parts, most_parts[lane]);
  }
  return weights;
}

const TableKernels TABLE_KERNELS = {label_blocks, weigh_guesses};
