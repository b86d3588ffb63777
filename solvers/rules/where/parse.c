// Precedence climbing. The limit on characters bounds the depth of its recursion.

#include "solvers/base/text.h"
#include "solvers/rules/where/expression.h"

typedef enum {
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_NOT,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_SIGN,
  LEVEL_POWER,
} Precedence;

static const struct Infix {
  const char *sign;
  Operator op;
  Precedence level;
} INFIXES[] = {
    {"or", OP_OR, LEVEL_OR},
    {"and", OP_AND, LEVEL_AND},
    {"=", OP_EQUAL, LEVEL_COMPARISON},
    {"==", OP_EQUAL, LEVEL_COMPARISON},
    {"!=", OP_UNEQUAL, LEVEL_COMPARISON},
    {"<", OP_LESS, LEVEL_COMPARISON},
    {"<=", OP_AT_MOST, LEVEL_COMPARISON},
    {">", OP_GREATER, LEVEL_COMPARISON},
    {">=", OP_AT_LEAST, LEVEL_COMPARISON},
    {"+", OP_ADD, LEVEL_SUM},
    {"-", OP_SUBTRACT, LEVEL_SUM},
    {"*", OP_MULTIPLY, LEVEL_PRODUCT},
    {"/", OP_DIVIDE, LEVEL_PRODUCT},
    {"%", OP_REMAINDER, LEVEL_PRODUCT},
    {"^", OP_POWER, LEVEL_POWER},
};

static const struct Name {
  const char *word;
  Operator op;
  bool is_function;
} NAMES[] = {
    {"number", OP_NUMBER, false},
    {"reversed", OP_REVERSED, false},
    {"sum", OP_SUM, false},
    {"product", OP_PRODUCT, false},
    {"smallest", OP_SMALLEST, false},
    {"largest", OP_LARGEST, false},
    {"length", OP_LENGTH, false},
    {"digit", OP_DIGIT, true},
    {"count", OP_COUNT, true},
    {"abs", OP_ABS, true},
    {"min", OP_MIN, true},
    {"max", OP_MAX, true},
    {"even", OP_EVEN, true},
    {"odd", OP_ODD, true},
    {"prime", OP_PRIME, true},
    {"square", OP_SQUARE, true},
    {"cube", OP_CUBE, true},
};

typedef struct {
  Arena *arena;
  Report *report;
  Text source;
  Text token; // empty at the end
  int longest, nesting;
} ExpressionParser;

// All before a fault is ASCII, so bytes are columns.
#define REFUSE(parser, status, at, ...)                                                           \
  report_refuse((parser)->report, status, (Place){0, (size_t)((at) - (parser)->source.data) + 1}, \
                MESSAGE(__VA_ARGS__))

// 0 for a character that stands alone.
static char class_of(char c) {
  return is_digit(c) ? '0' : !is_letter(c) ? 0 : c < 'a' ? 'A' : 'a';
}

static void advance(ExpressionParser *parser) {
  const char *end = text_end(parser->source);
  const char *start = text_end(parser->token);
  while (start < end && strchr(" \t\r\n", *start))
    start++;
  const char *next = start + text_character(text_between(start, end), &(uint32_t){0});
  while (next < end && class_of(*start) && class_of(*next) == class_of(*start))
    next++;
  next += next < end && *next == '=' && strchr("=!<>", *start);
  parser->token = text_between(start, next);
}

static bool accept(ExpressionParser *parser, const char *sign) {
  bool found = text_equals(parser->token, text_of(sign));
  if (found)
    advance(parser);
  return found;
}

static Status refuse_token(ExpressionParser *parser, const char *wanted) {
  if (!parser->token.size)
    return REFUSE(parser, STATUS_INVALID_TEXT, parser->token.data, "where.ends_early",
                  ARG("wanted", MESSAGE(wanted)));
  return REFUSE(parser, STATUS_INVALID_TEXT, parser->token.data, "where.unexpected",
                ARG("text", text_excerpt(parser->token).string), ARG("wanted", MESSAGE(wanted)));
}

static Status require_kind(ExpressionParser *parser, const Expression *operand, bool condition) {
  if (!operand || operator_is_condition(operand->op) == condition)
    return STATUS_OK;
  return REFUSE(parser, STATUS_INVALID_TEXT, operand->text.data,
                condition ? "where.not_condition" : "where.not_value");
}

static Status make(ExpressionParser *parser, Expression parts, const Expression **made) {
  TRY(require_kind(parser, parts.left, parts.op >= OP_NOT));
  TRY(require_kind(parser, parts.right, parts.op >= OP_NOT));
  parts.magnitude = expression_magnitude(&parts, parser->longest);
  if (MAX(parts.magnitude.numerator, parts.magnitude.denominator) > WHERE_MAX_BITS + 1e-6)
    return REFUSE(parser, STATUS_OVER_LIMIT, parts.text.data, "where.too_large",
                  ARG("bits", WHERE_MAX_BITS));
  Expression *expression = arena_alloc(parser->arena, sizeof *expression);
  if (!expression)
    return parser->arena->budget->status;
  *expression = parts;
  *made = expression;
  return STATUS_OK;
}

