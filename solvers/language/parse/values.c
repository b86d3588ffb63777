// Values, as the expressions of a `where` rule. A symbol that is no digit is a literal too.
#include "solvers/language/parse/scene.h"

enum { LETTERS = 26, MOST_TERMS = 600, LONGEST_INTEGER = 18 };

// Operands may be shared, so their number is kept with them.
typedef struct {
  Expression expression;
  int terms;
} Counted;

const Expression IT = {.op = OP_NUMBER};
static const Counted HARMLESS = {{OP_LITERAL, .text = {"1", 1}}, 1};
static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

static const Expression *make(Scene *scene, Expression parts) {
  Counted counted = {parts, 1};
  for (int i = 0; i < 2; i++) {
    const Expression **operand = i ? &counted.expression.right : &counted.expression.left;
    if (*operand == &IT)
      *operand = make(scene, IT);
    if (*operand &&
        scene_require(scene, (*operand)->op != OP_LITERAL || is_digit(*(*operand)->text.data)))
      counted.terms += ((const Counted *)*operand)->terms;
  }
  Counted *made =
      scene_require(scene, counted.terms <= MOST_TERMS) ? scene_alloc(scene, sizeof *made) : NULL;
  if (!made)
    return &HARMLESS.expression;
  *made = counted;
  Magnitude size = made->expression.magnitude =
      expression_magnitude(&made->expression, scene->layout.length);
  scene_require(scene, MAX(size.numerator, size.denominator) <= WHERE_MAX_BITS);
  return &made->expression;
}

const Expression *value_make(Scene *scene, Operator op, const Expression *left,
                             const Expression *right) {
  return make(scene, (Expression){op, .left = left, .right = right});
}

static const Expression *make_leaf(Scene *scene, Operator op, Text text) {
  char *copy = scene_alloc(scene, text.size);
  if (!copy)
    return &HARMLESS.expression;
  return make(scene, (Expression){op, .text = {memcpy(copy, text.data, text.size), text.size}});
}

const Expression *value_of_symbol(Scene *scene, char symbol) {
  return make_leaf(scene, OP_LITERAL, (Text){&symbol, scene_require(scene, symbol)});
}

const Expression *value_integer(Scene *scene, int64_t integer) {
  if (integer < 0)
    return value_make(scene, OP_NEGATE, value_integer(scene, -integer), NULL);
  if (integer < 10)
    return make(scene, (Expression){OP_LITERAL, .text = {&ALPHABET_DIGITS[integer], 1}});
  char digits[24];
  return make_leaf(scene, OP_LITERAL,
                   text_between(digits, put_number(digits, (uint64_t)integer, 1)));
}

const Expression *value_digit(Scene *scene, int position) {
  if (!scene_require(scene, position >= 0 && position < scene->layout.length))
    return &HARMLESS.expression;
  return position < LETTERS
             ? make(scene, (Expression){OP_LETTERS, .text = {&CAPITALS[position], 1}})
             : value_make(scene, OP_DIGIT, value_integer(scene, position), NULL);
}

static bool raise_to(int64_t base, int64_t exponent, int64_t *power) {
  for (*power = 1; exponent > 0 && exponent <= WHERE_MAX_EXPONENT; exponent--)
    if (__builtin_mul_overflow(*power, base, power))
      return false;
  return !exponent;
}

bool value_is_constant(const Expression *value, int64_t *integer) {
  int64_t a = 0;
  int64_t b = 0;
  if ((value->left && !value_is_constant(value->left, &a)) ||
      (value->right && !value_is_constant(value->right, &b)))
    return false;
  *integer = 0;
  switch (value->op) {
  case OP_LITERAL:
    for (size_t i = 0; i < MIN(value->text.size, LONGEST_INTEGER); i++)
      *integer = 10 * *integer + (value->text.data[i] - '0');
    return value->text.size <= LONGEST_INTEGER && is_digit(*value->text.data);
  case OP_NEGATE:
    return !__builtin_sub_overflow(0, a, integer);
  case OP_ADD:
    return !__builtin_add_overflow(a, b, integer);
  case OP_SUBTRACT:
    return !__builtin_sub_overflow(a, b, integer);
  case OP_MULTIPLY:
    return !__builtin_mul_overflow(a, b, integer);
  case OP_POWER:
    return raise_to(a, b, integer);
  case OP_DIVIDE:
  case OP_REMAINDER:
    *integer = b > 0 ? (value->op == OP_DIVIDE ? a / b : a % b) : 0;
    return b > 0 && (value->op == OP_DIVIDE ? a % b == 0 : a >= 0);
  default:
    return false;
  }
}

int64_t integer_of(Scene *scene, const Term *term) {
  int64_t integer = term->constant;
  bool known = term->function == F_CONSTANT || value_is_constant(value_of(scene, term), &integer);
  return scene_require(scene, known && integer > INT64_MIN) ? integer : 1;
}

