// What a text's signs and columns mean: as it says itself, or else by custom.
#pragma once

#include "solvers/language/layout/palette.h"
#include "solvers/language/parse/sentences.h"

enum { MAX_KEYS = 32, MAX_COLUMNS = 4 };

// A sign, a letter, a word or a colour.
typedef struct {
  uint32_t id; // the same for either case, and for a word and its plural
  Text written;
} LegendKey;

typedef struct {
  struct {
    LegendKey key;
    unsigned verdict; // 0 if it was given two
  } keys[MAX_KEYS];
  int key_count;
  const Custom *custom;          // for the other keys, or NULL
  unsigned columns[MAX_COLUMNS]; // what bare counts count
  int column_count;
  bool positional, unordered; // the text says so
} Legend;

// `term` has the type "key".
LegendKey legend_key(const TextPage *page, const Term *term);

LegendKey legend_key_of(Text written);

// Takes the next sign off a row such as "G - Y". False when none is left.
bool legend_next_mark(const TextPage *page, Span *row, Text *rest, LegendKey *mark);

// Does the word stand in the text again, not far away?
bool legend_word_recurs(const TextPage *page, int at);

void legend_define(Legend *legend, LegendKey key, unsigned verdict);
bool legend_defines(const Legend *legend, LegendKey key);

// 0 if it has none. `by_custom` is set if the text does not say so itself.
unsigned legend_verdict(const Legend *legend, LegendKey key, bool *by_custom);

static inline unsigned legend_verdict_of_peg(const Legend *legend, Peg peg) {
  bool by_custom = false;
  return peg.colour
             ? legend_verdict(legend, (LegendKey){(uint32_t)peg.colour, peg.name}, &by_custom)
             : 0;
}

// IN_PLACE, MISPLACED, ABSENT, or else what it says of being correct.
unsigned verdict_plain(unsigned verdict);

// A bit for each of its language's customs whose telling keys the text seems to use. In a word game
// any key of marks tells, as the first row may well be all grey.
uint64_t legend_likely_customs(const ParsedText *parsed);
