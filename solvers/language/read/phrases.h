// Stage 4 of reading begins: groups concepts into counts ("at least two") and verdicts ("not in the
// right place"), in whichever order a language puts their words.
#pragma once

#include "solvers/language/read/draft.h"

enum { MAX_PHRASES = 32 };

typedef enum { PHRASE_PAUSE, PHRASE_COUNT, PHRASE_VERDICT } PhraseKind;

typedef struct {
  PhraseKind kind;
  unsigned verdict;
  Concept quantifier; // C_COUNT for a number; else C_NONE, C_ALL, C_BOTH or C_REST
  Bounds count;
  bool narrows; // "but" or "of them": it is about the symbols that were counted before
  bool other;   // "another": it is about different ones
  bool total;
  bool has_noun;
} Phrase;

typedef enum {
  STRICTLY,        // each word must find its place
  CORRECTING,      // after mending slips in spelling
  PASSING_UNKNOWN, // and passing over a few unknown words
  FOR_VERDICTS,    // in a legend or header, passing over all else
} Leniency;

typedef struct {
  Phrase items[MAX_PHRASES];
  int size;
  bool terse;    // there is no verb
  bool for_each; // "each guess", "both have"
  bool has_noun, wins;
  bool literal; // no count has a second sense, so they stand even if they contradict each other
  const Term *unknown; // a word that was passed over, or that stopped the reading
  const Term *corrected;
} Phrases;

bool phrases_read(const Draft *draft, Span span, Leniency leniency, Phrases *phrases);
