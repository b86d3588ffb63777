// An explanation's reasons in English.
#pragma once

#include "solvers/pin/explain/explain.h"

// The text of one step, on the budget.
Status step_describe(Budget *budget, const Puzzle *puzzle, const Explanation *explanation,
                     size_t step, const char **text);
