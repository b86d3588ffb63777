// Draws every plain conclusion, the simplest kind first.
#pragma once

#include "solvers/pin/explain/trail.h"

// Goes on until nothing more follows from the usable constraints, or the trail has failed.
Status deduce(Trail *trail);
