// Reads a puzzle as people write it.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/base/report.h"
#include "solvers/pin/puzzle.h"

// What the request's other fields have said. Text that says otherwise is refused.
typedef struct {
  int length;               // or 0
  const Alphabet *alphabet; // or NULL
  bool distinct_given, distinct;
  int max_length, max_symbols, max_clues;
} PuzzleSetting;

// `text` is clean (see solvers/base/text.h). Fills in all of `puzzle` but its rules, with defaults
// for what neither text nor setting gives. Refusals and warnings go to `report`.
Status puzzle_read_text(Budget *budget, Report *report, Text text, const PuzzleSetting *setting,
                        Puzzle *puzzle);
