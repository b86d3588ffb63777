// Proof by contradiction: suppose something, and follow it until it fails.
#pragma once

#include "solvers/pin/explain/trail.h"

typedef struct {
  Fact supposed;
  ReasonList consequences; // on the budget
  FactSet premises;        // those from before the supposition
  int length;              // in words; 0 if there is no proof
} Refutation;

// Of the suppositions that `goal` denies, finds the one whose failure shows most for the length of
// its proof. Without a proof, `best` has the one that would show most.
Status find_refutation(Trail *trail, const Knowledge *goal, Refutation *best);

// States the opposite of what was supposed.
void adopt_refutation(Trail *trail, const Refutation *refutation);

// Sets `cited` for each constraint that the reasons cite, at any depth.
void mark_cited(ReasonList reasons, bool *cited);
