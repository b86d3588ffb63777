#include "solvers/container/range_text.h"

#include "solvers/base/words.h"

enum { GROUP = 3, WORK_PER_NUMBER = 100, WORK_PER_BYTE = 10, SHORTEST_TITLE = 3 };

static const char WRAPPERS[] = " \"'`[]()<>*";
static const char NEGATIVE[] = "range.negative";
static const char NOT_PLAIN[] = "range.not_plain";
static const char OPEN_END[] = "range.open_end";
static const char DECIMAL[] = "range.decimal";

typedef enum {
  NUMERAL_NUMBER, // digits, perhaps in groups
  NUMERAL_LIST,   // numbers with commas or spaces between them
  NUMERAL_RANGE,  // numbers with a dash or the like between them
} NumeralKind;

// Numbers in a line that belong together, such as "172,930 to 683,082".
typedef struct {
  NumeralKind kind;
  Text text;
  Text sides[2]; // around the first gap that sets `kind`; both are `text` in a lone number
} Numeral;

static size_t range_mark(Text text) {
  static const char *const MARKS[] = {"...",          "..=", "..",  "\xe2\x80\xa6",
                                      "\xe2\x86\x92", "->",  "-- ", "~"};
  for (size_t i = 0; i < COUNT_OF(MARKS); i++)
    if (text_starts_with(text, MARKS[i]))
      return strlen(MARKS[i]);
  Text word = text_between(text.data, words_skip_letters(text.data, text_end(text)));
  return words_include(WORDS("to", "through", "thru", "and"), word) ? word.size : text_dash(text);
}

// Could the digits before `at` go on, after one mark, with a group or a fraction?
static bool continues_number(const char *at, const char *end) {
  if (end - at < 2 || !is_digit(at[1]))
    return false;
  return is_one_of(*at, "._'") ||
         (is_one_of(*at, ", ") && words_skip_digits(at + 1, end) == at + 1 + GROUP);
}

static const char *skip_number(const char *at, const char *end) {
  const char *start = at;
  at = words_skip_digits(at, end);
  while (continues_number(at, end) &&
         (at - start <= GROUP || !is_one_of(*at, ", ") || !is_digit(at[-GROUP - 1])))
    at = words_skip_digits(at + 1, end);
  return at;
}

// The start of the next number if only a gap leads to it, else NULL.
static const char *cross_gap(const char *at, const char *end, NumeralKind *kind) {
  at = words_skip_any(at, end, WRAPPERS);
  size_t mark = range_mark(text_between(at, end));
  *kind = mark ? NUMERAL_RANGE : NUMERAL_LIST;
  at += mark ? mark : at < end && is_one_of(*at, ",;|");
  at = words_skip_any(at, end, WRAPPERS);
  const char *digits = at + text_dash(text_between(at, end));
  return digits < end && is_digit(*digits) ? at : NULL;
}

static const char *find_number(const char *at, const char *end) {
  while (at < end) {
    size_t skipped = is_digit(*at) ? words_date(text_between(at, end)) : 1;
    if (!skipped)
      break;
    at += skipped;
  }
  return at;
}

// Takes the next numeral off `rest`, passing over dates. Its text is empty when none is left.
static Status numeral_next(Budget *budget, Text *rest, Numeral *numeral) {
  const char *end = text_end(*rest);
  const char *start = find_number(rest->data, end);
  const char *at = skip_number(start, end);
  const char *second = start;
  *numeral = (Numeral){.kind = NUMERAL_NUMBER, .sides = {text_between(start, at)}};
  for (;;) {
    TRY(budget_spend(budget, WORK_PER_NUMBER));
    NumeralKind kind = NUMERAL_NUMBER;
    const char *next = cross_gap(at, end, &kind);
    if (!next)
      break;
    if (kind > numeral->kind) {
      numeral->kind = kind;
      numeral->sides[0] = text_between(start, at);
      second = next;
    }
    at = skip_number(next + text_dash(text_between(next, end)), end);
  }
  numeral->text = text_between(start, at);
  numeral->sides[1] = text_between(second, at);
  *rest = text_between(at, end);
  return STATUS_OK;
}

// The id of what is wrong with a side; NULL for a whole number, plain or in groups of three.
static const char *numeral_number_fault(Text side) {
  const char *end = text_end(side);
  const char *first_mark = words_skip_digits(side.data, end);
  if (first_mark == end)
    return NULL;
  if (text_dash(side))
    return NEGATIVE;
  char mark = *first_mark;
  bool grouped = is_one_of(mark, ",. _'") && first_mark - side.data <= GROUP && *side.data != '0';
  const char *at = first_mark;
  while (at < end && *at == mark && words_skip_digits(at + 1, end) == at + 1 + GROUP)
    at += 1 + GROUP;
  bool could_be_decimal = mark == '.' && at == first_mark + 1 + GROUP;
  if (grouped && at == end && !could_be_decimal)
    return NULL;
  if (is_one_of(mark, ".,") && words_skip_digits(first_mark + 1, end) == end)
    return DECIMAL;
  return "range.many_numbers";
}

static bool ends_with_dash(Text text) {
  for (size_t size = 1; size <= MIN(text.size, 3); size++)
    if (text_dash((Text){text_end(text) - size, size}) == size)
      return true;
  return false;
}

static const char *fault_before(Text before) {
  if (ends_with_dash(before))
    return NEGATIVE;
  const char *end = text_end(before);
  if (before.size && end[-1] == '.' && (before.size == 1 || !is_letter(end[-2])))
    return DECIMAL;
  // A lost line end glues a title to the number, but 1e5, 0x10 and 10^5 are numbers of their own.
  const char *word = end;
  while (word > before.data && is_letter(word[-1]))
    word--;
  bool glued = word < end
                   ? end - word < SHORTEST_TITLE || (word > before.data && is_digit(word[-1]))
                   : before.size > 1 && is_one_of(end[-1], "^+/") && is_digit(end[-2]);
  return glued ? NOT_PLAIN : NULL;
}

static const char *fault_after(Text after) {
  const char *end = text_end(after);
  const char *next = words_skip_any(after.data, end, " (");
  Text word = text_between(next, words_skip_letters(next, end));
  if (text_dash(after))
    return "range.goes_on";
  if (words_include(WORDS("exclusive", "excluding"), word))
    return OPEN_END;
  if ((word.size && next == after.data) || (next < end && is_one_of(*next, "^%/+")) ||
      words_include(WORDS("k", "m", "x", "hundred", "thousand", "million", "billion"), word))
    return NOT_PLAIN;
  return NULL;
}

// The id of what is wrong with what touches the numeral in its line: a sign, a unit, an open end.
static const char *numeral_edge_fault(const Numeral *numeral, Text line, const char **at) {
  Text before = text_between(line.data, numeral->text.data);
  Text after = text_between(text_end(numeral->text), text_end(line));
  const char *fault = fault_before(before);
  *at = fault ? numeral->text.data : after.data;
  if (!fault)
    fault = fault_after(after);
  before = text_trim(before);
  after = text_trim(after);
  if (fault || !before.size || !after.size)
    return fault;
  char opening = text_end(before)[-1];
  bool half_open = (opening == '[' && *after.data == ')') || (opening == '(' && *after.data == ']');
  return half_open ? OPEN_END : NULL;
}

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
