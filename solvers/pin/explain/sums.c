#include "solvers/pin/explain/sums.h"

#include <stdlib.h>

static Reason *begin(Trail *trail, ReasonKind kind, const Relation *relation) {
  int cited[] = {relation->cited[0], relation->cited[1]};
  int count = relation->parents[0] && cited[0] != cited[1] ? 2 : 1;
  Reason *reason = trail_begin(trail, kind, (IndexList){cited, count});
  reason->relation = relation;
  reason->positions = relation->positions;
  reason->is_steep = kind == REASON_REMAINDER || !relation_compares_two(relation);
  return reason;
}

// The step may stop short of the whole fact, and yet take a part of it.
static void offer_only(Trail *trail, int position, uint64_t symbols) {
  trail_offer(trail, FACT_AT, position, symbols);
  trail_offer(trail, FACT_NOT_AT, position, trail->now.known.positions[position] & ~symbols);
}

static Bounds values_at(const Trail *trail, int position) {
  Bounds values = {9, 0};
  for (uint64_t rest = trail->now.known.positions[position]; rest; rest &= rest - 1) {
    int value = symbol_value(trail->puzzle, lowest_bit(rest));
    values = (Bounds){MIN(values.min, value), MAX(values.max, value)};
  }
  return values;
}

// With each digit at the end that suits the sum, there is only so much to spare.
static bool bound_the_sum(Trail *trail, const Relation *relation, ReasonKind kind,
                          bool only_to_fail) {
  int64_t sign = kind == REASON_GREATEST_SUM ? 1 : -1;
  int64_t spare = sign > 0 ? -relation->bounds.min : relation->bounds.max;
  if (spare == UNBOUNDED)
    return false;
  Reason *reason = begin(trail, kind, relation);
  for (uint64_t rest = relation->positions; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    Bounds values = values_at(trail, i);
    reason->supply[i] = (uint8_t)(sign * relation->weights[i] > 0 ? values.max : values.min);
    spare += sign * relation->weights[i] * reason->supply[i];
  }
  uint64_t beyond[RELATION_MAX_LENGTH];
  for (uint64_t rest = relation->positions; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    int64_t end = reason->supply[i];
    int64_t reach = spare / llabs(relation->weights[i]);
    bool is_top = sign * relation->weights[i] > 0;
    beyond[i] = symbols_valued(trail->puzzle, is_top ? end + 1 : 0, is_top ? 9 : end - 1);
    uint64_t near = symbols_valued(trail->puzzle, end - reach, end + reach);
    if (spare >= 0 && !only_to_fail)
      offer_only(trail, i, reach < 2 ? near & ~beyond[i] : near | beyond[i]);
  }
  if (spare >= 0 && !trail->news_count)
    return false;
  for (uint64_t rest = relation->positions; rest; rest &= rest - 1)
    trail_rely_on(trail, FACT_NOT_AT, lowest_bit(rest), beyond[lowest_bit(rest)]);
  return trail_commit(trail);
}

// The other terms of an equation may change only by multiples of some number, or not at all.
static bool take_the_remainder(Trail *trail, const Relation *equation, int position) {
  const uint64_t *known = trail->now.known.positions;
  uint64_t others = equation->positions & ~bit(position);
  int64_t modulus = 0;
  int64_t total = 0;
  for (uint64_t rest = others; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    int64_t least = values_at(trail, i).min;
    total += equation->weights[i] * least;
    for (uint64_t left = known[i]; left; left &= left - 1)
      modulus = greatest_common_divisor(
          modulus, equation->weights[i] * (symbol_value(trail->puzzle, lowest_bit(left)) - least));
  }
  Reason *reason = begin(trail, REASON_REMAINDER, equation);
  reason->shared = others;
  reason->modulus = (int)modulus;
  reason->amount = (int)(modulus ? (total % modulus + modulus) % modulus : total);
  uint64_t fitting = 0;
  for (int symbol = 0; symbol < trail->space->symbols; symbol++) {
    int64_t excess = total + equation->weights[position] * symbol_value(trail->puzzle, symbol) -
                     equation->bounds.min;
    fitting |= (modulus ? excess % modulus : excess) ? 0 : bit(symbol);
  }
  if (fitting & known[position])
    offer_only(trail, position, fitting);
  else
    trail_rely_on(trail, FACT_NOT_AT, position, fitting);
  if (fitting & known[position] && !trail->news_count)
    return false;
  for (uint64_t rest = others; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    if (!modulus || equation->weights[i] % modulus)
      trail_rely_on(trail, FACT_NOT_AT, i, low_bits(trail->space->symbols) & ~known[i]);
  }
  return trail_commit(trail);
}

static bool weigh(Trail *trail, const Relation *relation) {
  trail->effort--;
  budget_spend(trail->space->budget, 1000);
  uint64_t open = relation->positions & ~trail->now.placed;
  // A rule's own equation in one or two unknowns is plainer to solve by trial.
  bool is_plain = !relation->parents[0] && count_bits(open) < 2 + relation_is_equation(relation);
  if (is_plain && count_bits(open) < 2)
    return false;
  for (uint64_t rest = relation_is_equation(relation) && !is_plain ? open : 0; rest;
       rest &= rest - 1)
    if (take_the_remainder(trail, relation, lowest_bit(rest)))
      return true;
  return bound_the_sum(trail, relation, REASON_GREATEST_SUM, is_plain) ||
         bound_the_sum(trail, relation, REASON_LEAST_SUM, is_plain);
}

bool weigh_sums(Trail *trail, int rule) {
  for (int i = 0; i < trail->relations.count; i++) {
    const Relation *relation = &trail->relations.at[i];
    if (rule == (relation->parents[0] ? TWO_EQUATIONS : *relation->cited) && weigh(trail, relation))
      return true;
  }
  return false;
}
