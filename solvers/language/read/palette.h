// Gives letters to pegs that are written as colour names or emoji.
#pragma once

#include "solvers/language/read/draft.h"

// Starts from the names that the setting gives.
void palette_init(Palette *palette, const PuzzleSetting *setting);

// Could this term be a peg of a guess?
bool palette_is_peg(const Palette *palette, const Term *term);

// Unless the letter has a name already.
void palette_add(Palette *palette, Text name, int colour, char letter);

// The peg's letter. A new peg gets `own` if that is not 0, else its initial, else the lowest free
// letter. 0 if none is left.
char palette_letter(Palette *palette, const Term *term, char own);
