// Groups words into counts ("at least two") and verdicts ("not in the right place").
#pragma once

#include "solvers/language/vocabulary.h"

enum { MAX_PHRASES = 16 };

typedef struct {
  TermKind kind; // a count, a verdict, or a TERM_NOT that nothing follows
  Bounds count;
  bool narrows; // it follows "but" or "of them"
} Phrase;

typedef struct {
  Phrase items[MAX_PHRASES];
  int size;
  bool terse;   // there is no verb
  Text unknown; // the word that stopped the reading, if one did
} Phrases;

static inline bool phrase_is_count(Phrase phrase) {
  return phrase.kind >= TERM_NUMBER && phrase.kind <= TERM_REST;
}

// `length` is the code's. False unless every word found its place.
bool phrases_read(Text text, int length, Phrases *phrases);
