// The feedback that a secret gives to a guess.
#pragma once

#include "solvers/pin/puzzle.h"

typedef struct {
  int exact, misplaced;
  Marks marks;
} Feedback;

// Symbols are any values below 128: indexes or ASCII. At most PIN_MAX_LENGTH of them.
Feedback score(const uint8_t *secret, const uint8_t *guess, int length);

bool clue_allows(const Clue *clue, Feedback feedback);

// A clue that states the `parts` (CLUE_EXACT and so on) of this feedback.
Clue clue_of_feedback(Code guess, Feedback feedback, unsigned parts);

bool code_fits_clue(const Clue *clue, const Code *code, int length);
// Clues alone: not `distinct`, and not the rules.
bool code_fits_clues(const Puzzle *puzzle, const Code *code);

// As "G-Y--".
CodeText marks_text(Marks marks, int length);
