// The words that feedback is made of, sorted by what they do in it.
#pragma once

#include "solvers/base/text.h"

typedef enum {
  TERM_END,
  TERM_UNKNOWN,
  TERM_FILLER,
  TERM_NOUN,  // digit, number
  TERM_NOUNS, // digits, numbers
  TERM_IS,
  TERM_ARE,
  TERM_THE,
  TERM_A,
  TERM_OF,
  TERM_OR,
  TERM_IN,
  TERM_OUT,
  TERM_NOT,
  TERM_PAUSE,  // a comma, "and"
  TERM_NARROW, // "but", "of them": the next count is a part of the last one
  TERM_LEAST,
  TERM_MOST,
  TERM_GOOD,
  TERM_WELL,
  TERM_BAD,
  TERM_BADLY,
  TERM_PLACE,
  TERM_PLACED,
  TERM_CODE,

  // How many.
  TERM_NUMBER,
  TERM_NONE,
  TERM_ALL,
  TERM_BOTH,
  TERM_OTHER, // just one
  TERM_REST,

  // What they are.
  TERM_PRESENT,
  TERM_ABSENT,
  TERM_IN_PLACE,
  TERM_MISPLACED,
  TERM_NOT_IN_PLACE, // misplaced, or perhaps absent
  TERM_BULL,
  TERM_COW,
} TermKind;

typedef struct {
  TermKind kind;
  int value; // of a number
  Text text;
} Term;

// The value of "7" or "seven", or -1.
int vocabulary_number(Text word);

// Takes the next word, number or sign off `rest`.
Term vocabulary_next(Text *rest);
