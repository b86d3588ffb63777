// The reasoning that solves a puzzle, step by step.
#pragma once

#include "solvers/pin/explain/length.h"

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
  KeyLength length;
} Explanation;

// The puzzle must be within explain's limit. The explanation is on the budget.
Status pin_explain(Budget *budget, const Puzzle *puzzle, Explanation *explanation);

// The words by which a key passes `most_words`, with its hurdles. If that is 0, so it is for the
// puzzle's explanation, which searches further. Leaves nothing allocated.
Status pin_measure_key(Budget *budget, const Puzzle *puzzle, int most_words, int *excess);
