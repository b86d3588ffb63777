#include "solvers/pin/solve/search/multisets.h"

typedef struct {
  Budget *budget;
  const Prefix *prefix;
  MultisetVisitor *visit;
  void *context;
  Interval copies[PIN_MAX_SYMBOLS];
  // From each symbol on: the copies that each guess has, and that the code may have.
  ClueVector guessed_from[PIN_MAX_SYMBOLS + 1][CLUE_VECTORS];
  int room_from[PIN_MAX_SYMBOLS + 1];
} MultisetSearch;

static ClueVector lesser(ClueVector a, int b) {
  ClueVector below = a < (int8_t)b;
  return (a & below) | ((int8_t)b & ~below);
}

// `placed` bounds the copies of the symbols before this one.
static Status choose(MultisetSearch *search, int symbol, Interval placed,
                     const ClueVector *present) {
  const Prefix *prefix = search->prefix;
  const Demands *demands = prefix->demands;
  if (symbol == demands->symbols)
    return search->visit(search->context, search->copies, present);
  int telling = demands->telling_copies[symbol];
  int most = MIN(telling, demands->length - placed.min);
  for (int copies = demands->copies[symbol].min; copies <= most; copies++) {
    TRY(budget_spend(search->budget, prefix->step_work));
    Interval own = {copies, copies == telling ? demands->copies[symbol].max : copies};
    Interval with = {placed.min + own.min, placed.max + own.max};
    if (with.max + search->room_from[symbol + 1] < demands->length)
      continue;
    ClueVector next[CLUE_VECTORS];
    ClueVector broken = {0};
    for (int v = 0; v < prefix->vectors; v++) {
      const ScoreBounds *bounds = &prefix->bounds[v];
      next[v] = present[v] + lesser(prefix->guess_copies[symbol * prefix->vectors + v], copies);
      ClueVector to_come = lesser(search->guessed_from[symbol + 1][v], demands->length - with.min);
      broken |= bounds->counts_present &
                ((next[v] > bounds->present_max) | (next[v] + to_come < bounds->present_min));
    }
    search->copies[symbol] = own;
    if (!byte_vector_bits(broken))
      TRY(choose(search, symbol + 1, with, next));
  }
  return STATUS_OK;
}

Status multisets_visit(Budget *budget, const Prefix *prefix, MultisetVisitor *visit,
                       void *context) {
  const Demands *demands = prefix->demands;
  MultisetSearch search = {.budget = budget, .prefix = prefix, .visit = visit, .context = context};
  for (int symbol = demands->symbols; symbol-- > 0;) {
    search.room_from[symbol] = search.room_from[symbol + 1] + demands->copies[symbol].max;
    for (int v = 0; v < prefix->vectors; v++)
      search.guessed_from[symbol][v] =
          search.guessed_from[symbol + 1][v] + prefix->guess_copies[symbol * prefix->vectors + v];
  }
  ClueVector none[CLUE_VECTORS] = {{0}};
  return choose(&search, 0, (Interval){0, 0}, none);
}
