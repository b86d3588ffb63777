// What a clause about the code mentions, whatever the order of its words.
#pragma once

#include "solvers/language/read/draft.h"

enum { MAX_POSITIONS = 4, NO_NUMBER = -1 };

typedef struct {
  ConceptSet has; // but for what the members below took in
  int denials;
  bool denies_all; // "not all"

  int positions[MAX_POSITIONS]; // as a C_ORDINAL's values
  int position_count;
  bool by_verb; // "starts with": its subject is still the code

  char symbols[ALPHABET_MAX + 1]; // a list or a range
  int symbol_count;
  bool is_range, either;
  bool announced; // plainly set out as the symbols to choose from
  Bounds numbers; // a number or a range of them, or NO_NUMBER
  Text digits;    // a number as written

  int length; // in "a 4-digit code"; or 0
  int amount; // in "two digits" and "two 7s"; or NO_NUMBER
  Noun noun;  // the last
  int times;  // or NO_NUMBER
  int neighbour, slack;
  Concept comparison;

  bool garbled;        // it has two of something
  const Term *unknown; // the first such word
  bool unknown_inside; // one follows a word of the claim itself
} Claim;

static inline Claim claim_empty(void) {
  return (Claim){.numbers = {NO_NUMBER, NO_NUMBER}, .amount = NO_NUMBER, .times = NO_NUMBER};
}

// Adds the clause that opens `rest` to `claim`, and takes it off. Named pegs join `palette`.
// `lettered`: a capital letter alone is a symbol.
void claim_read_clause(Span *rest, Palette *palette, bool lettered, Claim *claim);
