// Rules about a symbol and the one before it.
#include "solvers/rules/automaton.h"

static Verdict order_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)state;
  Order order = leaf->rule->order;
  bool strict = order == ORDER_INCREASING || order == ORDER_DECREASING;
  return fails_if(strict && length > leaf->alphabet->size);
}

static Verdict order_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)state;
  Order order = leaf->rule->order;
  int rise = input.symbol - input.previous;
  bool in_order = order == ORDER_NON_DECREASING   ? rise >= 0
                  : order == ORDER_INCREASING     ? rise > 0
                  : order == ORDER_NON_INCREASING ? rise <= 0
                                                  : rise < 0;
  return fails_if(input.previous && !in_order);
}

const Automaton ORDER_AUTOMATON = {
    .traits = USES_PREVIOUS | TELLS_ALL_APART, .start = order_start, .step = order_step};

// The state is the length of the current run, up to one more than would do.
static bool run_accept(const Leaf *leaf, const uint64_t *run) {
  return *run > 0 && bounds_hold(leaf->rule->bounds, (int64_t)*run);
}

static Verdict run_step(const Leaf *leaf, uint64_t *run, Input input) {
  Bounds bounds = leaf->rule->bounds;
  if (input.symbol != input.previous) {
    if (run_accept(leaf, run))
      return VERDICT_HOLDS;
    *run = 0;
  }
  *run += (int64_t)*run <= bounds.max;
  return holds_if(bounds.max >= leaf->longest && run_accept(leaf, run));
}

static int64_t run_needs(const Leaf *leaf, const uint64_t *run) {
  return leaf->rule->bounds.min - (int64_t)*run;
}

const Automaton RUN_AUTOMATON = {
    .traits = USES_PREVIOUS, .step = run_step, .accept = run_accept, .needs = run_needs};

static Verdict max_run_start(const Leaf *leaf, uint64_t *run, int length) {
  (void)run;
  return holds_if(length <= leaf->rule->bounds.max);
}

static Verdict max_run_step(const Leaf *leaf, uint64_t *run, Input input) {
  *run = input.symbol == input.previous ? *run + 1 : 1;
  return fails_if((int64_t)*run > leaf->rule->bounds.max);
}

const Automaton MAX_RUN_AUTOMATON = {
    .traits = USES_PREVIOUS, .start = max_run_start, .step = max_run_step};

enum { NO_STEP = -1 };

// A number from 0 to 63 that names the step, if there is one and it is listed; else NO_STEP.
// A step other than 0 exists only between two digits, or two letters of one case.
static int listed_step(StepSet steps, bool wrap, char from, char to) {
  bool digits = is_digit(from) && is_digit(to);
  bool letters = is_letter(from) && is_letter(to) && (from >= 'a') == (to >= 'a');
  if (from != to && !digits && !letters)
    return NO_STEP;
  int step = digits && wrap ? (to - from + 10) % 10 : to - from + LONGEST_STEP;
  return (digits && wrap ? steps.wrapped : steps.plain) & bit(step) ? step : NO_STEP;
}

static Verdict steps_step(const Leaf *leaf, uint64_t *state, Input input) {
  (void)state;
  return fails_if(input.previous &&
                  listed_step(leaf->rule->steps, false, input.previous, input.symbol) == NO_STEP);
}

const Automaton STEPS_AUTOMATON = {.traits = USES_PREVIOUS | TELLS_ALL_APART, .step = steps_step};

// The state is the current step, plus ONE_STEP for each time in a row that it has been taken.
enum { ONE_STEP = 64 };

static Verdict sequence_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)state;
  return fails_if(length < MAX(leaf->rule->span, 2));
}

static Verdict sequence_step(const Leaf *leaf, uint64_t *state, Input input) {
  const Rule *rule = leaf->rule;
  if (!input.previous)
    return VERDICT_OPEN;
  int step = listed_step(rule->steps, rule->wrap, input.previous, input.symbol);
  bool goes_on = *state && (int)(*state % ONE_STEP) == step;
  if (rule->span == SEQUENCE_WHOLE && (step == NO_STEP || (*state && !goes_on)))
    return VERDICT_FAILS;
  if (goes_on && rule->span != SEQUENCE_WHOLE)
    *state += ONE_STEP;
  else
    *state = step == NO_STEP ? 0 : ONE_STEP + (uint64_t)step;
  return holds_if((int64_t)(*state / ONE_STEP) + 1 == rule->span);
}

static bool sequence_accept(const Leaf *leaf, const uint64_t *state) {
  (void)state;
  return leaf->rule->span == SEQUENCE_WHOLE;
}

const Automaton SEQUENCE_AUTOMATON = {.traits = USES_PREVIOUS | TELLS_ALL_APART,
                                      .start = sequence_start,
                                      .step = sequence_step,
                                      .accept = sequence_accept};
