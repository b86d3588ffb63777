// The codes that a question is about, before any rule: all of some lengths, or a numeric range.
#pragma once

#include "solvers/base/report.h"
#include "solvers/rules/machine.h"

typedef struct {
  const Alphabet *alphabet;
  int shortest, longest;
  bool is_range;
  RangeRule range;
} Domain;

static inline Domain domain_of_lengths(const Alphabet *alphabet, int shortest, int longest) {
  return (Domain){.alphabet = alphabet, .shortest = shortest, .longest = longest};
}

// Borrows the digits. Equally wide bounds, one of which starts with 0, mean fixed-width codes;
// otherwise leading zeros mean nothing. False if `min` is above `max`.
bool domain_of_range(Domain *domain, const Alphabet *alphabet, Text min, Text max);

// True if `code` has a length or a value that the domain allows, whatever its alphabet.
bool domain_spans(const Domain *domain, Text code);

bool domain_contains(const Domain *domain, Text code);

// Warns that entry number `index` of "exclude" is not in the domain.
void domain_warn_outside(Report *report, size_t index, Text code);

// The machine for `rules` and for the domain's range, if it has one.
Status domain_compile(Budget *budget, const Domain *domain, RuleList rules, Machine *machine);
