// Arguments from rules in words: sums, and the lists of a trial.
#include <inttypes.h>
#include <stdlib.h>

#include "solvers/language/reasons/prose.h"

// "the code", "the first and last digits"
static void say_part(Prose *prose, uint64_t positions) {
  if (positions == low_bits(prose->puzzle->length)) {
    say(prose, "the code");
    return;
  }
  say(prose, "the ");
  say_positions(prose, positions, " and ");
  say(prose, " %s%s", prose->noun, plural(count_bits(positions)));
}

// "2A + B - C", or with `digits` "2 * 9 + 7 - 0". Returns what that comes to.
static int64_t say_terms(Prose *prose, const Relation *relation, uint64_t positions,
                         const uint8_t *digits) {
  int64_t total = 0;
  for (uint64_t rest = positions; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    int64_t weight = relation->weights[i];
    if (rest != positions || weight < 0)
      say(prose, rest == positions ? "-" : weight < 0 ? " - " : " + ");
    if (llabs(weight) > 1)
      say(prose, "%lld%s", llabs(weight), digits ? " * " : "");
    say(prose, "%c", digits ? '0' + digits[i] : 'A' + i);
    total += digits ? weight * digits[i] : 0;
  }
  return total;
}

static void say_relation(Prose *prose, const Relation *relation) {
  Bounds bounds = relation->bounds;
  say_terms(prose, relation, relation->positions, NULL);
  if (relation_is_equation(relation))
    say(prose, " = %" PRId64, bounds.min);
  else if (bounds.min == -UNBOUNDED)
    say(prose, " <= %" PRId64, bounds.max);
  else
    say(prose, " >= %" PRId64, bounds.min);
}

// How many of a rule's own weights are `weight`.
static int count_weights(const Relation *relation, int64_t weight) {
  int count = 0;
  for (int i = 0; i < RELATION_MAX_LENGTH && !relation->parents[0]; i++)
    count += relation->weights[i] == weight;
  return count;
}

static void say_in_letters(Prose *prose, const Relation *relation, const Relation *before) {
  bool has_parents_said = before && relations_are_twins(before, relation);
  if (!has_parents_said)
    say(prose, "with the code as %.*s, that is ", prose->puzzle->length, "ABCDEFGHIJKLMNOPQRST");
  if (relation->parents[0] && !has_parents_said) {
    say_relation(prose, relation->parents[0]);
    say(prose, " and ");
    say_relation(prose, relation->parents[1]);
    say_stop(prose);
  }
  if (relation->parents[0])
    say(prose, "eliminating %c gives ", 'A' + relation->eliminated);
  say_relation(prose, relation);
  say_stop(prose);
}

// Of all that the premises say, only the end of each digit's range matters.
static void say_ends(Prose *prose, const Reason *reason, uint64_t positions) {
  const Puzzle *puzzle = prose->puzzle;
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
  say_premises(prose, &bare);
}

static void say_bound(Prose *prose, const Reason *reason, bool is_plain_sum) {
  const Relation *relation = reason->relation;
  bool is_greatest = reason->kind == REASON_GREATEST_SUM;
  say_ends(prose, reason, reason->positions);
  if (!is_plain_sum)
    say(prose, "the left side is ");
  else if (reason->positions == low_bits(prose->puzzle->length))
    say(prose, "the digits add up to ");
  else
    say(prose, "those digits add up to ");
  say(prose, is_greatest ? "at most " : "at least ");
  int64_t total = say_terms(prose, relation, reason->positions, reason->supply);
  int64_t spare = is_greatest ? total - relation->bounds.min : relation->bounds.max - total;
  say(prose, " = %" PRId64, total);
  if (spare < 0)
    say(prose, ", which is too %s", is_greatest ? "little" : "much");
  else if (spare)
    say(prose, ". That leaves only %" PRId64 " to spare", spare);
  else
    say(prose, ". That leaves nothing to spare");
  say_conclusion(prose, reason);
}

static void say_remainder(Prose *prose, const Reason *reason) {
  if (reason->shared) {
    say_premises(prose, reason);
    say_terms(prose, reason->relation, reason->shared, NULL);
    if (reason->modulus == 2)
      say(prose, reason->amount ? " is odd" : " is even");
    else if (reason->amount || !reason->modulus)
      say(prose, " is %d%s", reason->amount, reason->modulus ? " more than" : "");
    if (reason->modulus > 2)
      say(prose, "%s a multiple of %d", reason->amount ? "" : " is", reason->modulus);
  }
  if (!reason->facts.count) {
    say_stop(prose);
    if (!reason->shared)
      say_premises(prose, reason);
    say(prose, "no digit left for %c fits", 'A' + lowest_bit(reason->positions & ~reason->shared));
  }
  say_conclusion(prose, reason);
}

