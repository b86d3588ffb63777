// A puzzle's clues, restated in the terms that the algorithms prune with. Marks and `distinct`
// become sets of symbols and bounds on copies; the other clues keep their guesses.
#pragma once

#include "solvers/pin/puzzle.h"

// Inclusive, and within 0 to the length.
typedef struct {
  int min, max;
} Interval;

typedef struct {
  const Code *guess;
  Interval exact, misplaced, present; // each as tight as the other two allow
  bool counts_present;                // else `exact` says it all
  uint8_t copies[PIN_MAX_SYMBOLS];    // of each symbol in the guess
} ClueDemand;

typedef struct {
  const Puzzle *puzzle;
  int length, symbols;
  bool impossible; // seen at once; the rest is then meaningless
  uint64_t allowed[PIN_MAX_LENGTH];
  Interval copies[PIN_MAX_SYMBOLS];
  // Having more copies of a symbol than this is no different from having this many.
  int telling_copies[PIN_MAX_SYMBOLS];
  bool counts_copies; // some `telling_copies` is not 0
  int clue_count;
  ClueDemand clues[PIN_MAX_CLUES];
} Demands;

void demands_of(const Puzzle *puzzle, Demands *demands);
