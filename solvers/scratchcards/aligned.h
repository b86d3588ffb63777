// A fast path for piles printed in fixed columns, as the puzzle's are.
#pragma once

#include "solvers/base/isa.h"
#include "solvers/scratchcards/pile.h"

// Takes off `rest` the lines that are as long as its first, and fills an empty pile with them just
// as parse_cards() would. `line` counts the lines read so far. It takes none if any is laid out
// some other way, or calls for a warning or a refusal. It keeps no `details`.
Status aligned_read(Pile *pile, Isa isa, Text *rest, size_t *line);
