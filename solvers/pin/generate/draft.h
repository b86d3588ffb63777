// Drafts of a puzzle, and their looks. STATUS_NOT_FOUND means that this draft is hopeless, and that
// another should be started.
#pragma once

#include "solvers/pin/generate/conditions.h"
#include "solvers/pin/generate/dealer.h"

typedef struct {
  Budget *budget;
  Puzzle *puzzle;
  Dealer dealer;
  int max_clues;
} ClueDraft;

// A solution other than the secret, if there is one.
Status draft_find_rival(Budget *budget, const Puzzle *puzzle, const Code *secret, Code *rival,
                        bool *found);

// Takes the puzzle from no clues to the right ones. `miss` follows the work, and so says what stood
// in the way if that fails.
Status draft_write(ClueDraft *draft, const PuzzleSpec *spec, Miss *miss);

// Makes `riddle` the dealer's puzzle with conditions after its own rules: at most `most`, with the
// secret as their only answer and none to spare.
Status riddle_draft(ConditionDealer *dealer, int most, Puzzle *riddle);

// True if reading off the commonest symbol of each column would get too much of the secret.
bool quality_leaks_secret(const Puzzle *puzzle, const Code *secret);

// True if the clues are too much alike for their style.
bool quality_is_monotonous(const Puzzle *puzzle, Style style);
