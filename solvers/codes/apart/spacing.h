// Codes that keep apart: those held so far, indexed to say whether a new one is too near any.
#pragma once

#include "solvers/codes/apart/hamming.h"
#include "solvers/codes/apart/prefix_tree.h"
#include "solvers/codes/code_set.h"
#include "solvers/codes/domain.h"

// A member that is zero asks nothing.
typedef struct {
  size_t min_distance, unique_prefix;
  bool prefix_free;
} SpacingRules;

static inline bool spacing_is_asked(SpacingRules rules) {
  return rules.min_distance || rules.unique_prefix || rules.prefix_free;
}

typedef struct {
  bool min_distance, unique_prefix, prefix_free;
} SpacingClash;

// Once in use it points into itself, and must not be copied.
typedef struct {
  Budget *budget;
  SpacingRules rules;
  size_t most, shortest, longest; // codes, and their lengths; no tested one is longer
  CodeList held;                  // with a byte for each symbol
  size_t tests, indexed;          // so far
  CodeSet prefixes;
  PrefixTree tree;
  HammingIndex **by_length;
} Spacing;

// It will hold up to `most` codes, and test only codes of these lengths.
Spacing spacing_start(Budget *budget, SpacingRules rules, size_t most, Bounds lengths);

// A hint that `code` will soon be tested.
void spacing_prefetch(const Spacing *spacing, Text code);

// `code` may be any UTF-8. After the first test, it must be no shorter than the tested codes.
Status spacing_hold(Spacing *spacing, Text code);

// `code` must be ASCII.
Status spacing_test(Spacing *spacing, Text code, SpacingClash *clash);

// Rules that no code of `domain` breaks unless it is too near one that is held. They bar all such
// codes, except that `min_distance` is left out unless `by_distance`.
Status spacing_as_rules(const Spacing *spacing, const Domain *domain, bool by_distance,
                        RuleList *rules);
