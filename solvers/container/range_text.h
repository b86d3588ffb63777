// Reads a range as people write it, such as "172930-683082".
#pragma once

#include "solvers/base/report.h"

typedef struct {
  Text min, max; // digits alone, with any leading zeros; they borrow from the text or the budget
  size_t line;
} RangeText;

// `text` is clean (see solvers/base/text.h). The caller checks that min is not above max.
Status range_read_text(Budget *budget, Report *report, Text text, size_t max_digits,
                       RangeText *range);
