// Rules about which symbols a code holds, and how often.
#include "solvers/rules/automaton.h"

// For a state that counts upwards, by at most one a step, and can reach at most `most`.
static Verdict judge_count(Bounds bounds, int64_t count, int64_t most) {
  if (count > bounds.max || most < bounds.min)
    return VERDICT_FAILS;
  return holds_if(count >= bounds.min && most <= bounds.max);
}

static bool count_accept(const Leaf *leaf, const uint64_t *count) {
  return bounds_hold(leaf->rule->bounds, (int64_t)*count);
}

static int64_t count_needs(const Leaf *leaf, const uint64_t *count) {
  return leaf->rule->bounds.min - (int64_t)*count;
}

static Status members_prepare(Leaf *leaf) {
  leaf->members = symbols_of(leaf->rule->symbols);
  return budget_spend(leaf->budget, strlen(leaf->rule->symbols));
}

static Verdict count_start(const Leaf *leaf, uint64_t *count, int length) {
  (void)count;
  return judge_count(leaf->rule->bounds, 0, length);
}

static Verdict count_step(const Leaf *leaf, uint64_t *count, Input input) {
  *count += (leaf->members & symbol_bit(input.symbol)) != 0;
  return judge_count(leaf->rule->bounds, (int64_t)*count, leaf->longest);
}

static Verdict count_narrow(const Leaf *leaf, Domains *domains, size_t *work) {
  *work += (size_t)leaf->alphabet->size;
  uint64_t members[DOMAINS_MAX_LENGTH] = {0};
  for (int symbol = 0; symbol < leaf->alphabet->size; symbol++)
    *members |= leaf->members & symbol_bit(leaf->alphabet->symbols[symbol]) ? bit(symbol) : 0;
  for (int position = 1; position < leaf->longest; position++)
    members[position] = *members;
  return domains_narrow_count(domains->at, leaf->longest, members, leaf->rule->bounds);
}

static Status count_prepare(Leaf *leaf) {
  leaf->narrow = count_narrow;
  return members_prepare(leaf);
}

const Automaton COUNT_AUTOMATON = {.prepare = count_prepare,
                                   .start = count_start,
                                   .step = count_step,
                                   .accept = count_accept,
                                   .needs = count_needs};

static Status distinct_prepare(Leaf *leaf) {
  leaf->tally_cap = 1;
  return STATUS_OK;
}

static Verdict distinct_start(const Leaf *leaf, uint64_t *count, int length) {
  (void)count;
  return judge_count(leaf->rule->bounds, 0, MIN(length, leaf->alphabet->size));
}

static Verdict distinct_step(const Leaf *leaf, uint64_t *count, Input input) {
  *count += !input.seen;
  return judge_count(leaf->rule->bounds, (int64_t)*count, MIN(leaf->longest, leaf->alphabet->size));
}

const Automaton DISTINCT_AUTOMATON = {.traits = USES_TALLY,
                                      .prepare = distinct_prepare,
                                      .start = distinct_start,
                                      .step = distinct_step,
                                      .accept = count_accept,
                                      .needs = count_needs};

static Status max_repeats_prepare(Leaf *leaf) {
  int64_t most = leaf->rule->bounds.max;
  leaf->tally_cap = most < leaf->longest ? (int)most : 0;
  return STATUS_OK;
}

static Verdict max_repeats_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)state;
  int64_t most = leaf->rule->bounds.max;
  return length <= most ? VERDICT_HOLDS : fails_if(length > most * leaf->alphabet->size);
}

static Verdict max_repeats_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)state;
  return fails_if(input.seen >= leaf->rule->bounds.max);
}

const Automaton MAX_REPEATS_AUTOMATON = {.traits = USES_TALLY,
                                         .prepare = max_repeats_prepare,
                                         .start = max_repeats_start,
                                         .step = max_repeats_step};

// The state is the number of symbols before the one that counts.
static Verdict at_start(const Leaf *leaf, uint64_t *before, int length) {
  int64_t position = leaf->rule->position + (leaf->rule->position < 0 ? length : 0);
  if (position < 0 || position >= length)
    return VERDICT_FAILS;
  *before = (uint64_t)position;
  return VERDICT_OPEN;
}

static Verdict at_step(const Leaf *leaf, uint64_t *before, Input input) {
  if (!*before)
    return leaf->members & symbol_bit(input.symbol) ? VERDICT_HOLDS : VERDICT_FAILS;
  --*before;
  return VERDICT_OPEN;
}

const Automaton AT_AUTOMATON = {.prepare = members_prepare, .start = at_start, .step = at_step};
