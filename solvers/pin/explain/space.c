#include "solvers/pin/explain/space.h"

#include <assert.h>

#include "solvers/pin/explain/fact.h"
#include "solvers/pin/explain/grade.h"

enum { NARROW_SCOPE = 3 };

size_t codes_before_rules(const Puzzle *puzzle) {
  if (puzzle->distinct && puzzle->length > puzzle->alphabet.size)
    return 0;
  size_t count = 1;
  for (int i = 0; i < puzzle->length && count <= EXPLAIN_MAX_CODES; i++)
    count *= (size_t)(puzzle->alphabet.size - (puzzle->distinct ? i : 0));
  for (size_t i = 0; i < puzzle->rules.count; i++) {
    const Rule *rule = &puzzle->rules.items[i];
    if (rule_is_dictionary(rule) && !rule->ignore_case)
      count = MIN(count, rule->word_count);
  }
  return count;
}

bool explain_is_within_limit(const Puzzle *puzzle) {
  int facts = (puzzle->length + 2) * puzzle->alphabet.size + puzzle->length;
  size_t codes = codes_before_rules(puzzle);
  return !codes || (codes <= EXPLAIN_MAX_CODES && facts <= MAX_FACTS);
}

// Sets a column for the codes from `first` to the newest.
static void mark_since(Space *space, size_t first, int column) {
  while (first < space->code_count) {
    size_t run = MIN(space->code_count - first, 64 - first % 64);
    space_row(space, first / 64)[column] |= low_bits((int)run) << first % 64;
    first += run;
  }
}

static void list_endings(Space *space, uint64_t symbols) {
  size_t count = space->code_count;
  size_t row_size = space->row_size;
  uint64_t *cells = space->rows + space_cell(space, space->length - 1, 0);
  for (; symbols; symbols &= symbols - 1, count++)
    cells[count / 64 * row_size + (size_t)lowest_bit(symbols)] |= bit((int)(count % 64));
  space->code_count = count;
}

// `state` is the dictionary's state before `position`, with room after it for the later ones.
static Status list_codes(Space *space, const Machine *machine, int position, uint64_t unused,
                         uint64_t *state) {
  bool is_last = position == space->length - 1;
  TRY(budget_spend(space->budget, (size_t)space->symbols * (machine ? machine->step_work : 2)));
  if (is_last && !machine) {
    list_endings(space, unused);
    return STATUS_OK;
  }
  uint64_t *next = machine ? state + machine->state_words : NULL;
  for (uint64_t rest = unused; rest; rest &= rest - 1) {
    int symbol = lowest_bit(rest);
    if (machine && !machine_step(machine, state, next, symbol))
      continue;
    size_t first = space->code_count;
    if (is_last)
      space->code_count += machine_accepts(machine, next);
    else
      TRY(list_codes(space, machine, position + 1,
                     space->puzzle->distinct ? unused & ~bit(symbol) : unused, next));
    mark_since(space, first, space_cell(space, position, symbol));
  }
  return STATUS_OK;
}

// Counts for 64 codes at once: at_least[n] is those that have reached n.
typedef struct {
  uint64_t at_least[PIN_MAX_LENGTH + 2];
} Tally;

// Adds the `index`th term, counted from 0. The first one starts the tally.
static inline void tally_add(Tally *tally, int index, uint64_t codes) {
  tally->at_least[0] = UINT64_MAX;
  tally->at_least[index + 1] = tally->at_least[index + 2] = 0;
  for (int n = index; n >= 0; n--)
    tally->at_least[n + 1] |= tally->at_least[n] & codes;
}

static inline uint64_t tally_within(const Tally *tally, int length, int64_t min, int64_t max) {
  if (min > length || min > max)
    return 0;
  return tally->at_least[min] & ~tally->at_least[MIN(max, length) + 1];
}

static Code copies_needed(const Clue *clue, int length) {
  Code needs = {{0}};
  uint8_t served[PIN_MAX_SYMBOLS] = {0};
  uint64_t first = clue->given & CLUE_MARKS ? clue->marks.in_place : 0;
  for (uint64_t rest = first; rest; rest &= rest - 1)
    needs.at[lowest_bit(rest)] = ++served[clue->guess.at[lowest_bit(rest)]];
  for (uint64_t rest = low_bits(length) & ~first; rest; rest &= rest - 1)
    needs.at[lowest_bit(rest)] = ++served[clue->guess.at[lowest_bit(rest)]];
  return needs;
}

