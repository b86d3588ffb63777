// Some solutions from all over a puzzle's space: for games too large to weigh in full.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/pin/puzzle.h"

// Finds up to `most`, with a bounded effort, and adds them to `codes` after the first `count`. They
// may repeat and are not uniform, but the same puzzle always gives the same ones.
Status probe_solutions(Budget *budget, const Puzzle *puzzle, size_t most, Code *codes,
                       size_t *count);
