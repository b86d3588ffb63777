// Makes a puzzle of a draft, choosing among senses by what the text as a whole shows.
#pragma once

#include "solvers/language/read/draft.h"

typedef struct {
  Choice senses[FORK_COUNT]; // SENSE_OPEN where a row has a fork that nothing settles
  const GuessRow *open;      // the first such row, or NULL
  bool bare;                 // Pierre's form
  bool omits_zeros;          // a count that a row leaves out is 0
  bool alphabet_assumed;
} Settlement;

// Checks the rows as a whole, and sets the puzzle's shape. It may add notes and rules.
Status settle_draft(Draft *draft, Settlement *settlement, Puzzle *puzzle);

// Sets the puzzle's clues, taking `sense` for each fork that is open.
void settle_clues(const Draft *draft, const Settlement *settlement, Choice sense, Puzzle *puzzle);

// Is a count of this row taken as 0 for want of a word on it?
bool settle_assumes_zero(const Settlement *settlement, const GuessRow *row);
