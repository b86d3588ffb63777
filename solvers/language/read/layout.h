// Stage 3 of reading ends: pairs each guess with its feedback, wherever the layout puts that, and
// hands all else to the account.
#pragma once

#include "solvers/language/read/draft.h"

// Fills in the draft's rows and notes. Needs its terms and its legend.
Status layout_pair(Draft *draft);
