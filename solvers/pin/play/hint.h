// The best next guess, and how a guess that was played compares with it.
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
  Secrets secrets;        // empty unless all were listed
  Partition partition;    // its `parts` are NULL unless the guess was scored against every secret
  bool complete;          // every guess was weighed, or there is no secret
  uint64_t total_guesses; // of optimal play, once complete; else 0
} Hint;

// If the budget ends, `hint` holds the best that was found by then. STATUS_UNSATISFIABLE if there
// are secrets but no guess is allowed, or as from pin_optimal().
Status pin_hint(Budget *budget, Report *report, const Game *game, Hint *hint);

typedef struct {
  Hint best;        // from the clues before this one
  Partition played; // of the same secrets; its `parts` are NULL unless they were listed
  CodeCount after;
} ReviewedTurn;

// The turn that gave one of the puzzle's clues. It is meaningless unless the status is STATUS_OK.
Status pin_review_turn(Budget *budget, Report *report, const Game *game, int clue,
                       ReviewedTurn *turn);
