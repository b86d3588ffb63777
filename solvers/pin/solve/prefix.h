// A code being built from the left, with what it has scored against every guess so far.
// Sixteen clues are handled at a time, one in each lane of a vector.
#pragma once

#include "solvers/base/byte_vector.h"
#include "solvers/pin/solve/demands.h"

enum { CLUE_LANES = sizeof(ByteVector), CLUE_VECTORS = PIN_MAX_CLUES / CLUE_LANES };

typedef ByteVector ClueVector;

typedef struct {
  ClueVector exact, present;
} Scores;

typedef struct {
  ClueVector exact_min, exact_max, misplaced_min, misplaced_max, present_min, present_max;
  ClueVector counts_present; // all ones or 0
} ScoreBounds;

typedef struct {
  const Demands *demands;
  const Machine *machine; // or NULL
  int vectors;
  bool counts_present; // some clue does
  size_t step_work;
  ScoreBounds bounds[CLUE_VECTORS];
  ClueVector *guessed;                 // [position][vector]: each guess's symbol
  ClueVector *guess_copies;            // [symbol][vector]: 0 for a clue that counts only exact hits
  Scores *scores;                      // [depth][vector]
  uint64_t *rule_states;               // [depth]
  uint64_t in_guesses[PIN_MAX_LENGTH]; // the symbols that some guess has at each position

  // The guesses' minimums add up to more hits than a careless prefix leaves room for.
  uint8_t *hits;                          // [position][symbol]: on guesses that have a minimum
  int most_hits_from[PIN_MAX_LENGTH + 1]; // that the positions from here on can give
  int hits_owed;

  Code code;
  int copies[PIN_MAX_SYMBOLS];
  uint64_t used_up; // symbols with all the copies that they may have
  int copies_owed;  // that the demands' minimums still ask for
} Prefix;

// Sets `alive` to false if the rules allow no code at all.
Status prefix_init(Prefix *prefix, Budget *budget, const Demands *demands, bool *alive);

// Those of `symbols` that are worth a push at `position`, the first empty one. A push checks for
// itself, but this drops most symbols at a fraction of the cost.
uint64_t prefix_promising(const Prefix *prefix, int position, uint64_t symbols);

// Puts `symbol` at `position`, the first empty one, unless it is plain that no solution starts so.
// At the last position the check is whole: true means a solution.
bool prefix_push(Prefix *prefix, int position, int symbol);

// Undoes a prefix_push() that returned true.
void prefix_pop(Prefix *prefix, int position);
