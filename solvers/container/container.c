#include "solvers/container/container.h"

#include "solvers/codes/count.h"
#include "solvers/rules/graph.h"

// Counts of codes this long fit in a word.
enum { SHORT_DIGITS = 19, BASE = 10 };

static const Rule PARTS[2][2] = {
    {{.kind = RULE_ORDER, .order = ORDER_NON_DECREASING},
     {.kind = RULE_RUN, .bounds = {2, UNBOUNDED}}},
    {{.kind = RULE_ORDER, .order = ORDER_NON_DECREASING}, {.kind = RULE_RUN, .bounds = {2, 2}}},
};

// A state of one part's machine, with every count that a short range can ask of it.
typedef struct State {
  const struct State *next[BASE]; // NULL where no code goes on
  bool accepts;
  // [n][d]: the valid endings of n + 1 digits whose first is below d.
  uint64_t below[SHORT_DIGITS][BASE + 1];
} State;

typedef struct {
  const State *start[SHORT_DIGITS + 1]; // by length
} Part;

struct Container {
  Part parts[2];
};

static uint64_t endings(const State *state, size_t digits) {
  return !state ? 0 : digits ? state->below[digits - 1][BASE] : state->accepts;
}

static void fill_counts(State *states, size_t count) {
  for (size_t left = 0; left < SHORT_DIGITS; left++)
    for (State *state = states; state < states + count; state++)
      for (int digit = 0; digit < BASE; digit++)
        state->below[left][digit + 1] =
            state->below[left][digit] + endings(state->next[digit], left);
}

static Status compile_part(Budget *budget, RuleList rules, Part *part) {
  Alphabet digits;
  alphabet_init(&digits, ALPHABET_DIGITS);
  Machine machine;
  Graph graph;
  uint32_t starts[SHORT_DIGITS + 1];
  TRY(machine_compile(budget, &digits, SHORT_DIGITS, rules, NULL, &machine));
  TRY(graph_init(&graph, budget, &machine, false));
  for (int length = 1; length <= SHORT_DIGITS; length++)
    TRY(graph_start(&graph, length, &starts[length]));
  for (uint32_t vertex = 0; vertex < graph.states.count; vertex++)
    TRY(graph_expand(&graph, vertex));

  State *states = budget_alloc(budget, graph.states.count, sizeof *states);
  TRY(budget->status);
  for (uint32_t vertex = 0; vertex < graph.states.count; vertex++) {
    uint32_t targets[ALPHABET_MAX];
    graph_row(&graph, vertex, targets);
    for (int digit = 0; digit < BASE; digit++)
      states[vertex].next[digit] = targets[digit] == GRAPH_DEAD ? NULL : &states[targets[digit]];
    states[vertex].accepts = graph_accepts(&graph, vertex);
  }
  for (int length = 1; length <= SHORT_DIGITS; length++)
    part->start[length] = starts[length] == GRAPH_DEAD ? NULL : &states[starts[length]];
  fill_counts(states, graph.states.count);
  graph_free(&graph);
  return STATUS_OK;
}

Status container_compile(Budget *budget, const Container **container) {
  Container *compiled = budget_alloc(budget, 1, sizeof *compiled);
  TRY(budget->status);
  for (size_t i = 0; i < COUNT_OF(PARTS); i++)
    TRY(compile_part(budget, (RuleList){PARTS[i], COUNT_OF(PARTS[i])}, &compiled->parts[i]));
  *container = compiled;
  return STATUS_OK;
}

// Valid codes as wide as `bound` and below it, leading zeros and all.
static uint64_t count_below(const Part *part, Text bound, bool bound_too) {
  const State *state = part->start[bound.size];
  uint64_t count = 0;
  for (size_t i = 0; state && i < bound.size; i++) {
    int digit = bound.data[i] - '0';
    count += state->below[bound.size - 1 - i][digit];
    state = state->next[digit];
  }
  return count + (bound_too ? endings(state, 0) : 0);
}

static uint64_t count_short(const Part *part, const RangeRule *range) {
  uint64_t count = count_below(part, range->max, true) - count_below(part, range->min, false);
  // Each further length adds the one before it, whole, and takes away its own leading zeros.
  for (size_t length = range->min.size + 1; length <= range->max.size; length++) {
    const State *start = part->start[length];
    count +=
        endings(part->start[length - 1], length - 1) - (start ? start->below[length - 1][1] : 0);
  }
  return count;
}

Status container_solve(Budget *budget, const Container *container, const Domain *domain,
                       BigInt parts[2]) {
  for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
    if (domain->longest <= SHORT_DIGITS)
      parts[i] = bigint_of_word(count_short(&container->parts[i], &domain->range));
    else
      TRY(codes_count(budget, domain, (RuleList){PARTS[i], COUNT_OF(PARTS[i])}, &parts[i]));
  }
  return STATUS_OK;
}
