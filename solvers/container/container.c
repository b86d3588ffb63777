// A code whose digits never fall is fixed by how many copies it has of each, and the more it has of
// the low digits, the lower it is. So short codes are counted by formula: all of them, less those
// that lack the run which a part asks for. Long ones go to the rule engine.
#include "solvers/container/container.h"

#include "solvers/codes/count.h"

enum { SHORT_DIGITS = 19, BASE = 10 };
enum { ANY, NO_REPEAT, NO_PAIR };

// A count for each kind of code. None reaches C(29, 10).
typedef int32_t Counts __attribute__((vector_size(4 * sizeof(int32_t))));

// [d][n]: the endings of n digits, all of them d or higher.
typedef Counts Endings[BASE + 1][SHORT_DIGITS + 1];

// All ones for the kinds in which a digit may have this many copies.
static Counts may_have(size_t copies) {
  static const Counts BY_COPIES[] = {{-1, -1, -1}, {-1, -1, -1}, {-1, 0, 0}, {-1, 0, -1}};
  return BY_COPIES[MIN(copies, COUNT_OF(BY_COPIES) - 1)];
}

static void count_endings(Endings endings, size_t longest) {
  for (size_t n = 0; n <= longest; n++)
    endings[BASE][n] = n ? (Counts){0} : (Counts){1, 1, 1};
  for (int digit = BASE; digit-- > 0;) {
    const Counts *higher = endings[digit + 1];
    Counts after_three_or_more = {0};
    for (size_t n = 0; n <= longest; n++) {
      endings[digit][n] = higher[n] + (n >= 1 ? higher[n - 1] : (Counts){0});
      if (n < 2)
        continue;
      endings[digit][n] += (higher[n - 2] & may_have(2)) + (after_three_or_more & may_have(3));
      after_three_or_more += higher[n - 2];
    }
  }
}

// The codes as wide as `bound` and below it, leading zeros and all.
static Counts count_below(Endings endings, Text bound, bool bound_too) {
  size_t copies[BASE] = {0}; // in the first code from `bound` on whose digits never fall
  char last = '0';
  bool has_fallen = false;
  for (size_t i = 0; i < bound.size; i++) {
    has_fallen |= bound.data[i] < last;
    last = has_fallen ? last : bound.data[i];
    copies[last - '0']++;
  }
  Counts count = {0};
  Counts kinds = may_have(0);
  size_t left = bound.size;
  for (int digit = 0; left; left -= copies[digit++]) {
    Counts with_more = endings[digit][left];
    for (size_t fewer = 0; fewer <= copies[digit]; fewer++)
      with_more -= endings[digit + 1][left - fewer] & may_have(fewer);
    count += with_more & kinds;
    kinds &= may_have(copies[digit]);
  }
  return bound_too && !has_fallen ? count - kinds : count;
}

static void solve_short(const RangeRule *range, BigInt parts[2]) {
  Endings endings;
  count_endings(endings, range->max.size);
  Counts count = count_below(endings, range->max, true) - count_below(endings, range->min, false);
  // Each further length adds the one before it, whole, and takes away its own leading zeros.
  for (size_t length = range->min.size + 1; length <= range->max.size; length++)
    count += endings[0][length - 1] - (endings[0][length] - endings[1][length]);
  parts[0] = bigint_of_word((uint64_t)(count[ANY] - count[NO_REPEAT]));
  parts[1] = bigint_of_word((uint64_t)(count[ANY] - count[NO_PAIR]));
}

Status container_solve(Budget *budget, const Domain *domain, BigInt parts[2]) {
  static const Rule RISING = {RULE_ORDER, .order = ORDER_NON_DECREASING};
  if (domain->longest <= SHORT_DIGITS) {
    solve_short(&domain->range, parts);
    return STATUS_OK;
  }
  for (int part = 0; part < 2; part++) {
    Rule rules[] = {RISING, {RULE_RUN, .bounds = {2, part ? 2 : UNBOUNDED}}};
    TRY(codes_count(budget, domain, (RuleList){rules, COUNT_OF(rules)}, &parts[part]));
  }
  return STATUS_OK;
}
