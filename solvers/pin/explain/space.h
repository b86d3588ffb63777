// Every code that obeys `distinct` and the dictionary, as bits. A row describes 64 codes: each of
// its words says which of them have some property, so that a few ANDs test them all.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/pin/constraint.h"

typedef struct {
  Budget *budget;
  const Puzzle *puzzle;
  Constraints constraints;
  bool has_dictionary;
  int length, symbols;
  size_t code_count, row_count, row_size;
  uint64_t *rows;
  // For each place of each guess, how many copies of its symbol a code needs for that place to be
  // right. Places that are marked in place are served first.
  Code *copies;
} Space;

// A top-level `one_of` is the dictionary: always at hand, and never cited.
static inline bool rule_is_dictionary(const Rule *rule) {
  return rule->kind == RULE_ONE_OF;
}

// The puzzle must be within explain's limit.
Status space_init(Space *space, Budget *budget, const Puzzle *puzzle);

static inline uint64_t *space_row(const Space *space, size_t row) {
  return space->rows + row * space->row_size;
}

// The columns of a row: the codes with a symbol at a position, with it anywhere, and that fit a
// constraint.
static inline int space_cell(const Space *space, int position, int symbol) {
  return position * space->symbols + symbol;
}

static inline int space_holds(const Space *space, int symbol) {
  return space->length * space->symbols + symbol;
}

static inline int space_fits(const Space *space, int constraint) {
  return (space->length + 1) * space->symbols + constraint;
}

// The lowest of `codes`, which are some of a row's.
Code space_code(const Space *space, size_t row, uint64_t codes);