static Status parse_from(ExpressionParser *parser, Precedence lowest, const Expression **parsed);

// The brackets of a function, or plain ones if `name` is NULL.
static Status parse_brackets(ExpressionParser *parser, const struct Name *name, Text start,
                             const Expression **parsed) {
  const char *bracket = parser->token.data;
  if (!accept(parser, "("))
    return refuse_token(parser, "where.wants_brackets");
  if (++parser->nesting > WHERE_MAX_NESTING)
    return REFUSE(parser, STATUS_OVER_LIMIT, bracket, "where.too_deep",
                  ARG("limit", WHERE_MAX_NESTING));
  TRY(parse_from(parser, LEVEL_OR, parsed));
  bool takes_many = name && (name->op == OP_MIN || name->op == OP_MAX);
  if (takes_many)
    TRY(require_kind(parser, *parsed, false));
  while (takes_many && accept(parser, ",")) {
    Expression both = {name->op, start, .left = *parsed};
    TRY(parse_from(parser, LEVEL_OR, &both.right));
    TRY(make(parser, both, parsed));
  }
  if (!accept(parser, ")"))
    return refuse_token(parser, "where.wants_closing");
  parser->nesting--;
  return name && !takes_many ? make(parser, (Expression){name->op, start, .left = *parsed}, parsed)
                             : STATUS_OK;
}

static Status parse_operand(ExpressionParser *parser, const Expression **parsed) {
  Text token = parser->token;
  char class = token.size ? class_of(*token.data) : 0;
  if (class == '0' || class == 'A') {
    advance(parser);
    return make(parser, (Expression){class == '0' ? OP_LITERAL : OP_LETTERS, .text = token},
                parsed);
  }
  if (accept(parser, "-") || accept(parser, "not")) {
    Expression prefixed = {class ? OP_NOT : OP_NEGATE, .text = token};
    TRY(parse_from(parser, class ? LEVEL_NOT : LEVEL_SIGN, &prefixed.left));
    return make(parser, prefixed, parsed);
  }
  if (token.size && *token.data == '(')
    return parse_brackets(parser, NULL, token, parsed);
  for (const struct Name *name = NAMES; name < NAMES + COUNT_OF(NAMES); name++)
    if (accept(parser, name->word))
      return name->is_function ? parse_brackets(parser, name, token, parsed)
                               : make(parser, (Expression){name->op, .text = token}, parsed);
  return refuse_token(parser, class ? "where.wants_name" : "where.wants_value");
}

static const struct Infix *accept_infix(ExpressionParser *parser, Precedence lowest) {
  for (const struct Infix *infix = INFIXES; infix < INFIXES + COUNT_OF(INFIXES); infix++)
    if (infix->level >= lowest && accept(parser, infix->sign))
      return infix;
  return NULL;
}

static Status parse_from(ExpressionParser *parser, Precedence lowest, const Expression **parsed) {
  Text start = parser->token;
  TRY(parse_operand(parser, parsed));
  const Expression *compared = NULL; // the end of a chain so far
  for (const struct Infix *infix; (infix = accept_infix(parser, lowest));) {
    bool chains = compared && infix->level == LEVEL_COMPARISON;
    Expression pair = {infix->op, start, .left = chains ? compared : *parsed};
    TRY(parse_from(parser, infix->level == LEVEL_POWER ? LEVEL_SIGN : infix->level + 1,
                   &pair.right));
    Expression chain = {OP_AND, start, .left = *parsed};
    TRY(make(parser, pair, chains ? &chain.right : parsed));
    if (chains)
      TRY(make(parser, chain, parsed));
    compared = infix->level == LEVEL_COMPARISON ? pair.right : NULL;
  }
  return STATUS_OK;
}

Status expression_parse(Arena *arena, Report *report, Text source, int longest,
                        const Expression **condition) {
  enum { WORK_PER_CHARACTER = 60 };
  size_t characters = 0;
  for (size_t i = 0; i < source.size && characters <= WHERE_MAX_CHARACTERS; i++)
    characters += (source.data[i] & 0xc0) != 0x80;
  if (characters > WHERE_MAX_CHARACTERS)
    return report_refuse(report, STATUS_OVER_LIMIT, (Place){0, characters},
                         MESSAGE("where.too_long", ARG("limit", WHERE_MAX_CHARACTERS)));
  TRY(budget_spend(arena->budget, WORK_PER_CHARACTER * characters));
  ExpressionParser parser = {arena, report, source, {source.data, 0}, .longest = longest};
  advance(&parser);
  TRY(parse_from(&parser, LEVEL_OR, condition));
  if (parser.token.size)
    return refuse_token(&parser, "where.wants_operator");
  return require_kind(&parser, *condition, true);
}
