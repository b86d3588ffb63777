// Whether prose can be skipped: a title can, but not what may change the answer.
#pragma once

#include "solvers/pin/puzzle.h"

typedef enum {
  REMARK_HARMLESS,
  REMARK_GUESS,      // holds something like a guess
  REMARK_FEEDBACK,   // says how good a guess was
  REMARK_REPEATS,    // may disagree with the puzzle's `distinct`
  REMARK_CONSTRAINT, // is a rule about the code
} Remark;

// `puzzle` has its alphabet, `distinct`, and its length or 0. `bare`: its guesses have no feedback.
// `culprit` is the part of `prose` that decided.
Remark remark_judge(const Puzzle *puzzle, Text prose, bool bare, Text *culprit);
