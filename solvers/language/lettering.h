// Finds a string of symbols however it is set out: 682, 6 8 2, 6-8-2, (6, 8, 2) or [6][8][2].
#pragma once

#include "solvers/base/alphabet.h"

typedef struct {
  Text text;
  size_t size; // in symbols; only the first ALPHABET_MAX are kept
  bool spaced; // so its last symbols may really be feedback
  char symbols[ALPHABET_MAX];
  const char *ends[ALPHABET_MAX];
} Lettering;

// Reads the symbols that open `text`, past any brackets, quotes and commas. False if there are
// none, or if they are only the start of a word. `spaced` allows gaps between them.
bool lettering_read(const Alphabet *alphabet, Text text, bool spaced, Lettering *lettering);

// Takes the next item of a list such as "5726, 7358 and 1191." off `rest`.
bool lettering_next(const Alphabet *alphabet, Text *rest, bool spaced, Lettering *lettering);

// Is this all that may follow the last item of a list?
bool lettering_list_ends(Text rest);
