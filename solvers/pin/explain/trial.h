// The argument that suits any constraint: try what is still possible, and see what fits. It is how
// rules and the dictionary are used, and the last resort for clues.
#pragma once

#include "solvers/pin/explain/trail.h"

// False if it shows nothing.
bool try_what_is_left(Trail *trail, IndexList constraints);

// Once it is known which of its facts are needed.
Status trial_find_premises(Trail *trail, Inference *trial);
