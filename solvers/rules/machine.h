// The product of a list of rules: one automaton whose state is a few words.
//
// A state is a header word, then each rule's words, then a 16-bit tally for each symbol if some
// rule needs one. Symbols are indexes into the alphabet. A machine is read-only once compiled,
// except that a `where` rule calculates in its own tables and charges the budget that compiled it.
#pragma once

#include "solvers/rules/automaton.h"

// "not" is a flag on its child, so a node is a rule with an automaton, an "all" or an "any".
typedef struct {
  const Automaton *automaton; // NULL for "all" and "any"
  bool is_any, negated;
  size_t span;        // nodes in this tree, so the next sibling is this + span
  size_t word, words; // this tree's part of a state
  Leaf leaf;
} MachineNode;

typedef struct {
  const Alphabet *alphabet;
  size_t state_words;
  size_t step_work; // to charge for a step, with the copy of a state

  MachineNode *nodes; // the rules' trees, in preorder
  size_t node_count;
  size_t tally_at; // state_words if there is no tally
  int tally_cap;
  unsigned traits;                // of all its rules
  uint8_t class_of[ALPHABET_MAX]; // the first symbol that no rule's `members` tell from this one
} Machine;

// All of `rules` must hold, and so must `extra` unless it is NULL. Borrows its arguments.
Status machine_compile(Budget *budget, const Alphabet *alphabet, int longest, RuleList rules,
                       const Rule *extra, Machine *machine);

// A machine for each rule.
Status machine_compile_each(Budget *budget, const Alphabet *alphabet, int longest, RuleList rules,
                            Machine **machines);
// The product of one or more machines over one alphabet. It shares their tables.
Status machine_join(Budget *budget, const Machine *parts, size_t count, Machine *product);

// Leaves two symbols in one class only if no rule tells them apart in any state.
void machine_part_classes(Machine *machine);

// Room for `count` states. NULL once the budget has ended.
uint64_t *machine_new_states(Budget *budget, const Machine *machine, size_t count);

// Both return false, and leave the state meaningless, once no code that starts so can be valid.
// `from` and `to` may be the same.
bool machine_start(const Machine *machine, uint64_t *state, int length);
bool machine_step(const Machine *machine, const uint64_t *from, uint64_t *to, int symbol);

// For a state that has read as many symbols as it was started for.
bool machine_accepts(const Machine *machine, const uint64_t *state);

// No code is valid with fewer symbols left than this.
int64_t machine_needs(const Machine *machine, const uint64_t *state);

// Symbols that an open rule names in this state.
SymbolSet machine_singles_out(const Machine *machine, const uint64_t *state);

// A step on any other symbol would fail.
SymbolSet machine_may_read(const Machine *machine, const uint64_t *state);

// Runs a whole code, which must be in the alphabet. `state` is scratch space, which
// a lone `where` rule does not need.
Status machine_test(Budget *budget, const Machine *machine, uint64_t *state, Text code,
                    bool *valid);

// The header word: the last symbol's character, and the traits of the rules that are open.
static inline uint64_t machine_header(char previous, unsigned traits) {
  return (uint64_t)previous | traits << 8;
}

static inline char machine_previous(const uint64_t *state) {
  return (char)(state[0] & 0xff);
}

static inline unsigned machine_traits(const uint64_t *state) {
  return (unsigned)(state[0] >> 8);
}

static inline int machine_tally(const Machine *machine, const uint64_t *state, int symbol) {
  if (machine->tally_at == machine->state_words)
    return 0;
  return (int)(state[machine->tally_at + (size_t)symbol / 4] >> ((size_t)symbol % 4 * 16) & 0xffff);
}

static inline void machine_add_tally(const Machine *machine, uint64_t *state, int symbol,
                                     int more) {
  state[machine->tally_at + (size_t)symbol / 4] += (uint64_t)more << (symbol % 4 * 16);
}
