// Rules that read symbols as digits. Any other symbol, which only a checked code can hold, fails.
#include "solvers/rules/automaton.h"

static int64_t top_digit(const Leaf *leaf) {
  int top = leaf->alphabet->symbols[leaf->alphabet->size - 1] - '0';
  return MAX(MIN(top, 9), 1);
}

static bool sum_fits(const Rule *rule, uint64_t sum) {
  return bounds_hold(rule->bounds, (int64_t)sum) && sum % (uint64_t)rule->modulus == 0;
}

static Verdict sum_step(const Leaf *leaf, uint64_t *sum, Input input) {
  const Rule *rule = leaf->rule;
  if (!is_digit(input.symbol))
    return VERDICT_FAILS;
  *sum += (uint64_t)(input.symbol - '0');
  if (rule->bounds.max < 9 * (int64_t)leaf->longest)
    return fails_if((int64_t)*sum > rule->bounds.max);
  // With no maximum in reach, only the remainder matters once the minimum is passed.
  while ((int64_t)*sum >= rule->bounds.min + rule->modulus)
    *sum -= (uint64_t)rule->modulus;
  return holds_if(rule->modulus == 1 && sum_fits(rule, *sum) && alphabet_is_digits(leaf->alphabet));
}

static bool sum_accept(const Leaf *leaf, const uint64_t *sum) {
  return sum_fits(leaf->rule, *sum);
}

static int64_t sum_needs(const Leaf *leaf, const uint64_t *sum) {
  return (leaf->rule->bounds.min - (int64_t)*sum + top_digit(leaf) - 1) / top_digit(leaf);
}

static int64_t digit_value(const Leaf *leaf, int symbol) {
  return leaf->alphabet->symbols[symbol] - '0';
}

static Bounds digit_bounds(const Leaf *leaf, uint64_t domain) {
  return (Bounds){digit_value(leaf, lowest_bit(domain)), digit_value(leaf, bit_width(domain) - 1)};
}

static Verdict sum_narrow(const Leaf *leaf, Domains *domains, size_t *work) {
  *work += (size_t)leaf->longest;
  Bounds wanted = leaf->rule->bounds;
  Bounds sum = {0, 0};
  for (int position = 0; position < leaf->longest; position++) {
    Bounds own = digit_bounds(leaf, domains->at[position]);
    sum = (Bounds){sum.min + own.min, sum.max + own.max};
  }
  // How far one digit may rise above its least, or fall below its greatest.
  int64_t rise = wanted.max - sum.min;
  int64_t fall = sum.max - wanted.min;
  for (int position = 0; position < leaf->longest && MIN(rise, fall) < 9; position++) {
    Bounds own = digit_bounds(leaf, domains->at[position]);
    for (uint64_t rest = domains->at[position]; rest; rest &= rest - 1) {
      int64_t digit = digit_value(leaf, lowest_bit(rest));
      if (digit - own.min > rise || own.max - digit > fall)
        domains->at[position] &= ~bit(lowest_bit(rest));
    }
    if (!domains->at[position])
      return VERDICT_FAILS;
  }
  return holds_if(sum.min >= wanted.min && sum.max <= wanted.max);
}

static Status sum_prepare(Leaf *leaf) {
  leaf->narrow = leaf->rule->modulus == 1 && alphabet_is_digits(leaf->alphabet) ? sum_narrow : NULL;
  return STATUS_OK;
}

const Automaton SUM_AUTOMATON = {.traits = TELLS_ALL_APART,
                                 .prepare = sum_prepare,
                                 .step = sum_step,
                                 .accept = sum_accept,
                                 .needs = sum_needs};

// The first word is the sum of the digits held, plus ONE_HELD for each. The other words hold those
// digits, the last window - 1, at four bits each with the newest lowest.
#define ONE_HELD (UINT64_C(1) << 32)
enum { DIGITS_PER_WORD = 16 };

static Status window_prepare(Leaf *leaf) {
  if (leaf->rule->span <= leaf->longest)
    leaf->extra_work = leaf->extra_words = ((size_t)leaf->rule->span - 1) / DIGITS_PER_WORD + 1;
  return STATUS_OK;
}

static Verdict window_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)state;
  return holds_if(length < leaf->rule->span);
}

static Verdict window_step(const Leaf *leaf, uint64_t *state, Input input) {
  if (!is_digit(input.symbol))
    return VERDICT_FAILS;
  uint64_t *digits = state + 1;
  uint64_t digit = (uint64_t)(input.symbol - '0');
  for (size_t i = leaf->extra_words; i-- > 0;)
    digits[i] = digits[i] << 4 | (i ? digits[i - 1] >> 60 : digit);
  *state += ONE_HELD + digit;
  uint64_t sum = *state % ONE_HELD;
  uint64_t window = (uint64_t)leaf->rule->span;
  if (*state / ONE_HELD < window)
    return fails_if((int64_t)sum > leaf->rule->bounds.max);

  uint64_t *oldest = &digits[(window - 1) / DIGITS_PER_WORD];
  int shift = (int)((window - 1) % DIGITS_PER_WORD) * 4;
  *state -= ONE_HELD + (*oldest >> shift);
  *oldest &= low_bits(shift);
  return fails_if(!sum_fits(leaf->rule, sum));
}

const Automaton WINDOW_AUTOMATON = {.traits = TELLS_ALL_APART,
                                    .prepare = window_prepare,
                                    .start = window_start,
                                    .step = window_step};

// The state's fields, each 20 bits: digits still to add, to skip and to subtract, and the balance.
enum { FIELD_BITS = 20 };
#define TO_SUBTRACT (UINT64_C(1) << FIELD_BITS)
#define TO_SKIP (TO_SUBTRACT << FIELD_BITS)
#define TO_ADD (TO_SKIP * 2)

static Verdict balanced_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)leaf;
  *state = (uint64_t)(length / 2) * (TO_ADD + TO_SUBTRACT) + (uint64_t)(length % 2) * TO_SKIP;
  return VERDICT_OPEN;
}

static Verdict balanced_step(const Leaf *leaf, uint64_t *state, Input input) {
  if (!is_digit(input.symbol))
    return VERDICT_FAILS;
  uint64_t digit = (uint64_t)(input.symbol - '0');
  if (*state >= TO_SKIP) {
    *state = *state >= TO_ADD ? *state - TO_ADD + digit : *state - TO_SKIP;
    return VERDICT_OPEN;
  }
  if (digit > *state % TO_SUBTRACT)
    return VERDICT_FAILS;
  *state -= TO_SUBTRACT + digit;
  return fails_if(*state % TO_SUBTRACT > *state / TO_SUBTRACT * (uint64_t)top_digit(leaf));
}

const Automaton BALANCED_AUTOMATON = {
    .traits = TELLS_ALL_APART, .start = balanced_start, .step = balanced_step};

static Verdict multiple_step(const Leaf *leaf, uint64_t *remainder, Input input) {
  if (!is_digit(input.symbol))
    return VERDICT_FAILS;
  *remainder = (*remainder * 10 + (uint64_t)(input.symbol - '0')) % (uint64_t)leaf->rule->modulus;
  return VERDICT_OPEN;
}

static bool multiple_accept(const Leaf *leaf, const uint64_t *remainder) {
  (void)leaf;
  return *remainder == 0;
}

const Automaton MULTIPLE_OF_AUTOMATON = {
    .traits = TELLS_ALL_APART, .step = multiple_step, .accept = multiple_accept};
