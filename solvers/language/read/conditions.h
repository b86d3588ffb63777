// Reads what a sentence says of the code itself: its shape, and rules about it.
#pragma once

#include "solvers/language/read/draft.h"

enum { RULES_OF_A_SENTENCE = 2048 };

typedef struct {
  Shape shape;
  int likely_length;               // from a "4-digit" in a clause that is not understood; or 0
  bool names_code;                 // the length is plainly the code's, so the guesses must agree
  char rules[RULES_OF_A_SENTENCE]; // JSON, one a line
  Buffer out;                      // prints to `rules`
  bool understood;                 // some clause was
  const Term *unknown;             // a word that a condition was read without
} Conditions;

typedef struct {
  Budget *budget;
  Palette *palette;
  int length;    // or 0 while that is unknown
  bool lettered; // the symbols are not all digits
} Circumstances;

// Could the sentence hold a condition at all? A quick test.
bool conditions_possible(ConceptSet has);

// Marks the terms of each clause that it understands as used.
void conditions_read(Circumstances circumstances, Span sentence, Conditions *conditions);
