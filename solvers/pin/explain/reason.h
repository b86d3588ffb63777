// A deduction as data. solvers/language/write/ puts it into words.
#pragma once

#include "solvers/pin/explain/relation.h"

// A symbol of a guess is right if the code has it, whether in place or misplaced.
typedef enum {
  // From facts alone.
  REASON_LAST_SYMBOL, // `positions` has one symbol left, or none
  REASON_LAST_PLACE,  // `symbols` is in the code and has one place left, or none
  REASON_NO_PLACE,    // `symbols` has no place left, so it is out

  // From one clue. FOUND: the `amount` that it allows are known. LEFT: it needs all that can be.
  REASON_MARKS,
  REASON_MARKED_COPIES, // marks on a repeated symbol tell how often the code has it
  REASON_RIGHT_FOUND,
  REASON_RIGHT_LEFT,
  REASON_IN_PLACE_FOUND,
  REASON_IN_PLACE_LEFT, // only `positions` can be
  REASON_MISPLACED_FOUND,

  // The first guess has at least `amount` more right than the second. What it has at the places
  // `shared`, the second has too, and that has its other symbols at `besides`.
  REASON_COMPARE,
  // Only `positions` can take the `amount` of `symbols` that must still go in. Each guess gives
  // its `supply` of them, two may both count those `shared`, and those `besides` are in neither.
  REASON_COUNT_RIGHT,
  // No symbol repeats, each guess gives at most its `supply`, and only `symbols` are left.
  REASON_COUNT_LEFT,
  // The guesses need `amount` symbols in place, and each position gives at most its `supply`.
  REASON_COUNT_IN_PLACE,

  // From a `relation`. Its sum is greatest, or least, with each digit at its `supply`.
  REASON_GREATEST_SUM,
  REASON_LEAST_SUM,
  // Its terms at the places `shared` come to `amount`, but for multiples of `modulus`.
  REASON_REMAINDER,

  REASON_TRIAL,       // tries what is possible at `positions`. It alone may use the dictionary
  REASON_SUPPOSITION, // `supposed` has `consequences`, of which the last is a contradiction
} ReasonKind;

typedef struct {
  Fact *at;
  int count;
} FactList;

// In a way, a place that scores for none of the guesses.
enum { WAY_BLANK = UINT8_MAX };

// Those of the positions that are not blank.
static inline uint64_t way_places(const Code *way, uint64_t positions) {
  for (uint64_t rest = positions; rest; rest &= rest - 1)
    positions ^= (uint64_t)(way->at[lowest_bit(rest)] == WAY_BLANK) << lowest_bit(rest);
  return positions;
}

// All that some positions may hold together, by the premises and the first few constraints that a
// trial cites.
typedef struct {
  int cited_count;
  uint64_t positions;
  bool has_blanks;
  bool is_choice; // it has blanks and several ways, and each way places just one symbol
  Code *ways;     // ascending
  int way_count;  // 0 if there are none, or too many to list
} Stage;

typedef struct {
  Stage *at;
  int count;
} StageList;

typedef struct Reason Reason;

typedef struct {
  Reason *at;
  int count;
} ReasonList;

// The facts follow from the cited constraints and the premises, with nothing else. Each premise
// was supposed, or is among the facts of an earlier reason.
struct Reason {
  ReasonKind kind;
  IndexList cited;
  FactList premises;
  bool needs_distinct;
  bool is_steep;  // hard for a child to follow, however short
  FactList facts; // none if it is a contradiction

  // Each kind sets those that are named beside it.
  uint64_t symbols, positions, shared, besides;
  int amount, modulus;
  uint8_t supply[PIN_MAX_LENGTH];
  const Relation *relation;
  StageList stages; // of a trial; the last has all its constraints
  Fact supposed;
  ReasonList consequences;
};
