// Plays every secret as a hint would.
#pragma once

#include "solvers/base/report.h"
#include "solvers/pin/play/secrets.h"

// A guess in the tree. Its branches are the moves after it that are one turn later.
typedef struct {
  Outcome after; // of the guess before
  int turn;      // from 0
  Code guess;
} StrategyNode;

typedef struct {
  Code first_guess;
  uint64_t secrets, total_guesses;
  uint64_t *wins; // by turn
  size_t turns, turn_capacity;
  StrategyNode *moves; // in preorder, if they were asked for
  size_t move_count, move_capacity;
} StrategyTree;

// The game's puzzle has no clues. `first_guess` may be NULL. STATUS_UNSATISFIABLE if there is no
// secret, or one that may not be guessed; STATUS_CAP_REACHED if there are over GAME_MAX_SECRETS.
Status pin_strategy(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                    bool with_moves, StrategyTree *tree);
