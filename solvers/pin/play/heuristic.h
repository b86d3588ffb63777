// How well a guess divides the secrets, by each strategy's measure.
#pragma once

#include "solvers/pin/play/kernel.h"

typedef struct {
  Part *parts;
  size_t count;
  double cost; // lower is better
} Partition;

double heuristic_cost(Strategy strategy, const Part *parts, size_t count);

// True if `a` is strictly better than `b`. Rounding never decides: entropies that are close are
// compared as integers. May reorder the parts of both.
Status heuristic_is_better(Budget *budget, Strategy strategy, Partition a, Partition b,
                           bool *better);

// Tightens `cutoff` to what a partition of `secrets` into at most `most_parts` needs in order to
// be better than `best`. False if none can be.
bool heuristic_tighten_cutoff(Strategy strategy, Partition best, size_t secrets, size_t most_parts,
                              Cutoff *cutoff);
