// Most checks weigh a digit by its place from the right, which is not known until the last
// separator has been read. So the state runs the check once for each number of separators that the
// code may hold, modulo the period of the weights, and the end picks one.

#include "solvers/rules/automaton.h"

// The first word is the symbols left and the separators read, both modulo 8, and ANY_DIGIT. The
// second has a byte for each run.
enum {
  LONGEST_PERIOD = 8,
  ONE_SEPARATOR = LONGEST_PERIOD,
  ANY_DIGIT = 64,
  NO_VALUE = UINT8_MAX,
  SEPARATOR = NO_VALUE - 1
};

// Each takes the total so far, and a digit that is `place` from the right.
static int luhn_add(int total, int digit, int place, int base) {
  int doubled = 2 * digit / base + 2 * digit % base;
  return (total + (place % 2 ? doubled : digit)) % base;
}

static int gtin_add(int total, int digit, int place, int base) {
  return (total + (place % 2 ? 3 : 1) * digit) % base;
}

// A product in the dihedral group of order 10, whose rotations are 0 to 4, taken from the right.
static int verhoeff_add(int total, int digit, int place, int base) {
  (void)base;
  static const uint8_t PERMUTATION[] = {1, 5, 7, 6, 2, 8, 3, 0, 9, 4};
  while (place--)
    digit = PERMUTATION[digit];
  int rotation = (digit < 5 ? digit + total : digit + 10 - total) % 5;
  return rotation + ((digit < 5) == (total < 5) ? 0 : 5);
}

static int damm_add(int total, int digit, int place, int base) {
  (void)place, (void)base;
  static const char *const QUASIGROUP[] = {"0317598642", "7092154863", "4206871359", "1750983426",
                                           "6123045978", "3674209581", "5869720134", "8945362017",
                                           "9438617205", "2581436790"};
  return QUASIGROUP[total][digit] - '0';
}

static int mod97_add(int total, int digit, int place, int base) {
  (void)place;
  return (total * base + digit) % 97;
}

static const struct {
  int (*add)(int total, int digit, int place, int base);
  int period, passes;
} SCHEMES[] = {
    [CHECK_LUHN] = {luhn_add, 2, 0},   [CHECK_VERHOEFF] = {verhoeff_add, LONGEST_PERIOD, 0},
    [CHECK_DAMM] = {damm_add, 1, 0},   [CHECK_GTIN] = {gtin_add, 2, 0},
    [CHECK_MOD97] = {mod97_add, 1, 1},
};

typedef struct {
  uint8_t value_of[128];
  int base;
  uint64_t runs; // the set of those that the end can pick
} CheckTable;

static Status check_prepare(Leaf *leaf) {
  const Rule *rule = leaf->rule;
  CheckTable *table = budget_alloc(leaf->budget, 1, sizeof *table);
  if (!table)
    return leaf->budget->status;
  SymbolSet separators = check_separators(rule);
  for (int c = 0; c < (int)sizeof table->value_of; c++)
    table->value_of[c] = separators & symbol_bit((char)c) ? SEPARATOR : NO_VALUE;
  for (const char *c = rule->symbols; *c; c++)
    table->value_of[(int)*c] = (uint8_t)table->base++;
  uint64_t counts = rule->separator_counts ? rule->separator_counts : UINT8_MAX;
  if (!(alphabet_symbols(leaf->alphabet) & separators))
    counts = bit(0);
  for (; counts; counts &= counts - 1)
    table->runs |= bit(lowest_bit(counts) % SCHEMES[rule->check].period);
  leaf->data = table;
  leaf->extra_words = 1;
  leaf->extra_work = 10 * (size_t)count_bits(table->runs);
  return STATUS_OK;
}

static Verdict check_start(const Leaf *leaf, uint64_t *state, int length) {
  *state = (uint64_t)(length % SCHEMES[leaf->rule->check].period);
  return VERDICT_OPEN;
}

