// Reads a sentence about the code itself: its length, its symbols, or whether they repeat.
#pragma once

#include "solvers/base/alphabet.h"

typedef struct {
  int length; // or 0
  bool distinct_given, distinct;
  Alphabet alphabet; // of size 0 unless given
} Statement;

// Takes the next sentence of a line off `rest`. False when none is left.
bool statement_next_sentence(Text *rest, Text *sentence);

// False unless every word of `sentence` is understood.
bool statement_read(Text sentence, Statement *statement);
