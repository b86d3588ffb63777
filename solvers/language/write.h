// Writes clues and puzzles as text that puzzle_read_text() reads back.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/pin/puzzle.h"

typedef struct {
  char string[128];
} ClueSentence;

// For example, "One digit is correct but in the wrong place." The clue must give a single value
// of `exact`, and may give one of `misplaced`.
ClueSentence clue_sentence(const Puzzle *puzzle, const Clue *clue);

// The length, the alphabet, whether symbols repeat and each rule, and then one clue a line. The
// clues are as for clue_sentence(). `sheet` is on the budget, and has a NUL after it.
Status puzzle_write_sheet(Budget *budget, const Puzzle *puzzle, Text *sheet);
