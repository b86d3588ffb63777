// What rules say of weighted sums of digits, where they say anything that simple.
#pragma once

#include "solvers/pin/explain/candidates.h"

enum { RELATION_MAX_LENGTH = 20 };

// The sum of each digit times its weight is within `bounds`. The first weight that is not 0 is
// positive.
typedef struct Relation Relation;
struct Relation {
  int64_t weights[RELATION_MAX_LENGTH];
  uint64_t positions; // those with a weight
  Bounds bounds;      // an open end is -UNBOUNDED or UNBOUNDED
  int cited[2];       // its rule, or those of its parents
  // Unless they are NULL, two equations that give this one when a digit is eliminated.
  const Relation *parents[2];
  int eliminated;
};

typedef struct {
  Relation *at;
  int count;
} RelationList;

static inline bool relation_is_equation(const Relation *relation) {
  return relation->bounds.min == relation->bounds.max;
}

// Is it a rule that sets one digit against another? That takes no arithmetic.
static inline bool relation_compares_two(const Relation *relation) {
  uint64_t positions = relation->positions;
  return !relation->parents[0] && count_bits(positions) == 2 &&
         relation->weights[lowest_bit(positions)] == 1 &&
         relation->weights[lowest_bit(positions & (positions - 1))] == -1;
}

// Do they come from the same two equations?
static inline bool relations_are_twins(const Relation *a, const Relation *b) {
  return a->parents[0] && a->parents[0] == b->parents[0] && a->parents[1] == b->parents[1];
}

static inline int symbol_value(const Puzzle *puzzle, int symbol) {
  return puzzle->alphabet.symbols[symbol] - '0';
}

static inline int64_t greatest_common_divisor(int64_t a, int64_t b) {
  return b ? greatest_common_divisor(b, a % b) : MAX(a, -a);
}

// The symbols whose values are from `least` to `most`.
uint64_t symbols_valued(const Puzzle *puzzle, int64_t least, int64_t most);

// Some that follow from the constraints, on the budget.
Status relations_of(const Space *space, IndexList constraints, RelationList *relations);
