#include "solvers/rules/regex/nfa.h"

#define FOR_EACH_POSITION(position, nfa, set)                                               \
  for (size_t word_ = 0; word_ < (nfa)->words; word_++)                                     \
    for (uint64_t rest_ = (set)[word_]; rest_; rest_ &= rest_ - 1)                          \
      for (const NfaPosition *position = (nfa)->positions + 64 * word_ + lowest_bit(rest_); \
           position; position = NULL)

bool nfa_step(const Nfa *nfa, uint64_t *set, char symbol) {
  uint64_t from[NFA_MOST_WORDS];
  for (size_t i = 0; i < nfa->words; i++) {
    from[i] = set[i];
    set[i] = 0;
  }
  bool any = false;
  SymbolSet read = symbol_bit(symbol);
  FOR_EACH_POSITION(position, nfa, from) {
    NFA_FOR_EACH_FOLLOWER(follower, nfa, position) {
      if (nfa->positions[*follower].symbols & read) {
        nfa_add(set, *follower);
        any = true;
      }
    }
  }
  return any;
}

uint32_t nfa_needs(const Nfa *nfa, const uint64_t *set) {
  uint32_t needs = NFA_NEVER;
  FOR_EACH_POSITION(position, nfa, set) {
    needs = MIN(needs, position->needs);
  }
  return needs;
}

bool nfa_settles(const Nfa *nfa, const uint64_t *set) {
  FOR_EACH_POSITION(position, nfa, set) {
    if (position->settles)
      return true;
  }
  return false;
}
