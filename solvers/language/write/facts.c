// Facts as clauses.
#include "solvers/language/write/key.h"

// Facts that are said in one breath.
typedef struct {
  FactKind kind;
  uint64_t symbols, positions;
  int order_count;
  uint8_t order[PIN_MAX_SYMBOLS];
} Clause;

static uint64_t positions_with(const Fact *facts, int count, FactKind kind, uint64_t symbols) {
  uint64_t positions = 0;
  for (int i = 0; i < count; i++)
    if (facts[i].kind == kind && facts[i].symbols == symbols)
      positions |= bit(facts[i].position);
  return positions;
}

// With more symbols it would not fit in a short sentence.
static bool is_full(const Clause *clause, Fact fact) {
  return clause->order_count >= 16 && fact.symbols & ~clause->symbols;
}

static int gather_clauses(const Fact *facts, int count, Clause *clauses) {
  int gathered = 0;
  FOR_EACH (const Fact, fact, facts, count) {
    if (fact->kind == FACT_NOT_AT && positions_with(facts, count, FACT_IN, fact->symbols))
      continue;
    FactKind about = fact->kind == FACT_AT ? FACT_AT : FACT_NOT_AT;
    uint64_t positions =
        fact->kind == FACT_OUT ? 0 : positions_with(facts, count, about, fact->symbols);
    Clause *clause = clauses;
    while (clause < clauses + gathered &&
           (clause->kind != fact->kind || clause->positions != positions ||
            (fact->kind == FACT_AT ? clause->symbols != fact->symbols : is_full(clause, *fact))))
      clause++;
    if (clause == clauses + gathered)
      clauses[gathered++] = (Clause){fact->kind, .positions = positions};
    for (uint64_t rest = fact->symbols & ~clause->symbols; rest; rest &= rest - 1)
      clause->order[clause->order_count++] = (uint8_t)lowest_bit(rest);
    clause->symbols |= fact->symbols;
  }
  return gathered;
}

// "at least 4" or "from 2 to 6" for a run of digits, else "1, 2 or 5"
static Argument choice_of(Writer *writer, uint64_t symbols) {
  const Puzzle *puzzle = writer->puzzle;
  Bounds run = {9, 0};
  for (uint64_t rest = symbols; rest; rest &= rest - 1) {
    int value = symbol_value(puzzle, lowest_bit(rest));
    run = (Bounds){MIN(run.min, value), MAX(run.max, value)};
  }
  if (!puzzle->rules.count || !alphabet_is_digits(&puzzle->alphabet) || count_bits(symbols) < 3 ||
      symbols != symbols_valued(puzzle, run.min, run.max))
    return symbols_listed(writer, "choice", "list.or", symbols);
  const char *id = symbols == symbols_valued(puzzle, 0, run.max)   ? "choice.at_most"
                   : symbols == symbols_valued(puzzle, run.min, 9) ? "choice.at_least"
                                                                   : "choice.between";
  return ARG("choice", PHRASE(writer, id, ARG("min", run.min), ARG("max", run.max)));
}

static Message clause_of(Writer *writer, const Clause *clause) {
  static const char *const IDS[] = {[FACT_IN] = "fact.in",
                                    [FACT_OUT] = "fact.out",
                                    [FACT_AT] = "fact.at",
                                    [FACT_NOT_AT] = "fact.not_at"};
  int place_count = count_bits(clause->positions);
  Argument places =
      places_listed(writer, clause->kind == FACT_AT ? "list.and" : "list.nor", clause->positions);
  if (clause->kind == FACT_AT && clause->order_count > 1) {
    bool is_everywhere = place_count > 2 && place_count == writer->puzzle->length;
    return PHRASE(writer, is_everywhere ? "fact.all_among" : "fact.among", places,
                  one_or_several(place_count), choice_of(writer, clause->symbols));
  }
  Items symbols = items_with_room(writer, (size_t)clause->order_count);
  for (int i = 0; i < clause->order_count; i++)
    items_add(&symbols, ITEM(symbol_words(writer, clause->order[i])));
  const char *id = clause->kind == FACT_IN && place_count ? "fact.in_not_at" : IDS[clause->kind];
  return PHRASE(writer, id, ITEMS("symbols", "list.and", symbols), places,
                one_or_several(clause->order_count));
}

Argument facts_listed(Writer *writer, const char *name, FactList facts) {
  Clause clauses[MAX_FACTS];
  int count = gather_clauses(facts.at, facts.count, clauses);
  Items items = items_with_room(writer, (size_t)count);
  int longest = 0; // of the lists within a clause. From three on they have commas
  FOR_EACH (const Clause, clause, clauses, count) {
    longest = MAX(longest, MAX(clause->order_count, count_bits(clause->positions)));
    longest = MAX(longest, clause->kind == FACT_IN && clause->positions ? 2 : 0);
    items_add(&items, ITEM(clause_of(writer, clause)));
  }
  return ITEMS(name,
               longest < 2                ? "list.facts"
               : longest > 2 && count > 2 ? "list.semicolons"
                                          : "list.clauses",
               items);
}

Knowledge knowledge_of(const Puzzle *puzzle, FactList facts) {
  Knowledge known = {0};
  for (int i = 0; i < puzzle->length; i++)
    known.positions[i] = low_bits(puzzle->alphabet.size);
  for (int i = 0; i < facts.count; i++)
    fact_apply(puzzle, facts.at[i], &known);
  return known;
}

// Says what is left at a position in place of all that has gone from it, where that is shorter.
static FactList sum_up(const Puzzle *puzzle, const Reason *reason, Fact *room) {
  FactList facts = reason->premises;
  Knowledge known = knowledge_of(puzzle, facts);
  int named[PIN_MAX_LENGTH] = {0};
  FOR_EACH (const Fact, fact, facts.at, facts.count)
    named[fact->position] += fact->kind >= FACT_AT ? count_bits(fact->symbols) : 0;
  FactList summary = {.at = room};
  uint64_t about = reason->kind == REASON_REMAINDER ? reason->shared : reason->positions;
  uint64_t summed = 0;
  for (int i = 0; i < puzzle->length; i++) {
    uint64_t left = known.positions[i];
    if (left && named[i] >= MIN(count_bits(left), 4)) {
      summary.at[summary.count++] = (Fact){FACT_AT, i, left};
      summed |= bit(i);
    }
  }
  FOR_EACH (const Fact, fact, facts.at, facts.count)
    if (fact->kind >= FACT_AT ? !(summed & bit(fact->position))
                              : fact->kind == FACT_IN || about & ~summed)
      summary.at[summary.count++] = *fact;
  return summary;
}

Argument premises_listed(Writer *writer, const Reason *reason) {
  Fact room[MAX_FACTS];
  bool is_from_rule = (reason->kind == REASON_TRIAL && !reason->stages.at->has_blanks) ||
                      reason->kind == REASON_REMAINDER;
  FactList facts = is_from_rule ? sum_up(writer->puzzle, reason, room) : reason->premises;
  Items items = items_with_room(writer, 2);
  if (reason->needs_distinct)
    items_add(&items, ITEM(PHRASE(writer, "fact.distinct")));
  if (facts.count)
    items_add(&items, facts_listed(writer, NULL, facts));
  return ITEMS("premises", "list.clauses", items);
}
