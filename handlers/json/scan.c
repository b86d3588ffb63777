#include "handlers/json/scan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "solvers/base/text.h"

enum { EXACT_DIGITS = 15, LONGEST_FOR_CJSON = 63, WORK_PER_TOKEN = 4, ESCAPE_SIZE = 6 };
enum { WORK_PER_ESCAPE = 20 };

typedef struct {
  Call *call;
  Text whole;
} Scan;

// Returns NULL, to end the scan.
static char *refuse(const Scan *scan, const char *at, const char *id) {
  call_fail(scan->call, PROBLEM_INVALID_JSON, text_place(scan->whole, at), MESSAGE(id));
  return NULL;
}

static bool is_unicode_escape(const char *c) {
  for (int i = 2; i < 6; i++)
    if (!isxdigit((unsigned char)c[i]))
      return false;
  return true;
}

// `c` is a \u escape. Surrogates run from D800, and their second halves from DC00 to DFFF.
static bool is_surrogate(const char *c, const char *second_digits) {
  return (c[2] == 'd' || c[2] == 'D') && strchr(second_digits, c[3]);
}

static bool is_surrogate_pair(const char *c) {
  const char *next = c + ESCAPE_SIZE;
  return is_surrogate(c, "89abAB") && strncmp(next, "\\u", 2) == 0 && is_unicode_escape(next) &&
         is_surrogate(next, "cdefCDEF");
}

static char *skip_string(const Scan *scan, char *start) {
  for (char *c = start + 1;; c++) {
    if (*c == '"')
      return c + 1;
    if (!*c)
      return refuse(scan, start, "json.open_string");
    if ((unsigned char)*c < ' ')
      return refuse(scan, c, "json.raw_line_end");
    if (*c != '\\')
      continue;
    if (!call_check(scan->call, budget_spend(&scan->call->io_budget, WORK_PER_ESCAPE)))
      return NULL;
    if (!c[1] || !strchr("\"\\/bfnrtu", c[1]) || (c[1] == 'u' && !is_unicode_escape(c)))
      return refuse(scan, c, "json.bad_escape");
    if (strncmp(c, "\\u0000", 6) == 0)
      return refuse(scan, c, "json.nul");
    if (c[1] == 'u' && is_surrogate(c, "89abcdefABCDEF")) {
      if (!is_surrogate_pair(c))
        return refuse(scan, c, "json.half_surrogate");
      c += ESCAPE_SIZE;
    }
    c++;
  }
}

static char *skip_digits(char *c) {
  return c + strspn(c, "0123456789");
}

static void overwrite(char *start, const char *end, const char *number) {
  memset(start, ' ', (size_t)(end - start));
  while (start < end && *number)
    *start++ = *number++;
}

// The power of ten that the digit at `c` stands for, before any exponent.
static int64_t place_of(const char *c, const char *point) {
  return point - c - (c < point);
}

// Judges by the digits whether a number is huge, a fraction or whole, and respells it if a double
// or cJSON could take it for another of these.
static void keep_kind(char *start, const char *point, const char *exponent, const char *end) {
  const char *first = start + strspn(start, "-0.");
  const char *last = exponent - 1;
  while (last > first && (*last == '0' || *last == '.'))
    last--;
  bool zero = first >= exponent;
  int64_t written = exponent < end ? strtoll(exponent + 1, NULL, 10) : 0;
  int64_t shift = MAX(MIN(written, INT64_MAX / 2), INT64_MIN / 2);
  if (!zero && place_of(first, point) + shift >= EXACT_DIGITS) {
    if (end - start > EXACT_DIGITS)
      overwrite(start, end, *start == '-' ? "-1e99" : "1e99");
  } else if (!zero && place_of(last, point) + shift < 0) {
    overwrite(start, end, "0.5");
  } else if (end - start > LONGEST_FOR_CJSON) {
    char whole[LONGEST_FOR_CJSON];
    snprintf(whole, sizeof whole, "%.0f", strtod(start, NULL));
    overwrite(start, end, whole);
  }
}

static char *skip_number(const Scan *scan, char *start) {
  char *integer = start + (*start == '-');
  char *point = skip_digits(integer);
  char *exponent = *point == '.' ? skip_digits(point + 1) : point;
  char *end = exponent;
  if (*end == 'e' || *end == 'E')
    end = skip_digits(end + 1 + (end[1] == '+' || end[1] == '-'));
  if (point == integer || exponent == point + 1 || !is_digit(end[-1]))
    return refuse(scan, start, "json.bad_number");
  if (*integer == '0' && point - integer > 1)
    return refuse(scan, start, "json.leading_zero");

  if (exponent < end || end - start > EXACT_DIGITS)
    keep_kind(start, point, exponent, end);
  return end;
}

// cJSON's own report of these would point one character too far.
static char *skip_word(const Scan *scan, char *start) {
  char *end = start;
  while (is_letter(*end))
    end++;
  Text word = text_between(start, end);
  if (text_equals(word, text_of("true")) || text_equals(word, text_of("false")) ||
      text_equals(word, text_of("null")))
    return end;
  return refuse(scan, start, "json.bare_word");
}

size_t json_scan(Call *call, char *json, size_t size) {
  const Limits *limits = call->limits;
  Scan scan = {call, {json, size}};
  int64_t values = 0;
  int64_t most_values = 0; // cJSON builds all that comes before a stray colon
  int64_t depth = 0;
  const char *previous = json; // the last token
  // One value over may yet turn out to be a key.
  for (char *c = json; c && *c && values <= (int64_t)limits->max_json_values + 1;) {
    char *start = c++;
    if (*start == '"') {
      values++;
      c = skip_string(&scan, start);
    } else if (*start == '-' || is_digit(*start)) {
      values++;
      c = skip_number(&scan, start);
    } else if (is_letter(*start) || *start == '\'') {
      values++;
      c = skip_word(&scan, start);
    } else if (*start == '{' || *start == '[') {
      values++;
      if (++depth > (int64_t)limits->max_json_depth)
        call_fail(call, PROBLEM_LIMIT_EXCEEDED, text_place(scan.whole, start),
                  MESSAGE("json.too_deep", ARG("limit", limits->max_json_depth)));
    } else if (*start == '}' || *start == ']') {
      depth--;
      if (*previous == ',')
        c = refuse(&scan, previous, "json.trailing_comma");
    } else if (*start == ':') {
      values--; // the string before it was a key
    } else if ((unsigned char)*start < ' ' && !strchr("\t\n\r", *start)) {
      c = refuse(&scan, start, "json.control_character");
    }
    most_values = MAX(most_values, values);
    previous = *start > ' ' ? start : previous;
    if (c && budget_spend(&call->io_budget, WORK_PER_TOKEN + (size_t)(c - start)) != STATUS_OK)
      call_check(call, call->io_budget.status);
    if (call_failed(call))
      return 0;
  }
  if (values > (int64_t)limits->max_json_values)
    call_fail(call, PROBLEM_LIMIT_EXCEEDED, NOWHERE,
              MESSAGE("json.too_many_values", ARG("limit", limits->max_json_values)));
  return (size_t)most_values;
}
