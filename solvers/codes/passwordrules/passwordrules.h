// The language of HTML's "passwordrules" attribute, in which sites publish their password policies.
#pragma once

#include "solvers/base/report.h"
#include "solvers/rules/rule.h"

enum { PASSWORDRULES_MOST_REQUIRED = 64 };

typedef struct {
  Bounds lengths;
  int64_t max_consecutive; // or UNBOUNDED
  Alphabet allowed;        // the required symbols too
  size_t required_count;
  SymbolSet required[PASSWORDRULES_MOST_REQUIRED]; // a code holds one of each; no two are equal
} PasswordRules;

// `source` is valid UTF-8. A refusal is STATUS_INVALID_TEXT or STATUS_OVER_LIMIT, with its column.
Status passwordrules_parse(Budget *budget, Report *report, Text source, PasswordRules *site);

// A "count" for each required class, and then a "max_run" if there is a bound on runs.
Status passwordrules_demands(Budget *budget, const PasswordRules *site, RuleList *demands);

// Whether any UTF-8 text meets one of those, which a machine can say only of printable ASCII.
bool passwordrules_is_met(const Rule *demand, Text code);