static Verdict check_step(const Leaf *leaf, uint64_t *state, Input input) {
  const CheckTable *table = leaf->data;
  int period = SCHEMES[leaf->rule->check].period;
  int left = ((int)(*state % ONE_SEPARATOR) + period - 1) % period;
  int separators = (int)(*state % ANY_DIGIT / ONE_SEPARATOR);
  int digit = table->value_of[(int)input.symbol];
  if (digit == SEPARATOR) {
    *state = (*state & ANY_DIGIT) + (uint64_t)((separators + 1) % period * ONE_SEPARATOR + left);
    return VERDICT_OPEN;
  }
  if (digit == NO_VALUE)
    return VERDICT_FAILS;
  uint8_t *totals = (uint8_t *)(state + 1);
  for (uint64_t rest = table->runs; rest; rest &= rest - 1) {
    int run = lowest_bit(rest);
    int place = (left + separators + period - run) % period;
    totals[run] = (uint8_t)SCHEMES[leaf->rule->check].add(totals[run], digit, place, table->base);
  }
  *state = ANY_DIGIT + (uint64_t)separators * ONE_SEPARATOR + (uint64_t)left;
  return VERDICT_OPEN;
}

static bool check_accept(const Leaf *leaf, const uint64_t *state) {
  const uint8_t *totals = (const uint8_t *)(state + 1);
  return (*state & ANY_DIGIT) &&
         totals[*state % ANY_DIGIT / ONE_SEPARATOR] == SCHEMES[leaf->rule->check].passes;
}

const Automaton CHECK_DIGIT_AUTOMATON = {.traits = TELLS_ALL_APART,
                                         .prepare = check_prepare,
                                         .start = check_start,
                                         .step = check_step,
                                         .accept = check_accept};

// The forms below count their symbols, up to the last that has a place of its own. The state is
// that number, and then a byte for each remainder.
enum { READ, TOTAL, HEAD, IBAN_HEAD = 4 };

static int part_of(const uint64_t *state, int part) {
  return (int)(*state >> 8 * part & UINT8_MAX);
}

static uint64_t of_parts(int read, int total, int head) {
  return (uint64_t)(read << 8 * READ | total << 8 * TOTAL | head << 8 * HEAD);
}

// The head is a country's two letters and two check digits. It is valued as if it came last.
static Verdict iban_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)leaf;
  SymbolSet symbol = symbol_bit(input.symbol);
  if (symbol & CHECK_SEPARATORS)
    return VERDICT_OPEN;
  int read = part_of(state, READ);
  int total = part_of(state, TOTAL);
  int head = part_of(state, HEAD);
  SymbolSet allowed = (read < 2 ? 0 : SYMBOLS_DIGIT) | (read / 2 == 1 ? 0 : SYMBOLS_UPPER);
  if (!(symbol & allowed))
    return VERDICT_FAILS;
  total = symbol & SYMBOLS_DIGIT ? 10 * total + input.symbol - '0'
                                 : 100 * total + input.symbol - 'A' + 10;
  if (read == IBAN_HEAD - 1 && (total < 2 || total > 98))
    return VERDICT_FAILS;
  if (read == 1 || read == IBAN_HEAD - 1)
    *state = of_parts(read + 1, 0, (100 * head + total) % 97);
  else
    *state = of_parts(MIN(read, IBAN_HEAD) + 1, total % 97, head);
  return VERDICT_OPEN;
}

static bool iban_accept(const Leaf *leaf, const uint64_t *state) {
  (void)leaf;
  return part_of(state, READ) > IBAN_HEAD &&
         (part_of(state, TOTAL) * 1000000 + part_of(state, HEAD)) % 97 == 1;
}

const Automaton IBAN_AUTOMATON = {
    .traits = TELLS_ALL_APART, .step = iban_step, .accept = iban_accept};

static Verdict isbn10_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)leaf;
  if (symbol_bit(input.symbol) & CHECK_SEPARATORS)
    return VERDICT_OPEN;
  int read = part_of(state, READ);
  int weight = ISBN10_SIZE - read;
  bool is_ten = input.symbol == 'X' && weight == 1;
  if (!weight || !(is_ten || is_digit(input.symbol)))
    return VERDICT_FAILS;
  int total = part_of(state, TOTAL) + weight * (is_ten ? 10 : input.symbol - '0');
  *state = of_parts(read + 1, total % 11, 0);
  return VERDICT_OPEN;
}

static bool isbn10_accept(const Leaf *leaf, const uint64_t *state) {
  (void)leaf;
  return *state == of_parts(ISBN10_SIZE, 0, 0);
}

const Automaton ISBN10_AUTOMATON = {
    .traits = TELLS_ALL_APART, .step = isbn10_step, .accept = isbn10_accept};
