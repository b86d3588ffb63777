// The arguments that people make about guesses. Each adds at most one reason to the trail, and
// says whether it did.
#pragma once

#include "solvers/pin/explain/trail.h"

// The places of a guess, as a count that its clue bounds: of those that are right, or in place.
typedef struct {
  int clue;
  bool in_place;
  const uint8_t *guess, *copies; // as the space's
  Bounds bounds;
  uint64_t yes, open, no; // the places that are known to count, that may, and that cannot
} Score;

Score score_in_place(const Trail *trail, int clue);
Score score_right(const Trail *trail, int clue);

// Where a clue tells only of places, to argue that a symbol is somewhere is a detour.
static inline bool tells_right(const Trail *trail, int clue) {
  return trail->puzzle->clues[clue].given != CLUE_EXACT;
}

bool read_clue(Trail *trail, int clue);
bool compare_guesses(Trail *trail, int first, int second);

// With no clue, one or two.
bool count_those_that_must_be_in(Trail *trail, IndexList clues);
bool count_those_left(Trail *trail, IndexList clues);
// With all the usable clues.
bool count_those_in_place(Trail *trail);
