// Which steps to take: always the simplest, and among those the most telling.
#pragma once

#include "solvers/pin/explain/explain.h"

// Finds steps from `all`, which knows nothing, to `goal`. They have no reasons yet, and a case
// split may cite more than its reasons will.
Status plan_steps(const Candidates *all, const Knowledge *goal, StepList *steps);
