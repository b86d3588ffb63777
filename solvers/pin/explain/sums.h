// The arguments that people make about a sum of digits: from its bounds, and from a remainder.
#pragma once

#include "solvers/pin/explain/trail.h"

enum { TWO_EQUATIONS = -1 };

// With the trail's relations that one rule states, or that TWO_EQUATIONS give together. False if
// they show nothing.
bool weigh_sums(Trail *trail, int rule);
