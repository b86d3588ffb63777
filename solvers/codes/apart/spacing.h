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

// It points into itself, so it must not be copied.
typedef struct {
  Budget *budget;
  SpacingRules rules;
  size_t most, longest;
  CodeSet held; // with a byte for each symbol
  CodeSet prefixes;
  PrefixTree tree;
  HammingIndex **by_length;
} Spacing;

// It will hold up to `most` codes, and be asked about none longer than `longest`.
Status spacing_init(Spacing *spacing, Budget *budget, SpacingRules rules, size_t most,
                    size_t longest);

// `code` may be any UTF-8.
Status spacing_hold(Spacing *spacing, Text code);

// `code` must be ASCII.
Status spacing_test(Spacing *spacing, Text code, SpacingClash *clash);

// Rules that no code of `domain` breaks unless it is too near one that is held. They bar all such
// codes, except that `min_distance` is left out unless `by_distance`.
Status spacing_as_rules(const Spacing *spacing, const Domain *domain, bool by_distance,
                        RuleList *rules);
