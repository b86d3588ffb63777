// The "rules" field.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/rules/rule.h"

// An empty list when absent. The limits on rules and words apply to each such list.
// Rules about digits are refused unless `alphabet` is all digits. No code is longer than `longest`.
RuleList field_rules(Field field, const Alphabet *alphabet, int longest);
