// Wordle's hard mode: a guess keeps every G in place, and holds at least the copies of each symbol
// that any one earlier guess had marked G or Y. So a code that could be the secret always obeys it.
#pragma once

#include "solvers/pin/play/kernel.h"

// Zeroed, it allows every guess.
typedef struct {
  uint64_t fixed; // the positions that were marked G
  Code symbols;   // at those positions
  uint64_t found; // the symbols that were marked G or Y
  uint8_t copies[PIN_MAX_SYMBOLS];
} HardMode;

// After the puzzle's clues; zeroed unless the game is in hard mode.
HardMode hard_mode_of_game(const Game *game);

void hard_mode_note(HardMode *mode, const uint8_t *guess, Marks marks);

bool hard_mode_allows(const HardMode *mode, const uint8_t *guess, int length);

// The same for a block of guesses: 0 in the lanes that are allowed, and UINT8_MAX in the others.
void hard_mode_bar(const HardMode *mode, const uint8_t *block, int length, uint8_t *barred);
