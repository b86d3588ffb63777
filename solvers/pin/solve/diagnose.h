// What is wrong with a puzzle that no code fits.
#pragma once

#include "solvers/pin/solve/solutions.h"

typedef struct {
  int clue;
  CodeCount count; // of solutions without the clue
  Clue feedback;   // the nearest that one of those gives
} Fix;

typedef struct {
  bool has_conflict, has_fixes; // false until each is whole
  int conflict_count, fix_count;
  int conflict[PIN_MAX_CLUES]; // ascending
  Fix *fixes;
  bool needs_repeats; // some code would fit but for `distinct`
} Diagnosis;

// Clues that cannot all hold, none of which can be spared.
Status pin_find_conflict(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis);

// All of the diagnosis. If the budget ends, the parts that were finished stand.
Status pin_diagnose(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis);
