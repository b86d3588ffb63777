
#include "solvers/rules/machine.h"

static const Automaton *const AUTOMATA[] = {
    [RULE_ORDER] = &ORDER_AUTOMATON,
    [RULE_RUN] = &RUN_AUTOMATON,
    [RULE_MAX_RUN] = &MAX_RUN_AUTOMATON,
    [RULE_STEPS] = &STEPS_AUTOMATON,
    [RULE_SEQUENCE] = &SEQUENCE_AUTOMATON,
    [RULE_DISTINCT] = &DISTINCT_AUTOMATON,
    [RULE_MAX_REPEATS] = &MAX_REPEATS_AUTOMATON,
    [RULE_COUNT] = &COUNT_AUTOMATON,
    [RULE_SUM] = &SUM_AUTOMATON,
    [RULE_WINDOW_SUM] = &WINDOW_AUTOMATON,
    [RULE_BALANCED] = &BALANCED_AUTOMATON,
    [RULE_MULTIPLE_OF] = &MULTIPLE_OF_AUTOMATON,
    [RULE_WHERE] = &WHERE_AUTOMATON,
    [RULE_AT] = &AT_AUTOMATON,
    [RULE_ONE_OF] = &ONE_OF_AUTOMATON,
    [RULE_STARTS_WITH] = &STARTS_WITH_AUTOMATON,
    [RULE_ENDS_WITH] = &ENDS_WITH_AUTOMATON,
    [RULE_CONTAINS] = &CONTAINS_AUTOMATON,
    [RULE_PALINDROME] = &PALINDROME_AUTOMATON,
    [RULE_PERIODIC] = &PERIODIC_AUTOMATON,
    [RULE_CHECK_DIGIT] = &CHECK_DIGIT_AUTOMATON,
    [RULE_RANGE] = &RANGE_AUTOMATON,
    [RULE_NFA] = &NFA_AUTOMATON,
    [RULE_NEAR] = &NEAR_AUTOMATON,
    [RULE_SLIPS] = &SLIPS_AUTOMATON,
};

static const Automaton *automaton_of(const Rule *rule) {
  if (rule->kind == RULE_CHECK_DIGIT && check_has_form(rule->check))
    return rule->check == CHECK_IBAN ? &IBAN_AUTOMATON : &ISBN10_AUTOMATON;
  return AUTOMATA[rule->kind];
}

enum { WORK_PER_NODE = 6 };

static size_t count_nodes(RuleList rules) {
  size_t count = 0;
  for (size_t i = 0; i < rules.count; i++)
    count += (rules.items[i].kind != RULE_NOT) + count_nodes(rules.items[i].children);
  return count;
}

// Parts `members` from the rest of their classes, and gives each of `particular` its own.
static void refine_classes(Machine *machine, SymbolSet members, SymbolSet particular) {
  if (!members && !particular)
    return;
  int first[ALPHABET_MAX][2]; // by old class and membership
  memset(first, -1, sizeof first);
  for (int symbol = 0; symbol < machine->alphabet->size; symbol++) {
    SymbolSet self = symbol_bit(machine->alphabet->symbols[symbol]);
    int *leader = &first[machine->class_of[symbol]][(members & self) != 0];
    if (*leader < 0 && !(particular & self))
      *leader = symbol;
    machine->class_of[symbol] = (uint8_t)(particular & self ? symbol : *leader);
  }
}

static void add_to_state(Machine *machine, MachineNode *node) {
  node->word = machine->state_words;
  refine_classes(machine, node->leaf.members, node->leaf.particular);
  for (size_t i = 0; i < node->leaf.class_count; i++)
    refine_classes(machine, node->leaf.classes[i], 0);
  machine->traits |= node->automaton ? node->automaton->traits : 0;
  machine->state_words += 1 + node->leaf.extra_words;
  machine->step_work += WORK_PER_NODE + node->leaf.extra_work;
  machine->tally_cap = MAX(machine->tally_cap, node->leaf.tally_cap);
}

static void add_tally_to_state(Machine *machine) {
  assert(machine->tally_cap <= UINT16_MAX);
  machine->tally_at = machine->state_words;
  if (machine->tally_cap)
    machine->state_words += ((size_t)machine->alphabet->size + 3) / 4;
  machine->step_work += WORK_PER_NODE + machine->state_words;
}

static Status add_tree(Budget *budget, Machine *machine, const Rule *rule, int longest) {
  bool negated = false;
  for (; rule->kind == RULE_NOT; rule = rule->children.items)
    negated = !negated;
  MachineNode *node = &machine->nodes[machine->node_count++];
  *node = (MachineNode){
      .automaton = automaton_of(rule),
      .is_any = rule->kind == RULE_ANY,
      .negated = negated,
      .leaf = {budget, rule, machine->alphabet, .longest = longest},
  };
  if (node->automaton && node->automaton->prepare)
    TRY(node->automaton->prepare(&node->leaf));
  add_to_state(machine, node);
  for (size_t i = 0; i < rule->children.count; i++)
    TRY(add_tree(budget, machine, &rule->children.items[i], longest));
  node->span = (size_t)(machine->nodes + machine->node_count - node);
  node->words = machine->state_words - node->word;
  return STATUS_OK;
}

Status machine_compile(Budget *budget, const Alphabet *alphabet, int longest, RuleList rules,
                       const Rule *extra, Machine *machine) {
  *machine = (Machine){.alphabet = alphabet, .state_words = 1};
  size_t node_count = count_nodes(rules) + count_nodes((RuleList){extra, extra != NULL});
  machine->nodes = budget_alloc_raw(budget, node_count, sizeof *machine->nodes);
  if (!machine->nodes)
    return budget->status;
  if (extra)
    TRY(add_tree(budget, machine, extra, longest));
  for (size_t i = 0; i < rules.count; i++)
    TRY(add_tree(budget, machine, &rules.items[i], longest));
  assert(machine->node_count == node_count);
  add_tally_to_state(machine);
  return STATUS_OK;
}

Status machine_compile_each(Budget *budget, const Alphabet *alphabet, int longest, RuleList rules,
                            Machine **machines) {
  *machines = budget_alloc_raw(budget, rules.count, sizeof **machines);
  TRY(budget->status);
  for (size_t i = 0; i < rules.count; i++)
    TRY(machine_compile(budget, alphabet, longest, (RuleList){&rules.items[i], 1}, NULL,
                        *machines + i));
  return STATUS_OK;
}

Status machine_join(Budget *budget, const Machine *parts, size_t count, Machine *product) {
  *product = (Machine){.alphabet = parts->alphabet, .state_words = 1};
  size_t node_count = 0;
  for (size_t i = 0; i < count; i++)
    node_count += parts[i].node_count;
  product->nodes = budget_alloc_raw(budget, node_count, sizeof *product->nodes);
  TRY(budget->status);
  FOR_EACH (const Machine, part, parts, count)
    for (size_t i = 0; i < part->node_count; i++) {
      product->nodes[product->node_count] = part->nodes[i];
      add_to_state(product, &product->nodes[product->node_count++]);
    }
  add_tally_to_state(product);
  return STATUS_OK;
}

void machine_part_classes(Machine *machine) {
  SymbolSet apart = machine->traits & TELLS_ALL_APART ? SYMBOLS_PRINTABLE : 0;
  FOR_EACH (const MachineNode, node, machine->nodes, machine->node_count)
    apart |= node->leaf.named;
  refine_classes(machine, 0, apart);
}

uint64_t *machine_new_states(Budget *budget, const Machine *machine, size_t count) {
  return budget_alloc_raw(budget, count, machine->state_words * sizeof(uint64_t));
}
