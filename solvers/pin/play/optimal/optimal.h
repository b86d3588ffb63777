// The strategy with the fewest guesses in total over all secrets.
#pragma once

#include "solvers/base/report.h"
#include "solvers/pin/play/tree.h"

typedef struct {
  bool has_tree;
  StrategyTree tree;    // the best that was found
  uint64_t lower_bound; // on the total of any strategy
  bool complete;        // the two meet
} OptimalPlay;

// `first_guess` may be NULL. `play` is set even if the budget ends, or if the status is
// STATUS_CAP_REACHED because the game is too large to search. STATUS_UNSATISFIABLE as from
// player_init(), and if no strategy keeps to the game's `max_guesses`.
Status pin_optimal(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                   bool with_moves, OptimalPlay *play);
