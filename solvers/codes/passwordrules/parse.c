// A string means what it means to Apple's parser. Where that gives up on a string, this refuses it.

#include "solvers/base/words.h"
#include "solvers/codes/passwordrules/passwordrules.h"

#define LARGEST_NUMBER INT64_C(999999999999999)

enum { WORK_PER_BYTE = 8 };

typedef struct {
  Report *report;
  Text source;
  const char *at, *end;
  PasswordRules *site;
  SymbolSet allowed;
  bool beyond_ascii;
  const char *range; // the first thing in a class that looks like one
} SiteParser;

static Status refuse_as(const SiteParser *parser, Status status, const char *at, const char *id) {
  Place place = {0, 1 + symbols_in_text(text_between(parser->source.data, at))};
  return report_refuse(parser->report, status, place, MESSAGE(id));
}

static Status refuse(const SiteParser *parser, const char *at, const char *id) {
  return refuse_as(parser, STATUS_INVALID_TEXT, at, id);
}

static bool take(SiteParser *parser, char expected) {
  bool found = parser->at < parser->end && *parser->at == expected;
  parser->at += found;
  return found;
}

static void skip_blanks(SiteParser *parser) {
  parser->at = words_skip_any(parser->at, parser->end, " \t\n\f\r");
}

static Text take_name(SiteParser *parser) {
  const char *start = parser->at;
  while (parser->at < parser->end && (is_letter(*parser->at) || *parser->at == '-'))
    parser->at++;
  return text_between(start, parser->at);
}

static bool at_end_of_value(const SiteParser *parser) {
  return parser->at == parser->end || *parser->at == ';';
}

// After its "[". A "-" counts only at the start, and a "]" only at the end.
static Status read_custom_class(SiteParser *parser, SymbolSet *symbols) {
  const char *first = parser->at;
  const char *close = memchr(first, ']', (size_t)(parser->end - first));
  if (!close)
    return refuse(parser, first - 1, "passwordrules.open_class");
  for (const char *c = first; c < close; c++)
    if (!is_printable(*c))
      parser->beyond_ascii = true;
    else if (*c != '-' || c == first)
      *symbols |= symbol_bit(*c);
  if (!parser->range)
    parser->range = alphabet_find_range(text_between(first, close));
  parser->at = close + 1;
  if (take(parser, ']'))
    *symbols |= symbol_bit(']');
  return STATUS_OK;
}

static Status read_class(SiteParser *parser, SymbolSet *symbols) {
  const struct {
    const char *name;
    SymbolSet symbols;
  } classes[] = {{"upper", SYMBOLS_UPPER},
                 {"lower", SYMBOLS_LOWER},
                 {"digit", SYMBOLS_DIGIT},
                 {"special", SYMBOLS_SPECIAL},
                 {"ascii-printable", SYMBOLS_PRINTABLE},
                 {"unicode", SYMBOLS_PRINTABLE}};
  if (take(parser, '['))
    return read_custom_class(parser, symbols);
  Text name = take_name(parser);
  for (size_t i = 0; i < COUNT_OF(classes); i++)
    if (words_include(WORDS(classes[i].name), name)) {
      *symbols |= classes[i].symbols;
      parser->beyond_ascii |= strcmp(classes[i].name, "unicode") == 0;
      return STATUS_OK;
    }
  return refuse(parser, name.data, "passwordrules.unknown_class");
}

static Status read_classes(SiteParser *parser, bool required) {
  const char *start = parser->at;
  SymbolSet symbols = 0;
  do {
    skip_blanks(parser);
    TRY(read_class(parser, &symbols));
    skip_blanks(parser);
  } while (take(parser, ','));
  if (!at_end_of_value(parser))
    return refuse(parser, parser->at, "passwordrules.after_class");
  parser->allowed |= symbols;
  PasswordRules *site = parser->site;
  for (size_t i = 0; i < site->required_count; i++)
    required &= site->required[i] != symbols;
  if (required && site->required_count == PASSWORDRULES_MOST_REQUIRED)
    return refuse_as(parser, STATUS_OVER_LIMIT, start, "passwordrules.too_many_classes");
  if (required)
    site->required[site->required_count++] = symbols;
  return STATUS_OK;
}

// The strictest of several values holds, and 0 sets no bound.
static Status read_bound(SiteParser *parser, int64_t *bound, bool is_minimum) {
  int64_t number = 0;
  for (; parser->at < parser->end && is_digit(*parser->at); parser->at++)
    number = MIN(10 * number + *parser->at - '0', LARGEST_NUMBER);
  skip_blanks(parser);
  if (!at_end_of_value(parser))
    return refuse(parser, parser->at, "passwordrules.not_number");
  if (number)
    *bound = is_minimum ? MAX(*bound, number) : MIN(*bound, number);
  return STATUS_OK;
}

static Status read_property(SiteParser *parser) {
  PasswordRules *site = parser->site;
  Text name = take_name(parser);
  bool required = text_equals(name, text_of("required"));
  int64_t *bound = text_equals(name, text_of("minlength"))         ? &site->lengths.min
                   : text_equals(name, text_of("maxlength"))       ? &site->lengths.max
                   : text_equals(name, text_of("max-consecutive")) ? &site->max_consecutive
                                                                   : NULL;
  if (!bound && !required && !text_equals(name, text_of("allowed")))
    return refuse(parser, name.data, "passwordrules.unknown_property");
  if (!take(parser, ':'))
    return refuse(parser, parser->at, "passwordrules.no_colon");
  skip_blanks(parser);
  if (at_end_of_value(parser))
    return STATUS_OK;
  return bound ? read_bound(parser, bound, bound == &site->lengths.min)
               : read_classes(parser, required);
}

Status passwordrules_parse(Budget *budget, Report *report, Text source, PasswordRules *site) {
  *site = (PasswordRules){.lengths = {1, UNBOUNDED}, .max_consecutive = UNBOUNDED};
  SiteParser parser = {report, source, source.data, text_end(source), .site = site};
  TRY(budget_prepay(budget, source.size * WORK_PER_BYTE));
  for (skip_blanks(&parser); parser.at < parser.end; skip_blanks(&parser)) {
    TRY(read_property(&parser));
    take(&parser, ';');
  }
  alphabet_init_set(&site->allowed, parser.allowed ? parser.allowed : SYMBOLS_PRINTABLE);
  if (parser.beyond_ascii)
    report_warn(report, "ascii_only", 0, MESSAGE("passwordrules.beyond_ascii"));
  if (parser.range)
    report_warn(report, "looks_like_range", 0,
                MESSAGE("passwordrules.looks_like_range", ARG("range", ((Text){parser.range, 3}))));
  return STATUS_OK;
}
