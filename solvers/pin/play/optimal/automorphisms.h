// Ways to reorder positions and rename symbols together that leave every guess so far as it was.
// After 0123, for one, swapping the first two positions and the symbols 0 and 1 turns 1456 into
// 4056. ../symmetry.h knows only the swaps that need no renaming, and is cheaper.
#pragma once

#include "solvers/pin/play/symmetry.h"

// Longer codes have too many orders to list.
enum { AUTOMORPHISM_MAX_LENGTH = 6 };

// A code's image has `renamed[code[source[i]]]` at position i.
typedef struct {
  uint8_t source[AUTOMORPHISM_MAX_LENGTH];
  uint8_t renamed[PIN_MAX_SYMBOLS]; // of the symbols that have been guessed
} Automorphism;

typedef struct {
  Symmetry swaps;
  Automorphism *items; // all but the identity
  size_t count, capacity;
} Automorphisms;

// After the puzzle's clues. `group` must be zeroed, or one that was set before.
Status automorphisms_of_game(Automorphisms *group, Budget *budget, const Game *game);

// Sets `group`, likewise, to what `before` keeps after a guess. `marks` are none if it got counts.
Status automorphisms_after(Automorphisms *group, Budget *budget, const Automorphisms *before,
                           const uint8_t *guess, Marks marks, int length);

// False if a lower guess is sure to be just as good.
bool automorphisms_is_lowest(const Automorphisms *group, const uint8_t *guess, int length);
