// A fast path for piles printed in fixed columns, as the puzzle's are.
#pragma once

#include "solvers/base/isa.h"
#include "solvers/scratchcards/pile.h"

// Fills an empty pile just as parse_cards() would. STATUS_DECLINED leaves it empty: the text is
// laid out some other way, reading it calls for a warning or a refusal, or the pile wants
// `details`.
Status aligned_read(Pile *pile, Isa isa, Text text);
