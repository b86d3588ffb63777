// Dates, as a regular expression.
#pragma once

#include "solvers/rules/regex/regex.h"

// True for a layout such as "DDMMYYYY": one or more of a day, a month and a year, in any order.
bool date_is_layout(Text layout);

// Sets the children of `rule`, which all hold if the code is a date in one of these layouts.
Status date_compile(Budget *budget, Report *report, const Text *layouts, size_t count, Rule *rule);
