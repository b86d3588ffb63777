#include "solvers/container/range_text.h"

#include "solvers/base/words.h"
#include "solvers/container/numeral.h"

enum { WORK_PER_BYTE = 10 };

typedef struct {
  Budget *budget;
  Report *report;
  Text text;
  size_t line_number;
  int bound_count;
  Text bounds[2];
  size_t first_line;
} RangeReader;

static Status refuse(const RangeReader *reader, const char *at, const char *fault) {
  return report_refuse(reader->report, STATUS_INVALID_TEXT, text_place(reader->text, at),
                       MESSAGE(fault));
}

static Status take_numeral(RangeReader *reader, const Numeral *numeral, Text line) {
  int count = numeral->kind == NUMERAL_NUMBER ? 1 : 2;
  if (reader->bound_count + count > 2)
    return refuse(reader, numeral->text.data, "range.several");
  const char *at = NULL;
  const char *fault = numeral_edge_fault(numeral, line, &at);
  for (int i = 0; !fault && i < count; i++) {
    at = numeral->sides[i].data;
    fault = numeral_number_fault(numeral->sides[i]);
    reader->bounds[reader->bound_count++] = numeral->sides[i];
  }
  if (!reader->first_line)
    reader->first_line = reader->line_number;
  return fault ? refuse(reader, at, fault) : STATUS_OK;
}

// Among words only a range counts; in a line without any, every number does.
static Status read_line(RangeReader *reader, Text line) {
  bool is_sentence = words_has_letter(line);
  Text taken = {0};
  for (Text rest = line; rest.size;) {
    Numeral numeral;
    TRY(numeral_next(reader->budget, &rest, &numeral));
    if (numeral.text.size && (numeral.kind == NUMERAL_RANGE || !is_sentence)) {
      TRY(take_numeral(reader, &numeral, line));
      taken = numeral.text;
    }
  }
  if (!taken.size)
    report_warn(reader->report, "skipped_line", reader->line_number,
                MESSAGE("range.skipped_line", ARG("text", text_excerpt(line).string)));
  else if (words_has_letter(text_between(line.data, taken.data)) ||
           words_has_letter(text_between(text_end(taken), text_end(line))))
    report_warn(reader->report, "skipped_line", reader->line_number,
                MESSAGE("range.skipped_words", ARG("text", text_excerpt(taken).string)));
  return STATUS_OK;
}

static Status refuse_incomplete(const RangeReader *reader) {
  if (!reader->bound_count)
    return refuse(reader, reader->text.data, "range.absent");
  Text only = reader->bounds[0];
  return report_refuse(reader->report, STATUS_INVALID_TEXT,
                       text_place(reader->text, text_end(only)),
                       MESSAGE("range.one_number", ARG("text", text_excerpt(only).string)));
}

static bool is_plain(Text number) {
  return words_skip_digits(number.data, text_end(number)) == text_end(number);
}

// In "Day 4 100-9000" the 4 is no group of digits, or 9000 would have groups too.
static Status check_groups_agree(const RangeReader *reader) {
  for (int i = 0; i < 2; i++) {
    Text other = reader->bounds[1 - i];
    if (!is_plain(reader->bounds[i]) && is_plain(other) && other.size > strlen("999"))
      return refuse(reader, reader->bounds[i].data, "range.groups_disagree");
  }
  return STATUS_OK;
}

static Status copy_digits(const RangeReader *reader, Text number, size_t max_digits, Text *digits) {
  size_t count = 0;
  for (size_t i = 0; i < number.size; i++)
    count += is_digit(number.data[i]);
  if (count > max_digits)
    return report_refuse(reader->report, STATUS_OVER_LIMIT, text_place(reader->text, number.data),
                         MESSAGE("range.too_long", ARG("digits", count), ARG("limit", max_digits)));
  char *copy = budget_alloc_raw(reader->budget, count, 1);
  TRY(reader->budget->status);
  *digits = (Text){copy, count};
  for (size_t i = 0; i < number.size; i++)
    if (is_digit(number.data[i]))
      *copy++ = number.data[i];
  return STATUS_OK;
}

// The puzzle's own form: digits, a hyphen, digits, and at most a line end.
static bool read_bare_range(Text text, size_t max_digits, RangeText *range) {
  if (text.size && text_end(text)[-1] == '\n')
    text.size--;
  if (text.size / 2 > max_digits)
    return false;
  const char *end = text_end(text);
  const char *hyphen = words_skip_digits(text.data, end);
  if (hyphen == end || *hyphen != '-')
    return false;
  *range = (RangeText){text_between(text.data, hyphen), text_between(hyphen + 1, end), .line = 1};
  return range->min.size && range->max.size && is_plain(range->max) &&
         MAX(range->min.size, range->max.size) <= max_digits;
}

Status range_read_text(Budget *budget, Report *report, Text text, size_t max_digits,
                       RangeText *range) {
  if (read_bare_range(text, max_digits, range))
    return budget_spend(budget, text.size);

  RangeReader reader = {.budget = budget, .report = report, .text = text};
  for (Text rest = text, line; text_next_line(&rest, &line);) {
    TRY(budget_prepay(budget, (line.size + 1) * WORK_PER_BYTE));
    reader.line_number++;
    line = text_trim(line);
    if (line.size)
      TRY(read_line(&reader, line));
  }
  if (reader.bound_count < 2)
    return refuse_incomplete(&reader);
  TRY(check_groups_agree(&reader));
  range->line = reader.first_line;
  TRY(copy_digits(&reader, reader.bounds[0], max_digits, &range->min));
  return copy_digits(&reader, reader.bounds[1], max_digits, &range->max);
}
