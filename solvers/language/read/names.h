// Lines such as "R = red, G = green", which name the symbols.
#pragma once

#include "solvers/language/read/draft.h"

// Marks a line that has this form. After "Names:" any words are names, and lose their own sense.
void names_mark(Span line);

// The symbols that are listed after "Names:".
void names_list_symbols(Span terms, char symbols[ALPHABET_MAX + 1]);

// Puts the names in the palette, and accounts for their lines. "G = green" is left to be a key
// where it may be one: `in_feedback` has, in lower case, the letters that feedback holds.
Status names_adopt(Draft *draft, const char *in_feedback);

// Guesses that are spelled in names need their letters before they are found.
void names_lend_letters(Draft *draft);
