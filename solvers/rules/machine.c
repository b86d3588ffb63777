
#include "solvers/rules/machine.h"

// The first word of a tree that is decided. Its other words are zero.
#define WORD_HOLDS UINT64_MAX
#define WORD_FAILS (UINT64_MAX - 1)

#define FOR_EACH_ROOT(node, machine)                                                      \
  for (const MachineNode *node = (machine)->nodes, *end = (node) + (machine)->node_count; \
       (node) < end; (node) += (node)->span)

#define FOR_EACH_CHILD(child, node)                                            \
  for (const MachineNode *child = (node) + 1; (child) < (node) + (node)->span; \
       (child) += (child)->span)

// One move of every open rule: a step, or the start of a code that is `length` long.
// It and the input go by value, in registers: in memory they stall each step.
typedef struct {
  uint64_t *state;
  bool starting;
  int length;
} Move;

static Verdict move_group(const MachineNode *node, Move move, Input input, unsigned *traits);

// Adds the traits of the rules that stay open to `traits`.
__attribute__((always_inline)) static inline Verdict move_tree(const MachineNode *node, Move move,
                                                               Input input, unsigned *traits) {
  uint64_t *words = move.state + node->word;
  if (*words >= WORD_FAILS)
    return *words == WORD_HOLDS ? VERDICT_HOLDS : VERDICT_FAILS;
  const Automaton *automaton = node->automaton;
  unsigned own_traits = automaton ? automaton->traits : 0;
  Verdict verdict = VERDICT_OPEN;
  if (!automaton)
    verdict = move_group(node, move, input, &own_traits);
  else if (!move.starting)
    verdict = automaton->step(&node->leaf, words, input);
  else if (automaton->start)
    verdict = automaton->start(&node->leaf, words, move.length);
  if (verdict == VERDICT_OPEN) {
    assert(*words <= INT64_MAX); // or it could pass for a verdict
    *traits |= own_traits;
    return verdict;
  }
  bool holds = (verdict == VERDICT_HOLDS) != node->negated;
  *words = holds ? WORD_HOLDS : WORD_FAILS;
  if (node->words > 1)
    memset(words + 1, 0, (node->words - 1) * sizeof *words);
  return holds ? VERDICT_HOLDS : VERDICT_FAILS;
}

static Verdict move_group(const MachineNode *node, Move move, Input input, unsigned *traits) {
  Verdict decisive = node->is_any ? VERDICT_HOLDS : VERDICT_FAILS;
  Verdict verdict = node->is_any ? VERDICT_FAILS : VERDICT_HOLDS;
  FOR_EACH_CHILD(child, node) {
    Verdict of_child = move_tree(child, move, input, traits);
    if (of_child == decisive)
      return decisive;
    if (of_child == VERDICT_OPEN)
      verdict = VERDICT_OPEN;
  }
  return verdict;
}

__attribute__((always_inline)) static inline bool move_all(const Machine *machine, Move move,
                                                           Input input) {
  unsigned traits = 0;
  FOR_EACH_ROOT(node, machine) {
    if (move_tree(node, move, input, &traits) == VERDICT_FAILS)
      return false;
  }
  move.state[0] = machine_header((char)(traits & USES_PREVIOUS ? input.symbol : 0), traits);
  return true;
}

bool machine_start(const Machine *machine, uint64_t *state, int length) {
  memset(state, 0, machine->state_words * sizeof *state);
  return move_all(machine, (Move){.state = state, .starting = true, .length = length}, (Input){0});
}

bool machine_step(const Machine *machine, const uint64_t *from, uint64_t *to, int symbol) {
  assert(symbol >= 0 && symbol < machine->alphabet->size);
  Input input = {machine->alphabet->symbols[symbol], machine_previous(from), 0};
  for (size_t i = 1, words = machine->state_words; i < words; i++) // the header is made anew
    to[i] = from[i];
  if (!machine->tally_cap)
    return move_all(machine, (Move){.state = to}, input);
  input.seen = machine_tally(machine, from, symbol);
  if (!move_all(machine, (Move){.state = to}, input))
    return false;
  if (machine_traits(to) & USES_TALLY)
    machine_add_tally(machine, to, symbol, input.seen < machine->tally_cap);
  else
    memset(to + machine->tally_at, 0, (machine->state_words - machine->tally_at) * sizeof *to);
  return true;
}

static bool tree_accepts(const MachineNode *node, const uint64_t *state) {
  const uint64_t *words = state + node->word;
  if (*words >= WORD_FAILS)
    return *words == WORD_HOLDS;
  if (node->automaton)
    return (!node->automaton->accept || node->automaton->accept(&node->leaf, words)) !=
           node->negated;
  FOR_EACH_CHILD(child, node) {
    if (tree_accepts(child, state) == node->is_any)
      return node->is_any != node->negated;
  }
  return node->is_any == node->negated;
}

bool machine_accepts(const Machine *machine, const uint64_t *state) {
  FOR_EACH_ROOT(node, machine) {
    if (!tree_accepts(node, state))
      return false;
  }
  return true;
}

static int64_t tree_needs(const MachineNode *node, const uint64_t *state) {
  const uint64_t *words = state + node->word;
  if (*words >= WORD_FAILS)
    return *words == WORD_HOLDS ? 0 : UNBOUNDED;
  if (node->negated)
    return 0;
  if (node->automaton)
    return node->automaton->needs ? node->automaton->needs(&node->leaf, words) : 0;
  int64_t needs = node->is_any ? UNBOUNDED : 0;
  FOR_EACH_CHILD(child, node) {
    int64_t of_child = tree_needs(child, state);
    needs = node->is_any ? MIN(needs, of_child) : MAX(needs, of_child);
  }
  return needs;
}

int64_t machine_needs(const Machine *machine, const uint64_t *state) {
  int64_t needs = 0;
  FOR_EACH_ROOT(node, machine) {
    int64_t of_node = tree_needs(node, state);
    needs = MAX(needs, of_node);
  }
  return needs;
}

SymbolSet machine_singles_out(const Machine *machine, const uint64_t *state) {
  SymbolSet named = 0;
  const MachineNode *end = machine->nodes + machine->node_count;
  for (const MachineNode *node = machine->nodes; node < end;) {
    bool decided = state[node->word] >= WORD_FAILS;
    if (!decided && node->automaton && node->automaton->singles_out)
      named |= node->automaton->singles_out(&node->leaf, state + node->word);
    node += decided ? node->span : 1;
  }
  return named;
}

SymbolSet machine_may_read(const Machine *machine, const uint64_t *state) {
  SymbolSet symbols = SYMBOLS_PRINTABLE;
  FOR_EACH_ROOT(node, machine) {
    bool must_hold = node->automaton && !node->negated && state[node->word] < WORD_FAILS;
    if (must_hold && node->automaton->may_read)
      symbols &= node->automaton->may_read(&node->leaf, state + node->word);
  }
  return symbols;
}

Status machine_test(Budget *budget, const Machine *machine, uint64_t *state, Text code,
                    bool *valid) {
  const MachineNode *root = machine->nodes;
  if (machine->node_count == 1 && root->leaf.test) {
    *valid = root->leaf.test(&root->leaf, code) != root->negated;
    return budget_spend(budget, machine->step_work + code.size);
  }
  bool alive = machine_start(machine, state, (int)code.size);
  for (size_t i = 0; alive && i < code.size; i++) {
    TRY(budget_spend(budget, machine->step_work));
    alive = machine_step(machine, state, state, alphabet_index(machine->alphabet, code.data[i]));
  }
  *valid = alive && machine_accepts(machine, state);
  return budget_spend(budget, machine->step_work);
}
