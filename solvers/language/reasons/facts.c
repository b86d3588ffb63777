// Facts in words.
#include "solvers/language/reasons/prose.h"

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

static int gather_clauses(const Fact *facts, int count, Clause *clauses) {
  int gathered = 0;
  for (const Fact *fact = facts; fact < facts + count; fact++) {
    if (fact->kind == FACT_NOT_AT && positions_with(facts, count, FACT_IN, fact->symbols))
      continue;
    FactKind about = fact->kind == FACT_AT ? FACT_AT : FACT_NOT_AT;
    uint64_t positions =
        fact->kind == FACT_OUT ? 0 : positions_with(facts, count, about, fact->symbols);
    Clause *clause = clauses;
    while (clause < clauses + gathered &&
           (clause->kind != fact->kind || clause->positions != positions ||
            (fact->kind == FACT_AT && clause->symbols != fact->symbols)))
      clause++;
    if (clause == clauses + gathered)
      clauses[gathered++] = (Clause){fact->kind, .positions = positions};
    for (uint64_t rest = fact->symbols & ~clause->symbols; rest; rest &= rest - 1)
      clause->order[clause->order_count++] = (uint8_t)lowest_bit(rest);
    clause->symbols |= fact->symbols;
  }
  return gathered;
}

static void say_clause(Prose *prose, const Clause *clause) {
  bool several = clause->order_count > 1;
  if (clause->kind == FACT_AT && several) {
    say(prose, "the ");
    say_positions(prose, clause->positions, " and ");
    say(prose, count_bits(clause->positions) > 1 ? " %ss are each " : " %s is ", prose->noun);
    say_symbols(prose, clause->symbols, " or ");
    return;
  }
  for (int i = 0; i < clause->order_count; i++) {
    say_separator(prose, i, clause->order_count, " and ");
    say_symbol(prose, clause->order[i]);
  }
  static const char *const WORDS[] = {
      [FACT_IN] = "in the code", [FACT_OUT] = "out", [FACT_AT] = "", [FACT_NOT_AT] = "not "};
  say(prose, " %s %s", several ? "are" : "is", WORDS[clause->kind]);
  if (clause->kind == FACT_IN && clause->positions)
    say(prose, ", but not ");
  if (clause->kind != FACT_OUT)
    say_positions(prose, clause->positions, clause->kind == FACT_AT ? " and " : " or ");
}

void say_facts(Prose *prose, FactList list) {
  Clause clauses[MAX_FACTS];
  int clause_count = gather_clauses(list.at, list.count, clauses);
  bool has_lists = false;
  for (int i = 0; i < clause_count; i++)
    has_lists |= clauses[i].order_count > 1 || count_bits(clauses[i].positions) > 1 ||
                 (clauses[i].kind == FACT_IN && clauses[i].positions);
  for (int i = 0; i < clause_count; i++) {
    if (has_lists && clause_count > 2 && i)
      say(prose, i == clause_count - 1 ? "; and " : "; ");
    else
      say_separator(prose, i, clause_count, has_lists ? ", and " : " and ");
    say_clause(prose, &clauses[i]);
  }
}
