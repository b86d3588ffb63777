// Pegs that are written as names or emoji, and the letters that stand for them.
#pragma once

#include "solvers/pin/puzzle.h"

typedef struct {
  Text name;
  int colour; // or 0
  char letter;
} Peg;

typedef struct {
  Peg pegs[PIN_MAX_SYMBOLS];
  int count;
} Palette;

// The letter of a peg. A new one gets its own, else its name's first, else the lowest that is free.
// 0 if there is none.
char palette_letter(Palette *palette, Peg peg);

// For each symbol of the alphabet, its name or NULL; or NULL if none has one.
const char **palette_names(Budget *budget, const Palette *palette, const Alphabet *alphabet);
