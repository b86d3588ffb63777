#include "solvers/container/numeral.h"

#include "solvers/base/words.h"

enum { GROUP = 3, WORK_PER_NUMBER = 100, SHORTEST_TITLE = 3 };

static const char WRAPPERS[] = " \"'`[]()<>*";
static const char NEGATIVE[] = "range.negative";
static const char NOT_PLAIN[] = "range.not_plain";
static const char OPEN_END[] = "range.open_end";
static const char DECIMAL[] = "range.decimal";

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

Status numeral_next(Budget *budget, Text *rest, Numeral *numeral) {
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

const char *numeral_number_fault(Text side) {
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

const char *numeral_edge_fault(const Numeral *numeral, Text line, const char **at) {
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
