// What is wrong with a puzzle that no code fits.
#pragma once

#include "solvers/pin/solve/solutions.h"

typedef struct {
  int clue;
  CodeCount count; // of solutions without the clue
  Clue feedback;   // the nearest that one of those gives
} Fix;

typedef struct {
  bool has_clues, has_rules, has_fixes; // false until each is whole
  bool
      *in_conflict; // by constraint: clues that clash under all rules, and the rules that they need
  int fix_count;
  Fix *fixes;
  bool needs_repeats; // some code would fit but for `distinct`
} Diagnosis;

// Constraints that cannot all hold, none of which can be spared.
Status pin_find_conflict(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis);

// All of the diagnosis. If the budget ends, the parts that were finished stand.
Status pin_diagnose(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis);

// Counts the solutions without clue `index`. If there are any, finds the feedback among theirs
// that is nearest to the clue's.
Status pin_repair_clue(Budget *budget, const Puzzle *puzzle, int index, Fix *fix);
