// Finds the best guess for a set of secrets.
#pragma once

#include "solvers/pin/play/hard_mode.h"
#include "solvers/pin/play/ranking.h"
#include "solvers/pin/play/symmetry.h"
#include "solvers/pin/solve/prefix.h"

// It points into itself, so it must not be copied.
typedef struct {
  Ranking ranking;    // its `best` is the choice, or the best so far if the budget ends
  HardMode hard_mode; // narrows the allowed guesses: at first by the clues, then as the caller sets
  Demands guess_demands;
  Prefix guess; // walks the allowed guesses
  bool any_guess;
  uint8_t *cache;                     // every allowed guess, in blocks, or NULL
  size_t cache_count, cache_capacity; // in guesses, and in blocks
} GuessChooser;

Status chooser_init(GuessChooser *chooser, Budget *budget, const Game *game, size_t most_secrets);

// Lays the guesses out once, unless they are too many: for a caller that will choose often.
Status chooser_cache_guesses(GuessChooser *chooser);

// Visits the allowed guesses in order. `symmetry` may be NULL, to leave out none.
typedef Status GuessVisitor(void *context, const uint8_t *guess);
Status chooser_visit_guesses(GuessChooser *chooser, const Symmetry *symmetry, GuessVisitor *visit,
                             void *context);

Status chooser_allows(GuessChooser *chooser, const uint8_t *guess, bool *allowed);

// `secrets` must be ascending. If no guess is allowed, the ranking is left without a best.
Status chooser_choose(GuessChooser *chooser, Secrets secrets, Symmetry symmetry);
