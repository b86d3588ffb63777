// The best next guess.
#pragma once

#include "solvers/base/report.h"
#include "solvers/pin/play/heuristic.h"
#include "solvers/pin/solve/solutions.h"

typedef struct {
  bool has_guess;
  Code guess;
  bool possible; // it could be the secret
  bool counted;
  CodeCount remaining;
  Partition partition;    // its `parts` are NULL unless the guess was scored against every secret
  bool complete;          // every guess was weighed, or there is no secret
  uint64_t total_guesses; // of optimal play, once complete; else 0
} Hint;

// If the budget ends, `hint` holds the best that was found by then. STATUS_UNSATISFIABLE if there
// are secrets but no guess is allowed, or as from pin_optimal().
Status pin_hint(Budget *budget, Report *report, const Game *game, Hint *hint);
