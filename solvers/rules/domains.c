#include "solvers/rules/domains.h"

Verdict domains_narrow_count(uint64_t *domains, int length, const uint64_t *members, Bounds count) {
  int certain = 0;
  uint64_t open = 0; // positions that may go either way
  for (int position = 0; position < length; position++) {
    uint64_t inside = domains[position] & members[position];
    certain += inside == domains[position];
    open |= (uint64_t)(inside && inside != domains[position]) << position;
  }
  int possible = certain + count_bits(open);
  if (certain > count.max || possible < count.min || count.min > count.max)
    return VERDICT_FAILS;
  if (certain >= count.min && possible <= count.max)
    return VERDICT_HOLDS;
  if (certain < count.max && possible > count.min)
    return VERDICT_OPEN;
  for (; open; open &= open - 1)
    domains[lowest_bit(open)] &=
        members[lowest_bit(open)] ^ (certain == count.max ? UINT64_MAX : 0);
  return VERDICT_HOLDS;
}
