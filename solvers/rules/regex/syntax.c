// Recursive descent. What is accepted means what it means to PCRE.
#include "solvers/rules/regex/syntax.h"

#include <ctype.h>
#include <stdlib.h>

#include "solvers/base/words.h"

enum { DEEPEST = 100, MOST_TIMES = 65535, WORK_PER_SYMBOL = 20 };

typedef struct {
  Budget *budget;
  Report *report;
  Text source;
  const char *at;
  int depth;
  bool in_lookahead, ignores_case;
} RegexParser;

// What may follow "(", other than "?:".
static const struct {
  const char *opening, *id;
} SPECIAL_GROUPS[] = {
    {"?=", "pattern.late_lookahead"}, {"?!", "pattern.late_negative_lookahead"},
    {"?<=", "pattern.lookbehind"},    {"?<!", "pattern.negative_lookbehind"},
    {"?<", "pattern.named_group"},    {"?P<", "pattern.named_group"},
    {"?i", "pattern.flags"},          {"?", "pattern.special_group"},
};

static Status refuse_as(const RegexParser *parser, Status status, const char *at, const char *id) {
  Place place = {0, (size_t)(at - parser->source.data) + 1}; // all before it is ASCII
  return report_refuse(parser->report, status, place, MESSAGE(id));
}

static Status refuse(const RegexParser *parser, const char *at, const char *id) {
  return refuse_as(parser, STATUS_INVALID_TEXT, at, id);
}

// 0 past the end.
static char peek(const RegexParser *parser, size_t ahead) {
  return ahead < (size_t)(text_end(parser->source) - parser->at) ? parser->at[ahead] : '\0';
}

static bool comes_next(const RegexParser *parser, const char *expected) {
  return text_starts_with(text_between(parser->at, text_end(parser->source)), expected);
}

static bool take(RegexParser *parser, const char *expected) {
  bool found = comes_next(parser, expected);
  parser->at += found ? strlen(expected) : 0;
  return found;
}

static Status new_node(const RegexParser *parser, RegexNode content, RegexNode **node) {
  *node = budget_alloc_raw(parser->budget, 1, sizeof **node);
  TRY(parser->budget->status);
  assert(*node);
  **node = content;
  return STATUS_OK;
}

// For \d and its kin; 0 for any other letter.
static SymbolSet named_class(char letter) {
  SymbolSet word = SYMBOLS_DIGIT | SYMBOLS_LOWER | SYMBOLS_UPPER | symbol_bit('_');
  SymbolSet symbols = is_one_of(letter, "dD")   ? SYMBOLS_DIGIT
                      : is_one_of(letter, "wW") ? word
                      : is_one_of(letter, "sS") ? symbol_bit(' ')
                                                : 0;
  return symbols && letter < 'a' ? SYMBOLS_PRINTABLE & ~symbols : symbols;
}

// A literal or an escape. `single` is its character, or -1 for a class such as \d.
static Status read_member(RegexParser *parser, SymbolSet *symbols, int *single) {
  static const char CONTROL_LETTERS[] = "tnfr";
  const char *start = parser->at;
  TRY(budget_spend(parser->budget, WORK_PER_SYMBOL));
  bool escaped = take(parser, "\\");
  char c = peek(parser, 0);
  if (!c)
    return refuse(parser, start, "pattern.last_backslash");
  parser->at++;
  *symbols = escaped ? named_class(c) : 0;
  *single = *symbols ? -1 : (unsigned char)c;
  if (!escaped || *symbols || !(is_letter(c) || is_digit(c))) {
    // It stands for itself.
  } else if (is_one_of(c, CONTROL_LETTERS)) {
    *single = (unsigned char)"\t\n\f\r"[strchr(CONTROL_LETTERS, c) - CONTROL_LETTERS];
  } else if (c == 'x' && isxdigit(peek(parser, 0)) && isxdigit(peek(parser, 1))) {
    *single = (int)strtol((char[]){peek(parser, 0), peek(parser, 1), '\0'}, NULL, 16);
    parser->at += 2;
  } else if (is_one_of(c, "123456789gk")) {
    return refuse(parser, start, "pattern.back_reference");
  } else {
    return refuse(parser, start, "pattern.unknown_escape");
  }
  if (*single >= 0 && *single <= '~')
    *symbols = symbol_bit((char)*single) & SYMBOLS_PRINTABLE;
  return STATUS_OK;
}

// By PCRE2's rule, which takes any name that has no bracket.
static bool opens_posix_class(const RegexParser *parser) {
  char mark = peek(parser, 1);
  if (peek(parser, 0) != '[' || !is_one_of(mark, ":.="))
    return false;
  for (size_t at = 2; peek(parser, at) && peek(parser, at) != ']'; at++) {
    char next = peek(parser, at + 1);
    if (peek(parser, at) == mark ? next == ']' : peek(parser, at) == '[' && next == mark)
      return next == ']';
    at += peek(parser, at) == '\\' && is_one_of(next, "]\\");
  }
  return false;
}