static uint64_t fitting_marks(const Space *space, const uint64_t *row, const Tally *copies,
                              const Clue *clue, const Code *needs) {
  uint64_t fits = UINT64_MAX;
  for (int i = 0; i < space->length; i++) {
    uint64_t hit = row[space_cell(space, i, clue->guess.at[i])];
    uint64_t matched = copies[clue->guess.at[i]].at_least[needs->at[i]];
    if (clue->marks.in_place & bit(i))
      fits &= hit;
    else
      fits &= ~hit & (clue->marks.elsewhere & bit(i) ? matched : ~matched);
  }
  return fits;
}

static uint64_t fitting_counts(const Space *space, const uint64_t *row, const Tally *copies,
                               const Clue *clue, const Code *needs) {
  int length = space->length;
  Tally exact;
  for (int i = 0; i < length; i++)
    tally_add(&exact, i, row[space_cell(space, i, clue->guess.at[i])]);
  if (!(clue->given & (CLUE_MISPLACED | CLUE_PRESENT)))
    return tally_within(&exact, length, clue->exact.min, clue->exact.max);

  Tally present;
  for (int i = 0; i < length; i++)
    tally_add(&present, i, copies[clue->guess.at[i]].at_least[needs->at[i]]);
  uint64_t fits = 0;
  for (int64_t hits = clue->exact.min; hits <= MIN(clue->exact.max, length); hits++) {
    int64_t least = MAX(clue->present.min, hits + MIN(clue->misplaced.min, length + 1));
    int64_t most = MIN(clue->present.max, hits + MIN(clue->misplaced.max, length));
    fits |= tally_within(&exact, length, hits, hits) & tally_within(&present, length, least, most);
  }
  return fits;
}

static Status score_rows(Space *space) {
  const Puzzle *puzzle = space->puzzle;
  Code *needs = space->copies =
      budget_alloc_raw(space->budget, (size_t)puzzle->clue_count + 1, sizeof(Code));
  TRY(space->budget->status);
  for (int c = 0; c < puzzle->clue_count; c++)
    needs[c] = copies_needed(&puzzle->clues[c], space->length);
  Tally copies[PIN_MAX_SYMBOLS] = {0};
  for (size_t r = 0; r < space->row_count; r++) {
    TRY(budget_spend(space->budget, space->row_size * (size_t)(space->length * space->length)));
    uint64_t *row = space_row(space, r);
    for (int symbol = 0; symbol < space->symbols; symbol++) {
      for (int i = 0; i < space->length; i++)
        tally_add(&copies[symbol], i, row[space_cell(space, i, symbol)]);
      row[space_holds(space, symbol)] = copies[symbol].at_least[1];
    }
    for (int c = 0; c < puzzle->clue_count; c++) {
      const Clue *clue = &puzzle->clues[c];
      row[space_fits(space, c)] = clue->given & CLUE_MARKS
                                      ? fitting_marks(space, row, copies, clue, &needs[c])
                                      : fitting_counts(space, row, copies, clue, &needs[c]);
    }
  }
  return STATUS_OK;
}

static Status list_all_codes(Space *space) {
  Budget *budget = space->budget;
  RuleList rules = space->puzzle->rules;
  Rule *lists = rules.count ? budget_alloc_raw(budget, rules.count, sizeof *lists) : NULL;
  TRY(budget->status);
  size_t count = 0;
  for (size_t i = 0; i < rules.count; i++)
    if (rule_is_dictionary(&rules.items[i]))
      lists[count++] = rules.items[i];
  space->has_dictionary = count > 0;
  if (!count)
    return list_codes(space, NULL, 0, low_bits(space->symbols), NULL);
  Machine machine;
  TRY(machine_compile(budget, &space->puzzle->alphabet, space->length, (RuleList){lists, count},
                      NULL, &machine));
  uint64_t *states = machine_new_states(budget, &machine, (size_t)space->length + 1);
  TRY(budget->status);
  if (!machine_start(&machine, states, space->length))
    return STATUS_OK;
  return list_codes(space, &machine, 0, low_bits(space->symbols), states);
}

