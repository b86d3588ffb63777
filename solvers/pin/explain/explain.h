// The reasoning that solves a puzzle, step by step.
#pragma once

#include "solvers/pin/explain/grade.h"
#include "solvers/pin/explain/reason.h"

// By Difficulty.
extern const char *const TECHNIQUE_NAMES[];

typedef struct {
  Difficulty technique;
  IndexList cited; // ascending
  ReasonList reasons;
  Knowledge known; // after the step
} Step;

typedef struct {
  Step *at;
  size_t count;
} StepList;

typedef struct {
  size_t solution_count; // if 0, there are no steps
  bool has_dictionary;
  Difficulty difficulty;
  IndexList redundant; // the constraints that can each be dropped without changing the solutions
  StepList steps;
} Explanation;

// The puzzle must be within explain's limit. The explanation is on the budget.
Status pin_explain(Budget *budget, const Puzzle *puzzle, Explanation *explanation);

// The same, but sooner: the steps have no reasons, and nothing is listed as redundant.
Status pin_outline(Budget *budget, const Puzzle *puzzle, Explanation *explanation);
