// Rules in plain English, fit to show to the person who typed a code.
#pragma once

#include "solvers/rules/rule.h"

typedef struct {
  char string[600]; // a longer one ends in "..."
} RuleSentence;

// For example, "The code must not contain 1234."
RuleSentence rule_describe(const Rule *rule);