int value_terms(const Expression *value) {
  return ((const Counted *)value)->terms;
}

int value_position(const Expression *value) {
  int64_t index = -1;
  if (value->op == OP_LETTERS && value->text.size == 1)
    return *value->text.data - 'A';
  return value->op == OP_DIGIT && value_is_constant(value->left, &index) && index >= 0 &&
                 index < PIN_MAX_LENGTH
             ? (int)index
             : -1;
}

char value_symbol(const Expression *value) {
  return value->op == OP_LITERAL && value->text.size == 1 ? *value->text.data : '\0';
}

// Of the shape NUMBER: "60,000" is 60000, and "1.5" is 15 / 10.
static const Expression *read_number(Scene *scene, Span span) {
  const Token *last = &scene->page->tokens.items[span.end - 1];
  char digits[WHERE_MAX_CHARACTERS];
  size_t size = 0;
  for (int at = span.first; at < span.end; at += 2) {
    Spelling part = guess_spelling(scene->page, (Span){at, at + 1});
    if (!scene_require(scene, part.size <= ALPHABET_MAX && size + part.size <= sizeof digits))
      return &HARMLESS.expression;
    memcpy(digits + size, part.symbols, part.size);
    size += part.size;
  }
  const Expression *whole = make_leaf(scene, OP_LITERAL, (Text){digits, size});
  return span.end - span.first > 1 && last[-1].symbol == '.'
             ? value_make(scene, OP_DIVIDE, whole,
                          value_integer(scene, last->letters == 1 ? 10 : 100))
             : whole;
}

static const Expression *spell(Scene *scene, Group group) {
  if (group_is_code(scene, group, true) && group.count > 1)
    return value_make(scene, OP_NUMBER, NULL, NULL);
  char letters[ALPHABET_MAX];
  bool in_letters = true;
  bool backwards = group.count == scene->layout.length && group.count > 1;
  for (int i = 0; i < group.count; i++) {
    int position = value_position(group.items[i]);
    in_letters &= position >= 0 && position < LETTERS;
    backwards &= position == group.count - 1 - i;
    letters[i] = (char)('A' + position);
  }
  if (backwards)
    return value_make(scene, OP_REVERSED, NULL, NULL);
  if (!scene_require(scene, group.count) || in_letters)
    return make_leaf(scene, OP_LETTERS, (Text){letters, (size_t)group.count});
  const Expression *number = group.items[0];
  for (int i = 1; i < group.count; i++)
    number =
        value_make(scene, OP_ADD, value_make(scene, OP_MULTIPLY, value_integer(scene, 10), number),
                   group.items[i]);
  return number;
}

// Letters that were not introduced are a, b, c and so on. Run together they spell a number, but
// small ones could be a product, unless they spell the code or its reverse.
static const Expression *read_letters(Scene *scene, Span span) {
  Spelling run = guess_spelling(scene->page, span);
  const Expression *const *called = scene->memory.letters;
  const Expression *items[LETTERS];
  Group group = {items, 0};
  for (const char *c = run.symbols;
       *c && scene_require(scene, run.size <= LETTERS && is_letter(*c)); c++) {
    int letter = (*c | ('a' ^ 'A')) - 'a';
    bool taken = called && called[LETTERS];
    items[group.count++] =
        called && called[letter] ? called[letter] : value_digit(scene, taken ? -1 : letter);
    scene->memory.mentioned |= group_positions((Group){items + group.count - 1, 1});
  }
  if (group.count == 1)
    return *items;
  const Expression *number = spell(scene, group);
  scene_require(scene, *run.symbols < 'a' ||
                           (called != NULL) + (number->op != OP_LETTERS) + (run.size > 2) > 1);
  return number->op == OP_NUMBER && !called
             ? make_leaf(scene, OP_LETTERS, (Text){CAPITALS, run.size})
             : number;
}

static const Expression *read_peg(Scene *scene, const Term *term) {
  int colour = term->function == F_PEG ? term->arguments[0]->constant : 0;
  Text name = tokens_text(&scene->page->tokens, page_trim(scene->page, term->span));
  return value_of_symbol(scene, palette_letter(&scene->palette, (Peg){name, colour, '\0'}));
}

static const Expression *fold(Scene *scene, Operator op, Group group) {
  if (group.count > 1 && group_positions(group))
    scene->memory.they = group;
  static const Operator OVER_CODE[][2] = {
      {OP_ADD, OP_SUM}, {OP_MULTIPLY, OP_PRODUCT}, {OP_MIN, OP_SMALLEST}, {OP_MAX, OP_LARGEST}};
  for (size_t i = 0; i < COUNT_OF(OVER_CODE); i++)
    if (op == OVER_CODE[i][0] && group_is_code(scene, group, false))
      return value_make(scene, OVER_CODE[i][1], NULL, NULL);
  const Expression *total =
      scene_require(scene, group.count) ? group.items[0] : &HARMLESS.expression;
  for (int i = 1; i < group.count; i++)
    total = value_make(scene, op, total, group.items[i]);
  return total;
}

