// Arguments from a relation: the bounds and the remainders of a sum.
#include <inttypes.h>
#include <stdlib.h>

#include "solvers/language/write/key.h"

// "2A + B - C", or with `digits` "2 * 9 + 7 - 0". Returns what that comes to.
static int64_t print_terms(Buffer *out, const Relation *relation, uint64_t positions,
                           const uint8_t *digits) {
  int64_t total = 0;
  for (uint64_t rest = positions; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    int64_t weight = relation->weights[i];
    if (rest != positions || weight < 0)
      buffer_append(out, text_of(rest == positions ? "-" : weight < 0 ? " - " : " + "));
    if (llabs(weight) > 1)
      buffer_printf(out, "%lld%s", llabs(weight), digits ? " * " : "");
    buffer_printf(out, "%c", digits ? '0' + digits[i] : 'A' + i);
    total += digits ? weight * digits[i] : 0;
  }
  return total;
}

static Text formula_of(Writer *writer, const Relation *relation) {
  Bounds bounds = relation->bounds;
  Buffer out = buffer_growing(writer->arena.budget);
  print_terms(&out, relation, relation->positions, NULL);
  if (relation_is_equation(relation))
    buffer_printf(&out, " = %" PRId64, bounds.min);
  else if (bounds.min == -UNBOUNDED)
    buffer_printf(&out, " <= %" PRId64, bounds.max);
  else
    buffer_printf(&out, " >= %" PRId64, bounds.min);
  return buffer_text(out);
}

static void say_in_letters(Writer *writer, const Relation *relation, const Relation *before) {
  Argument letters =
      ARG("letters", ((Text){"ABCDEFGHIJKLMNOPQRST", (size_t)writer->puzzle->length}));
  Argument formula = ARG("formula", formula_of(writer, relation));
  if (!relation->parents[0]) {
    SAY(writer, "key.in_letters", letters, formula);
    return;
  }
  if (!before || !relations_are_twins(before, relation)) {
    Argument parents[] = {ITEM(formula_of(writer, relation->parents[0])),
                          ITEM(formula_of(writer, relation->parents[1]))};
    SAY(writer, "key.in_letters", letters, LIST("formula", "list.and", parents, 2));
  }
  int64_t first = relation->parents[0]->weights[relation->eliminated];
  int64_t second = relation->parents[1]->weights[relation->eliminated];
  SAY(writer,
      first == second    ? "key.subtracting"
      : first == -second ? "key.adding"
                         : "key.eliminating",
      ARG("letter", (char)('A' + relation->eliminated)), formula);
}

// Of all that the premises say, only the end of each digit's range matters.
static Argument ends_listed(Writer *writer, const Reason *reason, uint64_t positions) {
  const Puzzle *puzzle = writer->puzzle;
  Knowledge known = knowledge_of(puzzle, reason->premises);
  Fact ends[RELATION_MAX_LENGTH];
  Reason bare = {.premises.at = ends};
  for (uint64_t rest = positions; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    bool is_top = (reason->kind == REASON_GREATEST_SUM) == (reason->relation->weights[i] > 0);
    uint64_t range =
        symbols_valued(puzzle, is_top ? 0 : reason->supply[i], is_top ? reason->supply[i] : 9);
    if (range != low_bits(puzzle->alphabet.size))
      ends[bare.premises.count++] =
          (Fact){FACT_AT, i, domain_is_fixed(known.positions[i]) ? known.positions[i] : range};
  }
  return premises_listed(writer, &bare);
}

static void say_bound(Writer *writer, const Reason *reason, bool is_plain_sum) {
  enum { LEFT_SIDE, SOME_DIGITS, ALL_DIGITS };
  static const char *const IDS[][2] = {
      [LEFT_SIDE] = {"point.side_at_least", "point.side_at_most"},
      [SOME_DIGITS] = {"point.those_at_least", "point.those_at_most"},
      [ALL_DIGITS] = {"point.digits_at_least", "point.digits_at_most"}};
  const Relation *relation = reason->relation;
  bool is_greatest = reason->kind == REASON_GREATEST_SUM;
  bool has_all = reason->positions == low_bits(writer->puzzle->length);
  int summed = !is_plain_sum ? LEFT_SIDE : has_all ? ALL_DIGITS : SOME_DIGITS;
  Buffer sum = buffer_growing(writer->arena.budget);
  int64_t total = print_terms(&sum, relation, reason->positions, reason->supply);
  buffer_printf(&sum, " = %" PRId64, total);
  Argument premises = ends_listed(writer, reason, reason->positions);
  Message bound = MESSAGE(IDS[summed][is_greatest], ARG("sum", buffer_text(sum)));
  int64_t spare = is_greatest ? total - relation->bounds.min : relation->bounds.max - total;
  if (spare < 0) {
    argue(writer, premises,
          MESSAGE(is_greatest ? "point.too_little" : "point.too_much", ARG("point", bound)),
          reason->facts);
    return;
  }
  argue(writer, premises, bound, NO_FACTS);
  argue(writer, NO_PREMISES, MESSAGE(spare ? "point.spare" : "point.no_spare", ARG("count", spare)),
        reason->facts);
}

static const char *point_of_remainder(const Reason *reason) {
  if (!reason->modulus)
    return "point.comes_to";
  if (reason->modulus == 2)
    return reason->amount ? "point.odd" : "point.even";
  return reason->amount ? "point.remainder" : "point.multiple";
}

static void say_remainder(Writer *writer, const Reason *reason) {
  Argument premises = premises_listed(writer, reason);
  if (reason->shared) {
    Buffer sum = buffer_growing(writer->arena.budget);
    print_terms(&sum, reason->relation, reason->shared, NULL);
    argue(writer, premises,
          MESSAGE(point_of_remainder(reason), ARG("sum", buffer_text(sum)),
                  ARG("count", reason->amount), ARG("modulus", reason->modulus)),
          reason->facts);
  } else if (reason->facts.count) {
    SAY(writer, "key.hence", facts_listed(writer, "facts", reason->facts));
  }
  if (!reason->facts.count) {
    char letter = (char)('A' + lowest_bit(reason->positions & ~reason->shared));
    argue(writer, reason->shared ? NO_PREMISES : premises,
          MESSAGE("point.no_digit_fits", ARG("letter", letter)), NO_FACTS);
  }
}

void say_sum(Writer *writer, const Reason *reason, const Reason *before) {
  const Relation *relation = reason->relation;
  bool only_adds = !relation->parents[0];
  for (uint64_t rest = relation->positions; rest; rest &= rest - 1)
    only_adds &= relation->weights[lowest_bit(rest)] == 1;
  bool is_bound = reason->kind != REASON_REMAINDER;
  bool is_plain_sum = is_bound && only_adds;
  bool adds_zeros = is_plain_sum && reason->kind == REASON_LEAST_SUM && !reason->premises.count &&
                    !reason->supply[lowest_bit(reason->positions)];
  if (!reason->is_steep || adds_zeros) {
    const Fact *only = reason->facts.count == 1 ? reason->facts.at : NULL;
    uint64_t bounded = only && count_bits(only->symbols) > 2 ? bit(only->position) : 0;
    infer(writer, ends_listed(writer, reason, reason->positions & ~bounded), reason->facts);
    return;
  }
  bool is_in_letters =
      before && before->relation == relation && (before->kind == REASON_REMAINDER || !only_adds);
  if (!is_plain_sum && !is_in_letters)
    say_in_letters(writer, relation, before ? before->relation : NULL);
  if (is_bound)
    say_bound(writer, reason, is_plain_sum);
  else
    say_remainder(writer, reason);
}
