// Which codes fit a puzzle?
#pragma once

#include "solvers/pin/solve/solutions.h"

typedef enum { METHOD_AUTO, METHOD_BRUTE_FORCE, METHOD_GUESS_ENUMERATION } Method;

// By Method, and then NULL.
extern const char *const METHOD_NAMES[];

// Fills `solutions`, fresh from solutions_init(), and sorts its codes. If it stops because it has
// enough, the codes need not be the lowest. If the budget ends, they are those found so far.
Status pin_solve(const Puzzle *puzzle, Method method, Solutions *solutions);

// Counts solutions, but no further than `enough`. Leaves nothing allocated.
Status pin_count_up_to(Budget *budget, const Puzzle *puzzle, uint64_t enough, uint64_t *count);
// The same under just the constraints that are `kept`, by number.
Status pin_count_selected(Budget *budget, const Puzzle *puzzle, const bool *kept, uint64_t enough,
                          uint64_t *count);
