// The "Rule: " lines of a sheet.
#pragma once

#include "solvers/base/buffer.h"
#include "solvers/language/read/terms.h"

#define RULE_LINE "Rule: "

// Does a line that opens with this term hold a rule, and not a clue?
bool rule_line_opens(const Term *term);

// Prints the rule as JSON, if the line gives it so or in the words of rule_describe().
bool rule_line_read(Text line, Buffer *json);
