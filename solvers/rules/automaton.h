// What a rule has to provide: a small automaton that reads a code one symbol at a time.
// To add a rule, write one of these and give it a row in machine_compile.c.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/rules/domains.h"
#include "solvers/rules/rule.h"

// The machine keeps one history for all rules, and only while some open rule uses it.
enum {
  USES_PREVIOUS = 1,
  USES_TALLY = 2,
  TELLS_ALL_APART = 4, // each symbol has its own effect, as a digit has on a sum
  NAMES_SYMBOLS = 8,   // only those that singles_out() gives have, and they vary by state
  LIMITS_SYMBOLS = 16, // it has may_read()
};

typedef struct {
  char symbol;
  char previous; // 0 before the first symbol
  int seen;      // earlier copies of the symbol, counted up to the largest `tally_cap`
} Input;

// A rule in one machine. prepare() may fill in the lower members.
typedef struct Leaf {
  Budget *budget; // that compiles it
  const Rule *rule;
  const Alphabet *alphabet;
  int longest; // no code is longer

  size_t extra_words; // of state, after the first
  size_t extra_work;  // of a step
  int tally_cap;
  SymbolSet members;        // the rule treats these alike, and the rest alike
  SymbolSet particular;     // but each of these in its own way
  SymbolSet named;          // all that singles_out() may give
  const SymbolSet *classes; // or, it treats those within each of these alike
  size_t class_count;
  void *data;
  // For codes that are `longest` long: a quicker way than the automaton's (see propagator.h).
  Verdict (*narrow)(const struct Leaf *leaf, Domains *domains, size_t *work);
  uint64_t ignored; // positions of such codes that make no difference to it
  // A quicker way than the automaton's for a whole code.
  bool (*test)(const struct Leaf *leaf, Text code);
} Leaf;

// A state starts as zeros. Its first word must stay below 2^63, and states that will act alike
// should be equal. Only step() is required. A rule that is decided leaves the state, and codes that
// differed only there then count as one.
typedef struct {
  unsigned traits;
  Status (*prepare)(Leaf *leaf);
  Verdict (*start)(const Leaf *leaf, uint64_t *state, int length);
  Verdict (*step)(const Leaf *leaf, uint64_t *state, Input input);
  // The verdict on a code that ends with the rule open. Without it, the rule holds.
  bool (*accept)(const Leaf *leaf, const uint64_t *state);
  // At least this many more symbols are needed for the rule to hold.
  int64_t (*needs)(const Leaf *leaf, const uint64_t *state);
  SymbolSet (*singles_out)(const Leaf *leaf, const uint64_t *state);
  // Any other symbol would fail the rule at once, and so is not tried.
  SymbolSet (*may_read)(const Leaf *leaf, const uint64_t *state);
} Automaton;

// neighbours.c
extern const Automaton ORDER_AUTOMATON, RUN_AUTOMATON, MAX_RUN_AUTOMATON, STEPS_AUTOMATON,
    SEQUENCE_AUTOMATON;
// tallies.c
extern const Automaton COUNT_AUTOMATON, DISTINCT_AUTOMATON, MAX_REPEATS_AUTOMATON, AT_AUTOMATON;
// arithmetic.c
extern const Automaton SUM_AUTOMATON, WINDOW_AUTOMATON, BALANCED_AUTOMATON, MULTIPLE_OF_AUTOMATON;
// words.c
extern const Automaton ONE_OF_AUTOMATON, STARTS_WITH_AUTOMATON, ENDS_WITH_AUTOMATON,
    CONTAINS_AUTOMATON, NEAR_AUTOMATON;
// repetition.c
extern const Automaton PALINDROME_AUTOMATON, PERIODIC_AUTOMATON;
// check_digit.c
extern const Automaton CHECK_DIGIT_AUTOMATON, IBAN_AUTOMATON, ISBN10_AUTOMATON;
// slips.c
extern const Automaton SLIPS_AUTOMATON;
// regex/regex.c
extern const Automaton NFA_AUTOMATON;
// where/automaton.c
extern const Automaton WHERE_AUTOMATON;
// range.c
extern const Automaton RANGE_AUTOMATON;

static inline Verdict holds_if(bool condition) {
  return condition ? VERDICT_HOLDS : VERDICT_OPEN;
}

static inline Verdict fails_if(bool condition) {
  return condition ? VERDICT_FAILS : VERDICT_OPEN;
}
