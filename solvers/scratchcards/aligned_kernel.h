// What a kernel does for aligned.c: it checks and matches a block of cards, one in each byte lane.
#pragma once

#include "solvers/base/common.h"
#include "solvers/base/isa.h"

enum {
  ALIGNED_MOST_LANES = 32,
  ALIGNED_SHORTEST_LINE = 16, // what a kernel loads at once
  ALIGNED_LONGEST_LINE = 512, // keeps a card's matches within a byte
  ALIGNED_MOST_DIGITS = 9,    // so that no id or number can be too large
};

#define ALIGNED_WORD "Card"

// A line is "Card", the id, ":", the winning numbers, " |" and the held numbers. The id and each
// number are a field: a space, and then digits set to the right of a fixed width.
typedef struct {
  size_t line_size; // without the line end
  size_t id_width, number_width;
  size_t winning_count, held_count;
} AlignedLayout;

// Takes a line for each lane, and gives each one's number of matches. Reads only `line_size` bytes
// of a line. False if any departs from the layout or repeats a held number.
typedef bool AlignedKernel(const AlignedLayout *layout, const char *const *lines,
                           uint8_t *match_counts);

AlignedKernel aligned_kernel_portable; // 16 lanes
AlignedKernel aligned_kernel_avx2;     // 32
