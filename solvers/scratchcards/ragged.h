// A fast path for cards of numbers below 100, a card to a line, however they are spaced.
#pragma once

#include "solvers/scratchcards/pile.h"

// Takes lines off `rest` and adds their cards, just as parse_cards() would. `line` counts the lines
// read so far. It stops at one that is written some other way, calls for a warning or a refusal, or
// ends too near the end of the text to load a vector. It keeps no `details`.
Status ragged_read(Pile *pile, Text *rest, size_t *line);
