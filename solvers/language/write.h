// Writes clues and puzzles as text that puzzle_read() reads back.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/language/language.h"
#include "solvers/pin/puzzle.h"

typedef struct {
  char string[160];
} ClueSentence;

// For example, "One digit is correct but in the wrong place." The clue must give a single value
// of `exact`, and may give one of `misplaced`.
ClueSentence clue_sentence(const Language *language, const Puzzle *puzzle, const Clue *clue);

// The length, the alphabet, whether symbols repeat and each rule, and then one clue a line. The
// clues are as for clue_sentence(). `rules` has each rule's JSON, on one line; an empty one is
// written as the rule's own `text`. `sheet` is on the budget, and has a NUL after it.
Status puzzle_write_sheet(Budget *budget, const Language *language, const Puzzle *puzzle,
                          const Text *rules, Text *sheet);
