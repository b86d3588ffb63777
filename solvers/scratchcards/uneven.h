// A card that was cut short is still a card, so only the others can give it away.
#pragma once

#include "solvers/scratchcards/pile.h"

// Warns of the cards that lack the usual counts of numbers, unless they look meant.
void warn_of_uneven_cards(const Pile *pile);