// "The sum of the even digits" is 2 * count(2) + 4 * count(4) and so on.
static const Expression *weigh(Scene *scene, const Term *claim, const Term *weight) {
  SymbolSet symbols = 0;
  scene_require(scene, claim_symbols(scene, claim, &symbols));
  const Expression *subject = scene->subject;
  const Expression *total = NULL;
  for (symbols &= SYMBOLS_DIGIT; symbols; symbols &= symbols - 1) {
    scene->subject = value_integer(scene, symbols_lowest(symbols) - '0');
    const Expression *factor = value_of(scene, weight);
    const Expression *part = value_make(scene, OP_COUNT, scene->subject, NULL);
    part = value_symbol(factor) == '1' ? part : value_make(scene, OP_MULTIPLY, factor, part);
    total = total ? value_make(scene, OP_ADD, total, part) : part;
  }
  scene->subject = subject;
  return total ? total : value_integer(scene, 0);
}

static const Expression *mention(Scene *scene, int64_t position) {
  int length = scene->layout.length;
  position = position < 0 ? length + position : position - 1;
  const Expression *digit =
      value_digit(scene, position >= 0 && position < length ? (int)position : -1);
  scene->memory.mentioned |= group_positions((Group){&digit, 1});
  return digit;
}

static int64_t roundness(Scene *scene, int64_t integer) {
  int64_t power = 1;
  while (integer > 0 && integer / power % 10 == 0)
    power *= 10;
  return scene_require(scene, power > 1) ? power : 2;
}

// What a pronoun or the like stands for, or NULL.
static const Expression *recall(Scene *scene, Function function) {
  Memory *memory = &scene->memory;
  if (function == F_SUBJECT || function == F_OUTER)
    return function == F_SUBJECT ? scene->subject : scene->outer;
  if (function == F_RESULT)
    return memory->result;
  if (memory->lost)
    return NULL;
  if (function == F_TOPIC)
    scene->cost += !memory->topic_is_open || memory->it_is_the_code;
  memory->it_is_the_code = function == F_IT;
  return function == F_IT ? &IT : memory->topic;
}

const Expression *value_of(Scene *scene, const Term *term) {
  const Term *const *of = term->arguments;
  const Expression *value = NULL;
  Group group;
  switch (scene->failed ? F_SLOT : term->function) {
  case F_CONSTANT:
  case F_COMPUTE:
    return value_integer(scene, integer_of(scene, *of ? *of : term));
  case F_NUMBER:
  case F_NUMERAL:
    return read_number(scene, term->span);
  case F_LETTERS:
    return read_letters(scene, term->span);
  case F_SYMBOL:
    return value_of_symbol(scene, scene->page->tokens.items[term->span.first].symbol);
  case F_LETTER:
    return value_of_symbol(scene, (char)of[0]->constant);
  case F_PICTURE:
  case F_NAMED:
  case F_PEG:
    return read_peg(scene, term);
  case F_WHOLE:
  case F_UNARY:
  case F_BINARY:
  case F_RELATE:
  case F_TEST:
    value = of[1] ? value_of(scene, of[1]) : NULL;
    return value_make(scene, (Operator)of[0]->constant, value,
                      of[2] ? value_of(scene, of[2]) : NULL);
  case F_PLACE:
    scene->pins_length |=
        integer_of(scene, *of) == scene->layout.length && scene->layout.length > 1;
    return mention(scene, -integer_of(scene, *of));
  case F_ROUNDNESS:
    return value_integer(scene, roundness(scene, integer_of(scene, *of)));
  case F_AT:
    return mention(scene, integer_of(scene, *of));
  case F_ONLY:
    group = group_of(scene, *of);
    return scene_require(scene, group.count == 1) ? group.items[0] : &HARMLESS.expression;
  case F_SIZE:
    return value_integer(scene, group_of(scene, *of).count);
  case F_FOLD:
    return fold(scene, (Operator)of[0]->constant, group_of(scene, of[1]));
  case F_SPELL:
    return spell(scene, group_of(scene, *of));
  case F_WEIGH:
    return weigh(scene, of[0], of[1]);
  case F_GIVEN:
    claim_presuppose(scene, of[0]);
    return value_of(scene, of[1]);
  default:
    value = scene->failed ? NULL : recall(scene, term->function);
    return scene_require(scene, value) ? value : &HARMLESS.expression;
  }
}
