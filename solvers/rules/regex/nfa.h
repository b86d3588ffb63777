// Glushkov's automaton: a position for each symbol of an expression with its repeats written out,
// and no empty moves. A set of positions is a state of the deterministic automaton, which is thus
// never built ahead of its use.
#pragma once

#include "solvers/rules/regex/syntax.h"

enum { NFA_START = 0, NFA_MOST_POSITIONS = 20480, NFA_MOST_WORDS = NFA_MOST_POSITIONS / 64 };

#define NFA_NEVER UINT32_MAX

typedef struct {
  SymbolSet symbols; // that lead to it
  uint32_t first_follower, follower_count;
  uint32_t needs; // symbols at the least from here to a match, or NFA_NEVER
  bool settles;   // it matches, and will whatever follows
} NfaPosition;

// Every follower can be reached, and can lead to a match.
typedef struct Nfa {
  NfaPosition *positions;
  size_t count, words; // a set of positions has this many words
  uint32_t *followers;
  size_t work;                     // of a step
  SymbolSet symbols;               // all that a match can hold
  int64_t longest;                 // match, or UNBOUNDED
  SymbolSet classes[ALPHABET_MAX]; // symbols of one class lead to the same positions
  size_t class_count;
} Nfa;

// STATUS_CAP_REACHED if it would be too large.
Status nfa_build(Budget *budget, const RegexNode *root, Nfa *nfa);

// Moves a set of positions on by one symbol. False if none is left.
bool nfa_step(const Nfa *nfa, uint64_t *set, char symbol);

// The least `needs` in the set: 0 if it matches.
uint32_t nfa_needs(const Nfa *nfa, const uint64_t *set);

bool nfa_settles(const Nfa *nfa, const uint64_t *set);

#define NFA_FOR_EACH_FOLLOWER(follower, nfa, position)                           \
  for (const uint32_t *follower = (nfa)->followers + (position)->first_follower, \
                      *follower##_end = follower + (position)->follower_count;   \
       follower < follower##_end; follower++)

static inline void nfa_add(uint64_t *set, uint32_t position) {
  set[position / 64] |= bit((int)(position % 64));
}
