// Rules that compare a code's symbols with its earlier ones. After its first word, a state holds
// the symbols that will be needed again, and zeros in place of the rest.
#include "solvers/rules/automaton.h"

// The first word is the number of symbols read, the length, and for `periodic` a set of periods.
enum { FIELD_BITS = 20, MOST_PERIODS = 7 }; // no length of 20 bits has more prime factors

static int field_of(uint64_t word, int index) {
  return (int)(word >> (index * FIELD_BITS) & low_bits(FIELD_BITS));
}

static Status half_prepare(Leaf *leaf) {
  assert(leaf->longest < 1 << FIELD_BITS);
  leaf->extra_work = leaf->extra_words = ((size_t)leaf->longest / 2 + 7) / 8;
  return STATUS_OK;
}

static Verdict palindrome_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)leaf;
  *state = (uint64_t)length << FIELD_BITS;
  return holds_if(length <= 1);
}

static Verdict palindrome_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)leaf;
  char *kept = (char *)(state + 1);
  int position = field_of(*state, 0);
  int mirror = field_of(*state, 1) - 1 - position;
  if (position < mirror) {
    kept[position] = input.symbol;
  } else if (position > mirror) {
    if (kept[mirror] != input.symbol)
      return VERDICT_FAILS;
    kept[mirror] = 0;
  }
  ++*state;
  return holds_if(mirror == 0);
}

const Automaton PALINDROME_AUTOMATON = {.traits = TELLS_ALL_APART,
                                        .prepare = half_prepare,
                                        .start = palindrome_start,
                                        .step = palindrome_step};

// The length divided by each of its prime factors, longest first. Any other period divides one.
static int find_periods(int length, int periods[MOST_PERIODS]) {
  int count = 0;
  for (int rest = length, factor = 2; rest > 1; factor++) {
    factor = factor * factor > rest ? rest : factor;
    if (rest % factor == 0)
      periods[count++] = length / factor;
    while (rest % factor == 0)
      rest /= factor;
  }
  return count;
}

static Verdict periodic_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)leaf;
  int count = find_periods(length, (int[MOST_PERIODS]){0});
  *state = (low_bits(count) << FIELD_BITS | (uint64_t)length) << FIELD_BITS;
  return fails_if(!count);
}

static Verdict periodic_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)leaf;
  char *kept = (char *)(state + 1);
  int position = field_of(*state, 0);
  int length = field_of(*state, 1);
  int periods[MOST_PERIODS] = {0};
  find_periods(length, periods);
  uint64_t possible = (uint64_t)field_of(*state, 2);
  int block = periods[lowest_bit(possible)];
  if (position < block)
    kept[position] = input.symbol;
  for (uint64_t rest = possible; rest; rest &= rest - 1)
    if (kept[position % periods[lowest_bit(rest)]] != input.symbol)
      possible &= ~bit(lowest_bit(rest));
  if (!possible)
    return VERDICT_FAILS;
  for (int i = periods[lowest_bit(possible)]; i < block; i++)
    kept[i] = 0;
  block = periods[lowest_bit(possible)];
  if (count_bits(possible) == 1 && position >= length - block)
    kept[position % block] = 0;
  *state = (possible << 2 * FIELD_BITS | (*state & low_bits(2 * FIELD_BITS))) + 1;
  return holds_if(position + 1 == length);
}

const Automaton PERIODIC_AUTOMATON = {.traits = TELLS_ALL_APART,
                                      .prepare = half_prepare,
                                      .start = periodic_start,
                                      .step = periodic_step};
