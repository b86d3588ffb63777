// A regular expression as a rule.
#pragma once

#include "solvers/base/report.h"
#include "solvers/rules/rule.h"

// Sets the children of `rule`, which all hold if `source` matches the whole code, and its `nfa`,
// which leaves the lookaheads out. A refusal is STATUS_INVALID_TEXT or STATUS_OVER_LIMIT.
Status regex_compile(Budget *budget, Report *report, Text source, Rule *rule);

// Such an expression matches no code. `rule` may be of any kind.
bool regex_is_lookaheads_alone(const Rule *rule);
