#include "solvers/pin/solve/prefix.h"

enum { WORK_PER_VECTOR = 6 };

static void add_clue(Prefix *prefix, int index) {
  const Demands *demands = prefix->demands;
  const ClueDemand *clue = &demands->clues[index];
  int vector = index / CLUE_LANES;
  int lane = index % CLUE_LANES;
  ScoreBounds *bounds = &prefix->bounds[vector];
  prefix->hits_owed += clue->exact.min;
  bounds->exact_min[lane] = (int8_t)clue->exact.min;
  bounds->exact_max[lane] = (int8_t)clue->exact.max;
  bounds->misplaced_min[lane] = (int8_t)clue->misplaced.min;
  bounds->misplaced_max[lane] = (int8_t)clue->misplaced.max;
  bounds->present_min[lane] = (int8_t)clue->present.min;
  bounds->present_max[lane] = (int8_t)clue->present.max;
  prefix->counts_present |= clue->counts_present;
  bounds->counts_present[lane] = clue->counts_present ? -1 : 0;
  for (int position = 0; position < demands->length; position++) {
    int symbol = clue->guess->at[position];
    prefix->guessed[position * prefix->vectors + vector][lane] = (int8_t)symbol;
    prefix->in_guesses[position] |= bit(symbol);
    if (clue->exact.min > 0 && (demands->allowed[position] & bit(symbol))) {
      int hits = ++prefix->hits[position * demands->symbols + symbol];
      prefix->most_hits_from[position] = MAX(prefix->most_hits_from[position], hits);
    }
    if (clue->counts_present)
      prefix->guess_copies[symbol * prefix->vectors + vector][lane] = (int8_t)clue->copies[symbol];
  }
}

Status prefix_init(Prefix *prefix, Budget *budget, const Demands *demands, bool *alive) {
  const Machine *machine = demands->puzzle->machine;
  size_t vectors = (size_t)(demands->clue_count + CLUE_LANES - 1) / CLUE_LANES;
  size_t length = (size_t)demands->length;
  *prefix = (Prefix){.demands = demands, .machine = machine, .vectors = (int)vectors};
  prefix->step_work = WORK_PER_VECTOR * (vectors + 1) + (machine ? machine->step_work : 0);
  size_t symbols = (size_t)demands->symbols;
  // One block for the four tables, as the smallest puzzles take less time than four allocations.
  size_t table_vectors = (length + symbols + 2 * (length + 1)) * vectors;
  prefix->guessed = budget_alloc(budget, table_vectors * sizeof(ClueVector) + length * symbols, 1);
  prefix->rule_states = machine ? machine_new_states(budget, machine, length + 1) : NULL;
  TRY(budget->status);
  prefix->guess_copies = prefix->guessed + length * vectors;
  prefix->scores = (Scores *)(prefix->guess_copies + symbols * vectors);
  prefix->hits = (uint8_t *)(prefix->guessed + table_vectors);

  memset(prefix->guessed, -1, length * vectors * sizeof(ClueVector)); // a spare lane never hits
  for (int i = 0; i < demands->clue_count; i++)
    add_clue(prefix, i);
  for (size_t position = length; position-- > 0;)
    prefix->most_hits_from[position] += prefix->most_hits_from[position + 1];
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    prefix->copies_owed += demands->copies[symbol].min;
  *alive = !machine || machine_start(machine, prefix->rule_states, demands->length);
  return STATUS_OK;
}

uint64_t prefix_promising(const Prefix *prefix, int position, uint64_t symbols) {
  symbols &= ~prefix->used_up;
  for (int v = 0; v < prefix->vectors; v++) { // a guess with all its hits must miss
    ClueVector full =
        prefix->scores[position * prefix->vectors + v].exact == prefix->bounds[v].exact_max;
    const int8_t *guessed = (const int8_t *)&prefix->guessed[position * prefix->vectors + v];
    for (uint64_t rest =
             byte_vector_bits(full) & low_bits(prefix->demands->clue_count - v * CLUE_LANES);
         rest; rest &= rest - 1)
      symbols &= ~bit(guessed[lowest_bit(rest)]);
  }
  int needed = prefix->hits_owed - prefix->most_hits_from[position + 1];
  if (needed > 0)
    symbols &= prefix->in_guesses[position];
  const uint8_t *hits = prefix->hits + position * prefix->demands->symbols;
  for (uint64_t rest = needed > 1 ? symbols : 0; rest; rest &= rest - 1)
    symbols ^= (uint64_t)(hits[lowest_bit(rest)] < needed) << lowest_bit(rest);
  return symbols;
}

static bool scores_allow(Prefix *prefix, int position, int symbol) {
  int vectors = prefix->vectors;
  int8_t left = (int8_t)(prefix->demands->length - 1 - position);
  const Scores *before = prefix->scores + position * vectors;
  Scores *after = prefix->scores + (position + 1) * vectors;
  ClueVector broken = {0};
  for (int v = 0; v < vectors; v++) { // a comparison that holds is -1
    const ScoreBounds *bounds = &prefix->bounds[v];
    ClueVector exact =
        before[v].exact - (prefix->guessed[position * vectors + v] == (int8_t)symbol);
    after[v].exact = exact;
    broken |= (exact > bounds->exact_max) | (exact + left < bounds->exact_min);
    if (!prefix->counts_present)
      continue;
    ClueVector present = before[v].present - (prefix->guess_copies[symbol * vectors + v] >
                                              (int8_t)prefix->copies[symbol]);
    ClueVector misplaced = present - exact; // a later exact hit can lower it
    after[v].present = present;
    broken |=
        bounds->counts_present &
        ((present > bounds->present_max) | (present + left < bounds->present_min) |
         (misplaced - left > bounds->misplaced_max) | (misplaced + left < bounds->misplaced_min));
  }
  return !byte_vector_bits(broken);
}

static bool rules_allow(Prefix *prefix, int position, int symbol) {
  const Machine *machine = prefix->machine;
  uint64_t *before = prefix->rule_states + (size_t)position * machine->state_words;
  uint64_t *after = before + machine->state_words;
  int left = prefix->demands->length - 1 - position;
  return machine_step(machine, before, after, symbol) &&
         (left ? machine_needs(machine, after) <= left : machine_accepts(machine, after));
}

bool prefix_push(Prefix *prefix, int position, int symbol) {
  assert(position < prefix->demands->length && symbol < prefix->demands->symbols);
  Interval copies = prefix->demands->copies[symbol];
  int owed = prefix->copies_owed - (prefix->copies[symbol] < copies.min);
  if (prefix->copies[symbol] == copies.max || owed >= prefix->demands->length - position ||
      !scores_allow(prefix, position, symbol) ||
      (prefix->machine && !rules_allow(prefix, position, symbol)))
    return false;
  prefix->code.at[position] = (uint8_t)symbol;
  prefix->used_up |= (uint64_t)(++prefix->copies[symbol] == copies.max) << symbol;
  prefix->copies_owed = owed;
  prefix->hits_owed -= prefix->hits[position * prefix->demands->symbols + symbol];
  return true;
}

void prefix_pop(Prefix *prefix, int position) {
  int symbol = prefix->code.at[position];
  assert(prefix->copies[symbol] > 0);
  prefix->hits_owed += prefix->hits[position * prefix->demands->symbols + symbol];
  prefix->used_up &= ~bit(symbol);
  prefix->copies_owed += --prefix->copies[symbol] < prefix->demands->copies[symbol].min;
}
