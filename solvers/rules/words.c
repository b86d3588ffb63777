// Rules about words. For a list of them, the state is a node of its trie.
#include "solvers/rules/trie.h"

static const TrieNode *node_of(const Leaf *leaf, uint64_t state) {
  return &((const Trie *)leaf->data)->nodes[(uint32_t)state];
}

static SymbolSet as_written(const Leaf *leaf, SymbolSet symbols) {
  return leaf->rule->ignore_case ? symbols_in_any_case(symbols) : symbols;
}

static Status prefixes_prepare(Leaf *leaf) {
  Trie *trie = leaf->data = budget_alloc_raw(leaf->budget, 1, sizeof *trie);
  if (!trie)
    return leaf->budget->status;
  TRY(trie_build(leaf, trie));
  leaf->named = as_written(leaf, trie->symbols);
  return STATUS_OK;
}

static Status suffixes_prepare(Leaf *leaf) {
  TRY(prefixes_prepare(leaf));
  Trie *trie = leaf->data;
  leaf->particular = leaf->named;
  leaf->extra_work = trie->depth; // a step may fall back all the way
  return trie_link(leaf->budget, trie);
}

static SymbolSet children_of(const Leaf *leaf, const uint64_t *state) {
  return as_written(leaf, trie_children(node_of(leaf, *state)));
}

static bool at_a_word(const Leaf *leaf, const uint64_t *state) {
  return node_of(leaf, *state)->is_word;
}

// Above its node the state has the code's length, to drop words of other lengths early.
static Verdict one_of_start(const Leaf *leaf, uint64_t *state, int length) {
  *state = (uint64_t)length << 32;
  return fails_if(!(node_of(leaf, 0)->lengths & trie_length_bit((size_t)length)));
}

static Verdict one_of_step(const Leaf *leaf, uint64_t *state, Input input) {
  uint64_t length = *state >> 32;
  uint32_t child = trie_child(node_of(leaf, *state), trie_symbol(leaf->rule, input.symbol));
  *state = length << 32 | child;
  return fails_if(!child || !(node_of(leaf, child)->lengths & trie_length_bit((size_t)length)));
}

const Automaton ONE_OF_AUTOMATON = {.traits = NAMES_SYMBOLS,
                                    .prepare = prefixes_prepare,
                                    .start = one_of_start,
                                    .step = one_of_step,
                                    .accept = at_a_word,
                                    .singles_out = children_of};

static Verdict starts_with_start(const Leaf *leaf, uint64_t *state, int length) {
  (void)length;
  return holds_if(at_a_word(leaf, state)); // the empty one
}

static Verdict starts_with_step(const Leaf *leaf, uint64_t *state, Input input) {
  *state = trie_child(node_of(leaf, *state), trie_symbol(leaf->rule, input.symbol));
  return *state ? holds_if(at_a_word(leaf, state)) : VERDICT_FAILS;
}

const Automaton STARTS_WITH_AUTOMATON = {.traits = NAMES_SYMBOLS,
                                         .prepare = prefixes_prepare,
                                         .start = starts_with_start,
                                         .step = starts_with_step,
                                         .accept = at_a_word,
                                         .singles_out = children_of};

static Verdict ends_with_step(const Leaf *leaf, uint64_t *state, Input input) {
  *state = trie_follow(leaf->data, (uint32_t)*state, trie_symbol(leaf->rule, input.symbol));
  return VERDICT_OPEN;
}

const Automaton ENDS_WITH_AUTOMATON = {
    .prepare = suffixes_prepare, .step = ends_with_step, .accept = at_a_word};

static Verdict contains_step(const Leaf *leaf, uint64_t *state, Input input) {
  ends_with_step(leaf, state, input);
  return holds_if(at_a_word(leaf, state));
}

const Automaton CONTAINS_AUTOMATON = {
    .prepare = suffixes_prepare, .step = contains_step, .accept = at_a_word};

// The state is the position, plus ONE_DIFFERENCE for each so far.
#define ONE_DIFFERENCE (UINT64_C(1) << 32)

static Verdict near_judge(const Leaf *leaf, uint64_t state) {
  int64_t spare = leaf->rule->bounds.max - (int64_t)(state / ONE_DIFFERENCE);
  return spare < 0 ? VERDICT_FAILS
                   : holds_if((size_t)spare >= leaf->rule->words->size - state % ONE_DIFFERENCE);
}

static Verdict near_start(const Leaf *leaf, uint64_t *state, int length) {
  return (size_t)length == leaf->rule->words->size ? near_judge(leaf, *state) : VERDICT_FAILS;
}

static Verdict near_step(const Leaf *leaf, uint64_t *state, Input input) {
  *state += 1 + (leaf->rule->words->data[*state % ONE_DIFFERENCE] != input.symbol) * ONE_DIFFERENCE;
  return near_judge(leaf, *state);
}

const Automaton NEAR_AUTOMATON = {
    .traits = TELLS_ALL_APART, .start = near_start, .step = near_step};
