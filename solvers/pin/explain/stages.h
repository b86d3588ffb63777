// A trial as a person writes it down: the few ways that one constraint leaves, then what the next
// leaves of those, and so on.
#pragma once

#include "solvers/pin/explain/trail.h"

// A terse one has few ways, but leaves the reader much work to find them.
typedef enum { LISTING_TOO_LONG, LISTING_TERSE, LISTING_PLAIN } Listing;

// How a trial of the constraints would read now.
Status stages_foresee(Trail *trail, IndexList constraints, Listing *listing);

// Orders the trial's constraints and lists its stages, on the budget. The trail has what was stated
// before it; the facts that shorten the lists join its premises.
Status stages_list(Trail *trail, Reason *trial);
