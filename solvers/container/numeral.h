// Finds the numbers in a line that belong together, such as "172,930 to 683,082".
#pragma once

#include "solvers/base/budget.h"

typedef enum {
  PHRASE_NUMBER, // digits, perhaps in groups
  PHRASE_LIST,   // numbers with commas or spaces between them
  PHRASE_RANGE,  // numbers with a dash or the like between them
} PhraseKind;

typedef struct {
  PhraseKind kind;
  Text text;
  Text sides[2]; // around the first gap that sets `kind`; both are `text` in a lone number
} Phrase;

// Takes the next phrase off `rest`, passing over dates. Its text is empty when none is left.
Status phrase_next(Budget *budget, Text *rest, Phrase *phrase);

// What is wrong with a side, with the remedy; NULL for a whole number, plain or in groups of three.
const char *phrase_number_fault(Text side);

// The same for what touches the phrase in its line: a sign, a unit, an open end.
const char *phrase_edge_fault(const Phrase *phrase, Text line, const char **at);
