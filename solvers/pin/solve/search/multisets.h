// How many copies of each symbol the code could hold. `present` depends on nothing else, so once a
// multiset is chosen, only exact hits are left to search.
#pragma once

#include "solvers/pin/solve/prefix.h"

// `copies` is by symbol, and `present` by clue.
typedef Status MultisetVisitor(void *context, const Interval *copies, const ClueVector *present);

// Visits disjoint sets of multisets that together hold every solution's. `prefix` lends its tables.
Status multisets_visit(Budget *budget, const Prefix *prefix, MultisetVisitor *visit, void *context);
