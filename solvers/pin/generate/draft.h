// The steps that take a puzzle from no clues to the right ones. Each returns STATUS_NOT_FOUND when
// this draft is hopeless and another should be started.
#pragma once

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

// Adds clues until the secret is the only answer and, for Pierre, every position is shown.
Status draft_complete(ClueDraft *draft);

// Drops clues in random order while the draft stays complete, but keeps at least `fewest`.
Status draft_prune(ClueDraft *draft, int fewest);

// Adds clues until the draft is no harder than `ceiling`. Then drops those that it can spare
// without getting harder, but keeps at least `fewest`.
Status draft_ease(ClueDraft *draft, Difficulty ceiling, int fewest);

// Adds clues up to `count`.
Status draft_pad(ClueDraft *draft, int count);

// Cuts a complete draft to `count` clues, and changes them until it is complete again.
Status draft_tighten(ClueDraft *draft, int count);
