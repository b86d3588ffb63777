// Chooses the steps of an explanation.
#pragma once

#include "solvers/base/random.h"
#include "solvers/pin/explain/explain.h"

// From knowing nothing to the `goal`, each by the simplest technique that shows anything. Among
// those it takes the one that leaves the fewest codes, or with `noise` strays from that by lot.
Status plan_steps(const Candidates *all, const Knowledge *goal, Random *noise, bool shuns_steep,
                  StepList *steps);