void say_sum(Prose *prose, const Reason *reason, const Reason *before) {
  const Relation *relation = reason->relation;
  int terms = count_bits(relation->positions);
  bool is_bound = reason->kind != REASON_REMAINDER;
  bool is_plain_sum = is_bound && count_weights(relation, 1) == terms;
  // It takes no arithmetic to set one digit against another, or to add up zeros.
  if ((is_bound && terms == 2 && count_weights(relation, 1) && count_weights(relation, -1)) ||
      (is_plain_sum && reason->kind == REASON_LEAST_SUM && !reason->premises.count &&
       !reason->supply[lowest_bit(reason->positions)])) {
    const Fact *only = reason->facts.count == 1 ? reason->facts.at : NULL;
    bool is_one_sided = only && count_bits(only->symbols) > 2;
    say_ends(prose, reason, reason->positions & ~(is_one_sided ? bit(only->position) : 0));
    say(prose, reason->facts.count ? "it follows that " : "that cannot be");
    say_facts(prose, reason->facts);
    return;
  }
  bool is_in_letters = before && before->relation == relation &&
                       (before->kind == REASON_REMAINDER || count_weights(relation, 1) != terms);
  if (!is_plain_sum && !is_in_letters)
    say_in_letters(prose, relation, before ? before->relation : NULL);
  if (is_bound)
    say_bound(prose, reason, is_plain_sum);
  else
    say_remainder(prose, reason);
}

static void say_stage(Prose *prose, const Stage *stage, const Stage *before) {
  if (before && before->positions == stage->positions) {
    say(prose, "that leaves ");
  } else {
    if (before ? prose->opens_sentence : prose->has_dictionary)
      say(prose, before ? "then " : "of the listed words ");
    say_part(prose, stage->positions);
    say(prose, " can only be ");
  }
  for (int i = 0; i < stage->way_count; i++) {
    say_separator(prose, i, stage->way_count, " or ");
    say_code(prose, &stage->ways[i], stage->positions);
  }
}

// What is known of a position waits for the first stage that has it, unless repeats or a symbol
// that must be somewhere tie the positions together.
static void say_stage_premises(Prose *prose, const Reason *trial, const Stage *stage) {
  const Fact *end = trial->premises.at + trial->premises.count;
  bool is_first = stage == trial->stages.at;
  bool are_tied = trial->needs_distinct;
  for (const Fact *fact = trial->premises.at; fact < end; fact++)
    are_tied |= fact->kind == FACT_IN ||
                (fact->kind >= FACT_AT && !(trial->positions & bit(fact->position)));
  uint64_t added = stage->positions & ~(is_first ? 0 : stage[-1].positions);
  Fact facts[MAX_FACTS];
  Reason part = *trial;
  part.needs_distinct &= is_first;
  part.premises = (FactList){.at = facts};
  for (const Fact *fact = trial->premises.at; fact < end; fact++)
    if (are_tied || fact->kind < FACT_AT ? is_first : (added & bit(fact->position)) != 0)
      facts[part.premises.count++] = *fact;
  say_premises(prose, &part);
}

void say_trial(Prose *prose, const Reason *reason, bool is_quoted) {
  Knowledge known = knowledge_of(prose->puzzle, reason->premises);
  int unknowns = 0;
  for (uint64_t rest = reason->positions; rest; rest &= rest - 1)
    unknowns += !domain_is_fixed(known.positions[lowest_bit(rest)]);
  const Stage *first = reason->stages.at;
  const Stage *last = first + reason->stages.count - 1;
  for (const Stage *stage = first; stage <= last; stage++) {
    int done = stage > first ? stage[-1].cited_count : 0;
    if (!is_quoted && stage->cited_count) {
      if (stage == last && !reason->facts.count)
        say(prose, "but ");
      say_constraints(prose, (IndexList){reason->cited.at + done, stage->cited_count - done});
    }
    say_stop(prose);
    say_stage_premises(prose, reason, stage);
    // A list of one digit's values would only say the conclusion twice.
    bool is_direct =
        first == last && !prose->has_dictionary &&
        (count_bits(reason->positions) == 1 || (unknowns < 2 && stage->way_count == 1));
    if (stage->way_count && !is_direct) {
      say_stage(prose, stage, stage > first ? stage - 1 : NULL);
      say_stop(prose);
    } else if (stage == last && reason->facts.count) {
      say(prose, is_direct               ? "it follows that "
                 : prose->has_dictionary ? "a listed word fits only if "
                                         : "that works only if ");
      say_facts(prose, reason->facts);
      return;
    } else {
      say(prose, stage > first           ? "none of those fits"
                 : prose->has_dictionary ? "no listed word fits"
                                         : "that cannot be");
      say_stop(prose);
    }
  }
  say_conclusion(prose, reason);
}
