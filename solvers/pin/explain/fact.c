#include "solvers/pin/explain/fact.h"

#include <string.h>

void fact_apply(const Puzzle *puzzle, Fact fact, Knowledge *known) {
  bool places = fact_places(fact);
  if (fact.kind == FACT_IN || places)
    known->present |= fact.symbols;
  for (int i = 0; i < puzzle->length; i++) {
    if (fact.kind >= FACT_AT && i == fact.position)
      known->positions[i] &= fact.kind == FACT_AT ? fact.symbols : ~fact.symbols;
    else if (fact.kind == FACT_OUT || (places && puzzle->distinct))
      known->positions[i] &= ~fact.symbols;
  }
}

bool knowledge_has(const Knowledge *known, Fact fact, int length) {
  if (fact.kind == FACT_IN)
    return known->present & fact.symbols;
  if (fact.kind == FACT_OUT)
    return !knowledge_places(known, fact.symbols, length);
  return !(known->positions[fact.position] & (fact.kind == FACT_AT ? ~fact.symbols : fact.symbols));
}

bool knowledge_equals(const Knowledge *a, const Knowledge *b, int length) {
  return a->present == b->present &&
         memcmp(a->positions, b->positions, (size_t)length * sizeof *a->positions) == 0;
}

bool knowledge_implies(const Knowledge *more, const Knowledge *less, int length) {
  for (int i = 0; i < length; i++)
    if (more->positions[i] & ~less->positions[i])
      return false;
  return !(less->present & ~more->present);
}

uint64_t knowledge_possible(const Knowledge *known, int length) {
  uint64_t possible = 0;
  for (int i = 0; i < length; i++)
    possible |= known->positions[i];
  return possible;
}
