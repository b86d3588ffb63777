// Borrowed cores run the same search as the calling thread. All that they give back is what they
// leave in the table of bounds, so they may come and go at any time, and change no result.
#pragma once

#include "solvers/pin/play/optimal/search.h"

enum { MOST_HELPERS = 15 };

typedef struct SearchTeam SearchTeam;

typedef struct {
  SearchTeam *team;
  void *loan; // NULL while it is not at work
  atomic_bool has_returned;
} SearchHelper;

struct SearchTeam {
  OptimalSearch *leader;
  const CoreLender *lender; // or NULL
  bool has_task;
  size_t guess, branching;
  Cost bound;
  atomic_bool dismissed;
  size_t helper_memory;
  SearchHelper helpers[MOST_HELPERS];
};

// From now on the team tends the leader's search: it grows the table, and borrows idle cores.
void team_init(SearchTeam *team, OptimalSearch *leader);

// search_try_guess() at the root, with full effort. No helper outlives the call.
Status team_try_opening(SearchTeam *team, size_t guess, Cost bound);
