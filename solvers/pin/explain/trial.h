// The argument that suits any constraint: try what is still possible, and see what fits. It is how
// rules and the dictionary are used, and the last resort for clues.
#pragma once

#include "solvers/pin/explain/trail.h"

// False if it shows nothing.
bool try_what_is_left(Trail *trail, IndexList constraints);

// Would such a trial leave few enough ways to list?
Status trial_is_short(Trail *trail, IndexList constraints, bool *is_short);

// Finds a trial's premises and ways, once it is known which of its facts are needed.
Status trial_finish(Trail *trail, Inference *trial);
