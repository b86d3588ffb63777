// Rough guesses at how much work each algorithm would have. They steer the choice of algorithm,
// and never reach a reply. All are natural logarithms, and ignore the rules.
#pragma once

#include "solvers/pin/solve/demands.h"

typedef struct {
  double exact_solutions; // codes with the right exact hits
  double solutions;
  double multisets; // that give the right `present`
  double states;    // of the counting algorithm
} Estimate;

Estimate estimate_of(const Demands *demands);
