// The ways in which one line can be read as guesses.
#pragma once

#include "solvers/language/feedback.h"

typedef struct {
  const Alphabet *alphabet;
  int length;  // or 0 while it is unknown
  int ordinal; // the number that the line would have in a numbered list
  Columns columns;
} LineContext;

typedef struct {
  Text text;    // all of it, trimmed
  Text lead_in; // words before the label, such as "Pierre's" in "Pierre's guesses:"
  Text body;    // what follows the label, the number or the bullet
  bool blank;   // nothing but a ruled line, empty cells or a label such as "Clue 1:"
  int ways;     // 0 for prose

  size_t list_length; // as a list of bare guesses: the length of the first; else 0
  size_t clue_length; // as a guess and its feedback: the length of the guess; else 0
  Text guess;
  Reading reading;
} Line;

Line line_read(const LineContext *context, Text text);