// A rule about a few positions is tested once for each way to fill them.
static Status fit_narrow_rule(Space *space, int rule) {
  Constraint *constraint = &space->constraints.items[rule];
  int positions[NARROW_SCOPE];
  int count = 0;
  for (uint64_t rest = constraint->scope; rest; rest &= rest - 1)
    positions[count++] = lowest_bit(rest);
  for (Code code = {{0}};;) {
    bool holds = false;
    TRY(constraint_holds(constraint, &code, &holds));
    TRY(budget_spend(space->budget, holds ? 2 * space->row_count : 0));
    for (size_t r = 0; holds && r < space->row_count; r++) {
      uint64_t *row = space_row(space, r);
      uint64_t codes = UINT64_MAX;
      for (int i = 0; i < count; i++)
        codes &= row[space_cell(space, positions[i], code.at[positions[i]])];
      row[space_fits(space, rule)] |= codes;
    }
    int carry = 0;
    while (carry < count && ++code.at[positions[carry]] == space->symbols)
      code.at[positions[carry++]] = 0;
    if (carry == count)
      return STATUS_OK;
  }
}

static bool is_narrow(const Space *space, int rule) {
  int size = count_bits(space->constraints.items[rule].scope);
  return size > 0 && size <= NARROW_SCOPE && size < space->length;
}

// Settles at once the codes that a rule's propagation decides, and tests the others one by one.
static Status fit_row(Space *space, uint64_t *row, const Code *codes, const Domains *used,
                      int rule) {
  Constraint *constraint = &space->constraints.items[rule];
  uint64_t open = 0;
  for (int symbol = 0; symbol < space->symbols; symbol++)
    open |= row[space_cell(space, 0, symbol)];
  Domains left = *used;
  Verdict verdict = VERDICT_HOLDS;
  if (!rule_is_dictionary(constraint->rule))
    TRY(constraint_propagate(constraint, &left, &verdict));
  if (verdict == VERDICT_FAILS)
    return STATUS_OK;
  for (int i = 0; i < space->length; i++)
    for (uint64_t gone = used->at[i] & ~left.at[i]; gone; gone &= gone - 1)
      open &= ~row[space_cell(space, i, lowest_bit(gone))];
  for (uint64_t rest = verdict == VERDICT_OPEN ? open : 0; rest; rest &= rest - 1) {
    bool holds = false;
    TRY(constraint_holds(constraint, &codes[lowest_bit(rest)], &holds));
    open ^= (uint64_t)!holds << lowest_bit(rest);
  }
  row[space_fits(space, rule)] = open;
  return budget_spend(space->budget, 100);
}

static Status fit_rules(Space *space, uint64_t *row) {
  Code codes[64] = {0};
  Domains used = {{0}};
  for (int i = 0; i < space->length; i++) {
    for (int symbol = 0; symbol < space->symbols; symbol++) {
      for (uint64_t rest = row[space_cell(space, i, symbol)]; rest; rest &= rest - 1) {
        codes[lowest_bit(rest)].at[i] = (uint8_t)symbol;
        used.at[i] |= bit(symbol);
      }
    }
  }
  for (int rule = space->puzzle->clue_count; rule < space->constraints.count; rule++)
    if (!is_narrow(space, rule))
      TRY(fit_row(space, row, codes, &used, rule));
  return STATUS_OK;
}

Status space_init(Space *space, Budget *budget, const Puzzle *puzzle) {
  assert(explain_is_within_limit(puzzle));
  *space = (Space){budget, puzzle, .length = puzzle->length, .symbols = puzzle->alphabet.size};
  TRY(constraints_of(budget, puzzle, &space->constraints));
  space->row_size = (size_t)space_fits(space, space->constraints.count);
  size_t most = codes_before_rules(puzzle);
  space->rows = budget_alloc(budget, (most / 64 + 1) * space->row_size, sizeof *space->rows);
  TRY(budget->status);
  if (most)
    TRY(list_all_codes(space));
  assert(space->code_count <= most);
  space->row_count = (space->code_count + 63) / 64;
  bool some_wide = false;
  for (int rule = puzzle->clue_count; rule < space->constraints.count; rule++) {
    some_wide |= !is_narrow(space, rule);
    if (is_narrow(space, rule))
      TRY(fit_narrow_rule(space, rule));
  }
  for (size_t r = 0; some_wide && r < space->row_count; r++)
    TRY(fit_rules(space, space_row(space, r)));
  return score_rows(space);
}

Code space_code(const Space *space, size_t row, uint64_t codes) {
  Code code = {{0}};
  for (int i = 0; i < space->length; i++)
    while (!(space_row(space, row)[space_cell(space, i, code.at[i])] & bit(lowest_bit(codes))))
      code.at[i]++;
  return code;
}