// A member of a class, or a range of them.
static Status read_range(RegexParser *parser, SymbolSet *symbols) {
  const char *start = parser->at;
  int first = 0;
  int last = 0;
  if (opens_posix_class(parser))
    return refuse(parser, start, "pattern.posix_class");
  TRY(read_member(parser, symbols, &first));
  if (peek(parser, 0) != '-' || !peek(parser, 1) || peek(parser, 1) == ']')
    return STATUS_OK;
  parser->at++;
  if (opens_posix_class(parser))
    return refuse(parser, parser->at, "pattern.posix_class");
  TRY(read_member(parser, symbols, &last));
  if (first < 0 || last < 0)
    return refuse(parser, start, "pattern.class_in_range");
  if (first > last)
    return refuse(parser, start, "pattern.backwards_range");
  *symbols = first > '~' ? 0 : symbols_between(first, MIN(last, '~')) & SYMBOLS_PRINTABLE;
  return STATUS_OK;
}

static SymbolSet in_cases(const RegexParser *parser, SymbolSet symbols) {
  return parser->ignores_case ? symbols_in_any_case(symbols) : symbols;
}

static Status read_class(RegexParser *parser, SymbolSet *symbols) {
  const char *opening = parser->at;
  size_t end = peek(parser, 2) == '^' ? 3 : 2;
  while (is_letter(peek(parser, end)))
    end++;
  // "[:alpha:]" lacks its outer brackets, but "[.a-z.]" can only mean its symbols.
  if (opens_posix_class(parser) && peek(parser, end + 1) == ']' && peek(parser, end) == opening[1])
    return refuse(parser, opening, "pattern.posix_class");
  parser->at++;
  bool negated = take(parser, "^");
  *symbols = 0;
  do { // so a "]" that comes first is a member
    if (!peek(parser, 0))
      return refuse(parser, opening, "pattern.open_class");
    SymbolSet more = 0;
    TRY(read_range(parser, &more));
    *symbols |= in_cases(parser, more);
  } while (!take(parser, "]"));
  *symbols = negated ? SYMBOLS_PRINTABLE & ~*symbols : *symbols;
  return STATUS_OK;
}

static Status read_choice(RegexParser *parser, RegexNode **node);

// What follows an opening bracket that stands at `opening`.
static Status read_bracketed(RegexParser *parser, const char *opening, RegexNode **node) {
  if (++parser->depth > DEEPEST)
    return refuse_as(parser, STATUS_OVER_LIMIT, opening, "pattern.too_deep");
  TRY(read_choice(parser, node));
  parser->depth--;
  return take(parser, ")") ? STATUS_OK : refuse(parser, opening, "pattern.open_group");
}

static Status read_group(RegexParser *parser, RegexNode **node) {
  const char *opening = parser->at++;
  if (!take(parser, "?:"))
    for (size_t i = 0; i < COUNT_OF(SPECIAL_GROUPS); i++)
      if (comes_next(parser, SPECIAL_GROUPS[i].opening))
        return refuse(parser, opening, SPECIAL_GROUPS[i].id);
  return read_bracketed(parser, opening, node);
}

// Any other "{" is a literal.
static bool at_quantifier(const RegexParser *parser) {
  return is_one_of(peek(parser, 0), "*+?") ||
         (peek(parser, 0) == '{' && is_one_of(peek(parser, 1), "0123456789, "));
}

// As in JavaScript or PHP: "/[a-z]+/i".
static bool looks_like_literal(Text source) {
  size_t end = source.size;
  while (end && is_one_of(source.data[end - 1], "dgimsuvxyADU"))
    end--;
  return end > 2 && source.data[0] == '/' && source.data[end - 1] == '/';
}

static Status refuse_anchor(const RegexParser *parser, const char *at, const char *id) {
  return refuse(parser, at, looks_like_literal(parser->source) ? "pattern.looks_like_literal" : id);
}

static Status read_atom(RegexParser *parser, RegexNode **node) {
  const char *start = parser->at;
  SymbolSet symbols = SYMBOLS_PRINTABLE;
  if (*start == '(')
    return read_group(parser, node);
  if (at_quantifier(parser))
    return refuse(parser, start, "pattern.nothing_to_repeat");
  if (*start == '^')
    return refuse_anchor(parser, start, "pattern.late_start");
  if (take(parser, "$")) {
    if (peek(parser, 0) && !(parser->in_lookahead && is_one_of(peek(parser, 0), "|)")))
      return refuse_anchor(parser, start, "pattern.early_end");
    symbols = REGEX_END_OF_CODE;
  } else if (*start == '[') {
    TRY(read_class(parser, &symbols));
  } else if (!take(parser, ".")) {
    TRY(read_member(parser, &symbols, &(int){0}));
    if (!symbols)
      return refuse(parser, start, "pattern.not_ascii");
  }
  return new_node(parser, (RegexNode){REGEX_SYMBOL, .symbols = in_cases(parser, symbols)}, node);
}

