// A numeric range as a rule. It stays open only while the code runs along a bound's own digits.
#include "solvers/rules/automaton.h"

// The state is these flags, plus the position times NEXT_POSITION.
enum { ALONG_MIN = 1, ALONG_MAX = 2, NO_ZERO_FIRST = 4, NEXT_POSITION = 8 };

static Verdict range_start(const Leaf *leaf, uint64_t *state, int length) {
  const RangeRule *range = &leaf->rule->range;
  if ((size_t)length < range->min.size || (size_t)length > range->max.size)
    return VERDICT_FAILS;
  *state = ((size_t)length == range->min.size ? ALONG_MIN : NO_ZERO_FIRST) |
           ((size_t)length == range->max.size ? ALONG_MAX : 0);
  return VERDICT_OPEN;
}

// True if the bound cannot stop a code after `position`: all zeros for min, all nines for max.
static bool slack_after(Text bound, size_t position, char digit) {
  size_t at = position + 1;
  while (at < bound.size && bound.data[at] == digit)
    at++;
  return at >= bound.size;
}

static Verdict range_step(const Leaf *leaf, uint64_t *state, Input input) {
  const RangeRule *range = &leaf->rule->range;
  size_t position = (size_t)(*state / NEXT_POSITION);
  int lowest = *state & ALONG_MIN ? range->min.data[position] : *state & NO_ZERO_FIRST ? '1' : '0';
  int highest = *state & ALONG_MAX ? range->max.data[position] : '9';
  if (input.symbol < lowest || input.symbol > highest)
    return VERDICT_FAILS;
  uint64_t along = *state & (ALONG_MIN | ALONG_MAX);
  if ((along & ALONG_MIN) && (input.symbol > lowest || slack_after(range->min, position, '0')))
    along ^= ALONG_MIN;
  if ((along & ALONG_MAX) && (input.symbol < highest || slack_after(range->max, position, '9')))
    along ^= ALONG_MAX;
  *state = (position + 1) * NEXT_POSITION + along;
  return holds_if(!along);
}

static Status range_prepare(Leaf *leaf) {
  leaf->extra_work = leaf->rule->range.max.size / 8; // slack_after(), for one digit in ten
  return STATUS_OK;
}

const Automaton RANGE_AUTOMATON = {
    .traits = TELLS_ALL_APART, .prepare = range_prepare, .start = range_start, .step = range_step};
