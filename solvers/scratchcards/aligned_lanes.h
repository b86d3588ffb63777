// The body of every kernel. It turns the lines on their side, so that a vector holds one column of
// many cards. The rest is what one would write for a single card, without branches.
//
// The file that includes this defines:
//   KERNEL, TARGET     the function's name, and the attribute for its instruction set
//   Bytes              a vector of uint8_t, made of groups of 16 lanes
//   load_groups()      for each group g, the 16 bytes at lines[16 * g] + offset
//   zip_low(), _high() the lower or upper halves of two vectors, interleaved within each group
//   zero_if_either()   zero in just the lanes where either vector is
#pragma once

#include <string.h>

#include "solvers/scratchcards/aligned_kernel.h"

#define STEP TARGET static inline __attribute__((always_inline))

enum { GROUP = 16 };

// Writes columns `offset` to `offset + 15`. Four perfect shuffles transpose a square of 16.
STEP void transpose(const char *const *lines, size_t offset, Bytes *columns) {
  Bytes rows[2][GROUP];
#pragma GCC unroll 16
  for (size_t i = 0; i < GROUP; i++)
    rows[0][i] = load_groups(lines + i, offset);
#pragma GCC unroll 4
  for (size_t round = 0; round < 4; round++) {
    const Bytes *from = rows[round % 2];
    Bytes *to = round == 3 ? columns + offset : rows[1 - round % 2];
#pragma GCC unroll 8
    for (size_t i = 0; i < GROUP / 2; i++) {
      to[2 * i] = zip_low(from[i], from[i + GROUP / 2]);
      to[2 * i + 1] = zip_high(from[i], from[i + GROUP / 2]);
    }
  }
}

typedef struct {
  const Bytes *column; // the next
  Bytes faults;        // not zero in a lane whose card is unusual
} Scan;

STEP void expect(Scan *scan, const char *literal) {
  for (; *literal; literal++)
    scan->faults |= *scan->column++ ^ (uint8_t)*literal;
}

// A key holds two digits in each vector. A space packs as a 0 does, so equal numbers get equal
// keys.
STEP size_t key_size(size_t width) {
  return (width + 1) / 2;
}

STEP void read_field(Scan *scan, size_t width, Bytes *key) {
  expect(scan, " ");
  Bytes in_number = {0};
#pragma GCC unroll 2
  for (size_t i = 0; i < width; i++) {
    Bytes bytes = *scan->column++;
    Bytes digits = (Bytes)(bytes - '0' <= 9);
    // Spaces may pad a field, but not follow a digit or end it.
    scan->faults |= i + 1 < width ? ~digits & (in_number | (bytes ^ ' ')) : ~digits;
    in_number = digits;
    key[i / 2] = i % 2 ? key[i / 2] << 4 | (bytes & 0xf) : bytes & 0xf;
  }
}

// Zero in the lanes where `key` is one of `keys`.
STEP Bytes absent(const Bytes *key, const Bytes *keys, size_t count, size_t size) {
  Bytes result = ~(Bytes){0};
#pragma GCC unroll 4
  for (size_t i = 0; i < count; i++) {
    Bytes difference = {0};
    for (size_t part = 0; part < size; part++)
      difference |= key[part] ^ keys[i * size + part];
    result = zero_if_either(result, difference);
  }
  return result;
}

STEP Bytes match_sides(Scan *scan, const AlignedLayout *layout, size_t width) {
  size_t size = key_size(width);
  Bytes winning[ALIGNED_LONGEST_LINE / 2];
  for (size_t i = 0; i < layout->winning_count; i++)
    read_field(scan, width, winning + i * size);
  expect(scan, " |");

  Bytes *held = winning + layout->winning_count * size;
  Bytes matches = {0};
  for (size_t i = 0; i < layout->held_count; i++) {
    Bytes *key = held + i * size;
    read_field(scan, width, key);
    matches -= (Bytes)(absent(key, winning, layout->winning_count, size) == 0); // true is -1
    scan->faults |= (Bytes)(absent(key, held, i, size) == 0);
  }
  return matches;
}

STEP bool is_zero(Bytes bytes) {
  uint64_t words[sizeof bytes / sizeof(uint64_t)];
  memcpy(words, &bytes, sizeof words);
  uint64_t any = 0;
  for (size_t i = 0; i < COUNT_OF(words); i++)
    any |= words[i];
  return !any;
}

TARGET bool KERNEL(const AlignedLayout *layout, const char *const *lines, uint8_t *match_counts) {
  assert(layout->line_size >= GROUP && layout->line_size <= ALIGNED_LONGEST_LINE);
  assert(MAX(layout->id_width, layout->number_width) <= ALIGNED_MOST_DIGITS);
  Bytes columns[ALIGNED_LONGEST_LINE];
  for (size_t offset = 0; offset < layout->line_size; offset += GROUP)
    transpose(lines, MIN(offset, layout->line_size - GROUP), columns);

  Scan scan = {.column = columns};
  Bytes id[ALIGNED_MOST_DIGITS];
  expect(&scan, ALIGNED_WORD);
  read_field(&scan, layout->id_width, id);
  expect(&scan, ":");
  // The usual width gets a copy of its own, in which the loops over digits fold away.
  Bytes matches = layout->number_width == 2 ? match_sides(&scan, layout, 2)
                                            : match_sides(&scan, layout, layout->number_width);
  assert(scan.column == columns + layout->line_size); // every byte was checked
  memcpy(match_counts, &matches, sizeof matches);
  return is_zero(scan.faults);
}
