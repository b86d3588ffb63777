// Which of a card's held numbers win.
#pragma once

#include "solvers/scratchcards/card.h"

// Appends each held number that wins to `matches`, in order and as often as it is held. `repeat`
// is the first number held twice, whether or not it wins; or -1.
Status match_card(Budget *budget, const Card *card, NumberList *matches, int64_t *repeat);
