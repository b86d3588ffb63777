#include "solvers/rules/date.h"

#include "solvers/base/buffer.h"
#include "solvers/base/text.h"

enum { DAY, MONTH, LONG_YEAR, SHORT_YEAR, DATE_PARTS };

static const char *const PART_NAMES[DATE_PARTS] = {"DD", "MM", "YYYY", "YY"};

#define ANY_YEAR "(19|20)\\d\\d", "\\d\\d"

// Every date is in one of these rows. A layout leaves out the parts that it lacks.
static const char *const CALENDAR[][DATE_PARTS] = {
    {"0[1-9]|1\\d|2[0-8]", "0[1-9]|1[0-2]", ANY_YEAR},
    {"29|30", "0[13-9]|1[0-2]", ANY_YEAR},
    {"31", "0[13578]|1[02]", ANY_YEAR},
    {"29", "02", "2000|(19|20)(0[48]|[2468][048]|[13579][26])", "[02468][048]|[13579][26]"},
};

// Takes a part off the front of `rest`. DATE_PARTS if none is there.
static int take_part(Text *rest) {
  for (int part = 0; part < DATE_PARTS; part++)
    if (text_starts_with(*rest, PART_NAMES[part])) {
      *rest = text_between(rest->data + strlen(PART_NAMES[part]), text_end(*rest));
      return part;
    }
  return DATE_PARTS;
}

bool date_is_layout(Text layout) {
  uint64_t seen = 0;
  while (layout.size) {
    int part = take_part(&layout);
    uint64_t mark = bit(MIN(part, LONG_YEAR));
    if (part == DATE_PARTS || (seen & mark))
      return false;
    seen |= mark;
  }
  return seen;
}

Status date_compile(Budget *budget, Report *report, const Text *layouts, size_t count, Rule *rule) {
  Buffer source = buffer_growing(budget);
  buffer_printf(&source, "[^ -~]"); // matches nothing, as an empty list must
  for (size_t i = 0; i < count; i++) {
    assert(date_is_layout(layouts[i]));
    bool repeated = false;
    for (size_t earlier = 0; earlier < i && !repeated; earlier++)
      repeated = text_equals(layouts[earlier], layouts[i]);
    for (size_t row = 0; row < COUNT_OF(CALENDAR) && !repeated; row++) {
      buffer_printf(&source, "|");
      for (Text rest = layouts[i]; rest.size;) {
        int part = take_part(&rest);
        buffer_printf(&source, "(%s)", part < DATE_PARTS ? CALENDAR[row][part] : "");
      }
    }
    TRY(budget_spend(budget, 10 * i));
  }
  TRY(budget->status);
  return regex_compile(budget, report, buffer_text(source), rule);
}
