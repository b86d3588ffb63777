// What one clue should probably have said.
#pragma once

#include "solvers/pin/solve/diagnose.h"

// Counts the solutions without clue `index`. If there are any, finds the feedback among theirs
// that is nearest to the clue's.
Status pin_repair_clue(Budget *budget, const Puzzle *puzzle, int index, Fix *fix);
