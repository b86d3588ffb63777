// The kernels of optimal play, written once. They follow ../kernel_body.h in each kernel_*.c, which
// also defines:
//
//   TABLE_KERNELS          the name of their struct
//   look_up(table, index)  table[index] for an index below 16, and 0 for one from 128 to 143
//   add_capped(a, b), subtract_capped(a, b)
#pragma once

#include "solvers/pin/play/kernel_body.h"
#include "solvers/pin/play/optimal/kernel.h"

enum { GROUP_LABELS = 16, SECOND_GROUP = 128, NIBBLE_MAX = 15, MOST_FOR_REPEATS = 64 };

INLINE Lanes load_lanes(const uint8_t *bytes) {
  return load_row(bytes, 0);
}

// Few outcomes are numbered in two groups, so that look_up() can read either and ignore the other.
INLINE Lanes label_of(const OutcomeBytes *outcomes, const Lanes *bytes, const Lanes *labels,
                      Lanes scores) {
  if (outcomes->count > FEW_OUTCOMES)
    return scores;
  Lanes label = {0};
  for (int i = 1; i < outcomes->count; i++)
    label = add_if_equal(label, scores, bytes[i], labels[i]);
  return label;
}

TARGET static void label_blocks(const OutcomeBytes *outcomes, const uint8_t *blocks,
                                size_t block_size, size_t block_count, Secrets secret,
                                uint8_t *row) {
  Lanes bytes[FEW_OUTCOMES];
  Lanes labels[FEW_OUTCOMES];
  for (int i = 0; i < MIN(outcomes->count, FEW_OUTCOMES); i++) {
    bytes[i] = splat(outcomes->bytes[i]);
    labels[i] = splat((size_t)i % GROUP_LABELS + (size_t)i / GROUP_LABELS * SECOND_GROUP);
  }
  for (size_t at = 0; at < block_count * BLOCK_LANES; at += sizeof(Lanes)) {
    const uint8_t *block = blocks + at / BLOCK_LANES * block_size + at % BLOCK_LANES;
    Lanes scores = outcomes->type == FEEDBACK_MARKS && secret.length == LONGEST_MARKS
                       ? score_marks(block, secret.records, LONGEST_MARKS)
                       : score_lanes(outcomes->type, block, secret.records, secret.length);
    Lanes label = label_of(outcomes, bytes, labels, scores);
    memcpy(row + at, &label, sizeof label);
  }
}

INLINE Lanes load_group(const Weighing *weighing, size_t secret, size_t at, int group) {
  return load_lanes(weighing->rows[secret] + at) ^ splat((size_t)group * SECOND_GROUP);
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
INLINE Lanes count_repeats(const Weighing *weighing, size_t at, Lanes barred) {
  Lanes labels[MOST_FOR_REPEATS + 1];
  Lanes repeats = {0};
  Lanes hopeful = splat(weighing->most_repeats);
  size_t s = 0;
  for (; s + 1 < weighing->count; s += 2) {
    Lanes first = labels[s] = load_lanes(weighing->rows[s] + at);
    Lanes second = labels[s + 1] = load_lanes(weighing->rows[s + 1] + at);
    Lanes first_met = {0};
    Lanes second_met = (Lanes)(first == second);
    for (size_t before = 0; before < s; before += 2) {
      first_met |= (Lanes)(first == labels[before]) | (Lanes)(first == labels[before + 1]);
      second_met |= (Lanes)(second == labels[before]) | (Lanes)(second == labels[before + 1]);
    }
    repeats -= first_met + second_met;
    if (!lanes_at_most(repeats | barred, hopeful))
      return repeats;
  }
  Lanes last_met = {0};
  for (size_t before = 0; s < weighing->count && before < s; before++)
    last_met |= (Lanes)(load_lanes(weighing->rows[s] + at) == labels[before]);
  return repeats - last_met;
}

// Ticks each label that is met, at the cost of one store. Comparing is quadratic.
INLINE Lanes count_ticks(const Weighing *weighing, size_t at) {
  uint8_t met[sizeof(Lanes)][BYTE_OUTCOMES] = {0};
  for (size_t s = 0; s < weighing->count; s++) {
    const uint8_t *labels = weighing->rows[s] + at;
    __builtin_prefetch(labels + BLOCK_LANES);
#pragma GCC unroll 64
    for (size_t lane = 0; lane < sizeof(Lanes); lane++)
      met[lane][labels[lane]] = 1;
  }
  uint8_t parts[sizeof(Lanes)] = {0};
  for (size_t lane = 0; lane < sizeof(Lanes); lane++)
    for (size_t label = 0; label < BYTE_OUTCOMES; label++)
      parts[lane] += met[lane][label];
  return load_lanes(parts);
}

typedef enum { BY_REPEATS, BY_TICKS, BY_PARTS, BY_SIZES } WeighingMethod;

INLINE Weights weigh_by(WeighingMethod method, const Weighing *given, uint8_t *restrict levels) {
  const Weighing weighing = *given;
  Lanes count = splat(weighing.count);
  Lanes least = splat(LEVEL_MAX);
  Lanes most_parts = {0};
  for (size_t at = 0; at < weighing.guesses; at += sizeof(Lanes)) {
    Lanes parts = {0};
    Lanes overflow = {0};
    Lanes barred = weighing.barred ? load_lanes(weighing.barred + at) : splat(0);
    if (weighing.barred && !lanes_at_most(barred, splat(0))) {
      memcpy(levels + at, &barred, sizeof barred);
      continue;
    }
    if (method == BY_REPEATS) {
      parts = count - count_repeats(&weighing, at, barred);
    } else if (method == BY_TICKS) {
      parts = count_ticks(&weighing, at);
    } else if (method == BY_PARTS) {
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
    most_parts = larger(most_parts, parts & ~barred);
  }
  Weights weights = {LEVEL_MAX, 0};
  for (size_t lane = 0; lane < sizeof(Lanes); lane++) {
    weights.least_level = MIN(weights.least_level, least[lane]);
    weights.most_parts = MAX(weights.most_parts, most_parts[lane]);
  }
  return weights;
}

TARGET static Weights weigh_guesses(const Weighing *weighing, uint8_t *levels) {
  if (weighing->outcomes > FEW_OUTCOMES)
    return weighing->count <= MOST_FOR_REPEATS ? weigh_by(BY_REPEATS, weighing, levels)
                                               : weigh_by(BY_TICKS, weighing, levels);
  assert(weighing->count <= TALLY_MAX_SECRETS);
  return weighing->count <= weighing->within_two ? weigh_by(BY_PARTS, weighing, levels)
                                                 : weigh_by(BY_SIZES, weighing, levels);
}

const TableKernels TABLE_KERNELS = {label_blocks, weigh_guesses};
