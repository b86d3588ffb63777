// Holds the draft with the shortest key, until one is short enough or the search has gone on too
// long. So a demand that leaves no short key is still met.
#pragma once

#include "solvers/pin/generate/generate.h"

typedef struct {
  Style style;
  int patience; // spent once there is a draft to fall back on
  int excess;   // of its key over the limit, in words; negative until there is one
  Puzzle puzzle;
  Generated result;
} Shortlist;

Shortlist shortlist_of(const PuzzleSpec *spec, const Puzzle *puzzle);

// Should another draft be written? Counts it.
bool shortlist_waits(Shortlist *shortlist);

// A draft that meets every demand. Its rules must last.
Status shortlist_offer(Shortlist *shortlist, Budget *budget, const Puzzle *puzzle,
                       const Generated *result);

// False if nothing was offered.
bool shortlist_take(const Shortlist *shortlist, Puzzle *puzzle, Generated *result);
