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

// "at least 4" or "2 to 6" for a run of digits, else "1, 2 or 5"
static void say_choice(Prose *prose, uint64_t symbols) {
  const Puzzle *puzzle = prose->puzzle;
  Bounds run = {9, 0};
  for (uint64_t rest = symbols; rest; rest &= rest - 1) {
    int value = symbol_value(puzzle, lowest_bit(rest));
    run = (Bounds){MIN(run.min, value), MAX(run.max, value)};
  }
  if (!puzzle->rules.count || !alphabet_is_digits(&puzzle->alphabet) || count_bits(symbols) < 3 ||
      symbols != symbols_valued(puzzle, run.min, run.max))
    say_symbols(prose, symbols, " or ");
  else if (symbols == symbols_valued(puzzle, 0, run.max))
    say(prose, "at most %d", (int)run.max);
  else if (symbols == symbols_valued(puzzle, run.min, 9))
    say(prose, "at least %d", (int)run.min);
  else
    say(prose, "from %d to %d", (int)run.min, (int)run.max);
}

static void say_clause(Prose *prose, const Clause *clause) {
  bool several = clause->order_count > 1;
  if (clause->kind == FACT_AT && several) {
    int places = count_bits(clause->positions);
    if (places > 2 && places == prose->puzzle->length) {
      say(prose, "every %s is ", prose->noun);
    } else {
      say(prose, "the ");
      say_positions(prose, clause->positions, " and ");
      say(prose, places > 1 ? " %ss are each " : " %s is ", prose->noun);
    }
    say_choice(prose, clause->symbols);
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
  for (const Fact *fact = facts.at; fact < facts.at + facts.count; fact++)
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
  for (const Fact *fact = facts.at; fact < facts.at + facts.count; fact++)
    if (fact->kind >= FACT_AT ? !(summed & bit(fact->position))
                              : fact->kind == FACT_IN || about & ~summed)
      summary.at[summary.count++] = *fact;
  return summary;
}

void say_premises(Prose *prose, const Reason *reason) {
  if (!reason->premises.count && !reason->needs_distinct)
    return;
  say(prose, "since ");
  if (reason->needs_distinct)
    say(prose, "no %s repeats%s", prose->noun, reason->premises.count ? ", and " : "");
  Fact room[MAX_FACTS];
  bool is_from_rule = reason->kind == REASON_TRIAL || reason->kind == REASON_REMAINDER;
  say_facts(prose, is_from_rule ? sum_up(prose->puzzle, reason, room) : reason->premises);
  say(prose, ", ");
}

void say_conclusion(Prose *prose, const Reason *reason) {
  if (!reason->facts.count)
    return;
  say(prose, prose->opens_sentence ? "so " : ", so ");
  say_facts(prose, reason->facts);
}
