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
  CodeList held; // with a byte for each symbol
  CodeSet prefixes;
  PrefixTree tree;
  HammingIndex **by_length;
} Spacing;

// Lowers the `min` of `lengths` to that of the shortest of these codes.
Bounds spacing_lengths(const Text *codes, size_t count, Bounds lengths);

// It will hold up to `most` codes. None is shorter than `lengths`, and none that is tested is
// longer.
Status spacing_init(Spacing *spacing, Budget *budget, SpacingRules rules, size_t most,
                    Bounds lengths);

// A hint that `code` will soon be tested or held.
void spacing_prefetch(const Spacing *spacing, Text code);

// `code` may be any UTF-8.
Status spacing_hold(Spacing *spacing, Text code);

// `code` must be ASCII.
Status spacing_test(Spacing *spacing, Text code, SpacingClash *clash);

// Rules that no code of `domain` breaks unless it is too near one that is held. They bar all such
// codes, except that `min_distance` is left out unless `by_distance`.
Status spacing_as_rules(const Spacing *spacing, const Domain *domain, bool by_distance,
                        RuleList *rules);
