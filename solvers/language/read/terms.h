// A text as a row of concepts, which is all that the later stages look at.
#pragma once

#include "solvers/language/lexicon.h"

typedef struct {
  const Token *token; // the first
  int value;
  uint16_t size;       // in tokens
  uint8_t kind;        // a Concept
  bool used : 1;       // a legend or a condition has accounted for it
  bool shielded : 1;   // it is a part of a condition, and so of no guess
  bool guess_like : 1; // it looks like a guess, but stands in prose
  bool in_margin : 1;
  bool in_no_guess : 1; // the form of its line shows that it is feedback, or a name
  bool lists_names : 1; // it opens a line such as "R = red"
} Term;

// TERM_MARGIN line ends stand before and after a text's terms, so a look to either side is safe.
typedef struct {
  Term *first, *end;
} Span;

enum { TERM_MARGIN = 4, LARGEST_VALUE = 999999999 };

typedef __uint128_t ConceptSet;
_Static_assert(CONCEPT_COUNT < 128, "a set has a bit for each concept, and one to spare");

#define CONCEPT(kind) ((ConceptSet)1 << (kind))
#define CONCEPTS(...) \
  CONCEPTS_(__VA_ARGS__, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127, 127)
#define CONCEPTS_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, ...)                                \
  ((CONCEPT(a) | CONCEPT(b) | CONCEPT(c) | CONCEPT(d) | CONCEPT(e) | CONCEPT(f) | CONCEPT(g) |  \
    CONCEPT(h) | CONCEPT(i) | CONCEPT(j) | CONCEPT(k) | CONCEPT(l) | CONCEPT(m) | CONCEPT(n)) & \
   ~CONCEPT(127))

// Each takes up to 14 concepts.
#define IS(term, ...) term_in(term, CONCEPTS(__VA_ARGS__))
#define HOLDS(set, ...) (((set) & CONCEPTS(__VA_ARGS__)) != 0)

#define ENDINGS CONCEPTS(C_LINE_END, C_STOP, C_QUESTION)
#define BREAKS CONCEPTS(C_PAUSE, C_DASH, C_AND, C_BUT, C_PLUS)
#define PUNCTUATION (ENDINGS | CONCEPTS(C_PAUSE, C_COLON, C_DASH, C_MARKUP))
#define NUMBERS CONCEPTS(C_NUMERAL, C_COUNT)
#define NOUNS CONCEPTS(C_DIGIT, C_DIGITS, C_NUMBER)
#define SMALL_TALK CONCEPTS(C_CHAT, C_PUZZLE, C_UNIT)
#define VERDICTS                                                                                \
  CONCEPTS(C_GOOD, C_BAD, C_PLACE, C_PRESENT, C_ABSENT, C_IN_PLACE, C_MISPLACED, C_BULL, C_COW, \
           C_BAGELS, C_SHARED)

static inline bool term_in(const Term *term, ConceptSet set) {
  return set >> term->kind & 1;
}

Status terms_read(Budget *budget, Vocabulary vocabulary, Tokens tokens, Span *terms);

// Room for `count` terms, which starts empty. terms_close() sets the margin after the last.
Status terms_open(Budget *budget, Tokens tokens, size_t count, Span *terms);
void terms_close(Tokens tokens, Span terms);

// The value of a token of digits, or LARGEST_VALUE if that is less.
int term_number(const Token *token);

// Takes a sentence off `rest`, with the sign that ends it. False when none is left.
bool span_next_sentence(Span *rest, Span *sentence);

// The concepts of the terms that are not yet used.
ConceptSet span_concepts(Span span);

// The first term of one of these concepts, or NULL.
Term *span_find(Span span, ConceptSet set);

// Without the punctuation at either end.
Span span_trim(Span span);

Text span_text(Span span);

static inline size_t span_size(Span span) {
  return (size_t)(span.end - span.first);
}

static inline Text term_text(const Term *term) {
  return text_between(term->token->text.data, text_end(term->token[term->size - 1].text));
}

// The nearest term after or before this one that is none of `skipped`, or is in the margin.
const Term *term_after(const Term *term, ConceptSet skipped);
const Term *term_before(const Term *term, ConceptSet skipped);