// Stops growing once it is past MOST_TIMES.
static int64_t read_number(RegexParser *parser, int64_t absent) {
  int64_t number = is_digit(peek(parser, 0)) ? 0 : absent;
  for (; is_digit(peek(parser, 0)); parser->at++)
    number = MIN(10 * number + *parser->at - '0', MOST_TIMES + 1);
  return number;
}

static Status read_quantifier(RegexParser *parser, Bounds *times) {
  const char *start = parser->at++;
  *times = (Bounds){*start == '+', *start == '?' ? 1 : UNBOUNDED};
  if (*start == '{') {
    times->min = read_number(parser, -1);
    times->max = take(parser, ",") ? read_number(parser, UNBOUNDED) : times->min;
    if (times->min < 0 || !take(parser, "}"))
      return refuse(parser, start, "pattern.bad_count");
    if (times->min > times->max)
      return refuse(parser, start, "pattern.backwards_count");
    if (times->min > MOST_TIMES || times->max == MOST_TIMES + 1)
      return refuse_as(parser, STATUS_OVER_LIMIT, start, "pattern.count_too_high");
  }
  take(parser, "?"); // lazy or greedy, the same codes match in full
  if (at_quantifier(parser))
    return refuse(parser, parser->at, "pattern.double_repeat");
  return STATUS_OK;
}

static Status read_sequence(RegexParser *parser, RegexNode **node) {
  TRY(new_node(parser, (RegexNode){.kind = REGEX_SEQUENCE}, node));
  for (RegexNode **item = &(*node)->child; peek(parser, 0) && !is_one_of(peek(parser, 0), "|)");
       item = &(*item)->next) {
    TRY(read_atom(parser, item));
    if (!at_quantifier(parser))
      continue;
    TRY(new_node(parser, (RegexNode){REGEX_REPEAT, .child = *item}, item));
    TRY(read_quantifier(parser, &(*item)->times));
  }
  return STATUS_OK;
}

static Status read_choice(RegexParser *parser, RegexNode **node) {
  TRY(new_node(parser, (RegexNode){.kind = REGEX_CHOICE}, node));
  RegexNode **alternative = &(*node)->child;
  do {
    TRY(read_sequence(parser, alternative));
    alternative = &(*alternative)->next;
  } while (take(parser, "|"));
  return STATUS_OK;
}

static Status read_lookahead(RegexParser *parser, RegexSyntax *syntax) {
  const char *opening = parser->at;
  if (syntax->lookahead_count == REGEX_MOST_LOOKAHEADS)
    return refuse_as(parser, STATUS_OVER_LIMIT, opening, "pattern.too_many_lookaheads");
  RegexNode *start = NULL;
  RegexNode *any = NULL;
  RegexNode *whole = NULL;
  parser->at += strlen("(?=");
  TRY(read_bracketed(parser, opening, &start));
  assert(start);
  TRY(new_node(parser, (RegexNode){REGEX_SYMBOL, .symbols = SYMBOLS_PRINTABLE}, &any));
  TRY(new_node(parser, (RegexNode){REGEX_REPEAT, .times = {0, UNBOUNDED}, .child = any},
               &start->next));
  TRY(new_node(parser, (RegexNode){REGEX_SEQUENCE, .child = start}, &whole));
  syntax->lookaheads[syntax->lookahead_count].whole = whole;
  syntax->lookaheads[syntax->lookahead_count++].negated = opening[2] == '!';
  return STATUS_OK;
}

Status regex_parse(Budget *budget, Report *report, Text source, RegexSyntax *syntax) {
  RegexParser parser = {budget, report, source, source.data, .in_lookahead = true};
  TRY(budget_prepay(budget, source.size));
  for (const char *c = source.data; c < text_end(source); c++)
    if (!is_printable(*c))
      return refuse(&parser, c, "pattern.not_ascii");
  syntax->lookahead_count = 0;
  parser.ignores_case = take(&parser, "(?i)") || take(&parser, "^(?i)");
  take(&parser, "^");
  while (comes_next(&parser, "(?=") || comes_next(&parser, "(?!"))
    TRY(read_lookahead(&parser, syntax));
  if (syntax->lookahead_count)
    take(&parser, "^");
  parser.in_lookahead = false;
  RegexNode *body = NULL;
  TRY(read_choice(&parser, &body));
  syntax->body = body;
  if (looks_like_literal(source))
    report_warn(report, "looks_like_literal", 0, MESSAGE("pattern.looks_like_literal"));
  return peek(&parser, 0) ? refuse(&parser, parser.at, "pattern.stray_bracket") : STATUS_OK;
}
