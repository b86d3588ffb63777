// What is known about the code, and the pieces that a person would say it in.
#pragma once

#include "solvers/pin/puzzle.h"
#include "solvers/rules/domains.h"

typedef struct {
  uint64_t present;                   // the symbols known to be in the code
  uint64_t positions[PIN_MAX_LENGTH]; // the symbols that each may hold
} Knowledge;

// Each kind is next to its opposite.
typedef enum { FACT_IN, FACT_OUT, FACT_AT, FACT_NOT_AT } FactKind;

typedef struct {
  FactKind kind;
  int position;     // for AT and NOT_AT; else 0
  uint64_t symbols; // just one, except that a position may be among several
} Fact;

// One for each pair of a position and a symbol. Besides, a symbol may be in and out, and a position
// settled. Only the long words of a dictionary could need more, and they are not explained.
enum { MAX_FACTS = 384 };

static inline Fact fact_opposite(Fact fact) {
  fact.kind ^= 1;
  return fact;
}

// Does it name the one symbol of a position?
static inline bool fact_places(Fact fact) {
  return fact.kind == FACT_AT && domain_is_fixed(fact.symbols);
}

// Also learns what goes without saying: a placed symbol is present, and under `distinct` is
// nowhere else.
void fact_apply(const Puzzle *puzzle, Fact fact, Knowledge *known);

bool knowledge_has(const Knowledge *known, Fact fact, int length);
bool knowledge_equals(const Knowledge *a, const Knowledge *b, int length);
bool knowledge_implies(const Knowledge *more, const Knowledge *less, int length);

// The symbols that may still be somewhere.
uint64_t knowledge_possible(const Knowledge *known, int length);

// The positions that may hold one of the symbols.
static inline uint64_t knowledge_places(const Knowledge *known, uint64_t symbols, int length) {
  uint64_t places = 0;
  for (int i = 0; i < length; i++)
    places |= (uint64_t)((known->positions[i] & symbols) != 0) << i;
  return places;
}
