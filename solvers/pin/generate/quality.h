// Whether a sound puzzle is also a good one.
#pragma once

#include "solvers/pin/generate/generate.h"

// True if reading off the commonest symbol of each column would get too much of the secret.
bool quality_leaks_secret(const Puzzle *puzzle, const Code *secret);

// True if the clues are too much alike for their style.
bool quality_is_monotonous(const Puzzle *puzzle, Style style);
