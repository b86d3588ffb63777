// The usual shapes get the words that a person would use. Any other is read out sign by sign, with
// brackets wherever the words alone could be grouped in two ways.
#include "solvers/language/describe_where.h"

#include <assert.h>
#include <inttypes.h>

#include "solvers/base/text.h"

// Each @ stands for the next operand.
static const char *const FORMS[] = {
    [OP_DIGIT] = "the digit at index @",
    [OP_COUNT] = "the number of digits equal to @",
    [OP_NUMBER] = "the code",
    [OP_REVERSED] = "the reversed code",
    [OP_SUM] = "the sum of the digits",
    [OP_PRODUCT] = "the product of the digits",
    [OP_SMALLEST] = "the smallest digit",
    [OP_LARGEST] = "the largest digit",
    [OP_LENGTH] = "the number of digits",
    [OP_ADD] = "@ plus @",
    [OP_SUBTRACT] = "@ minus @",
    [OP_MULTIPLY] = "@ times @",
    [OP_DIVIDE] = "@ divided by @",
    [OP_REMAINDER] = "the remainder when @ is divided by @",
    [OP_POWER] = "@ to the power of @",
    [OP_NEGATE] = "minus @",
    [OP_ABS] = "the absolute value of @",
    [OP_MIN] = "the smaller of @ and @",
    [OP_MAX] = "the larger of @ and @",
    [OP_LESS] = "less than @",
    [OP_AT_MOST] = "at most @",
    [OP_GREATER] = "greater than @",
    [OP_AT_LEAST] = "at least @",
    [OP_EVEN] = "even",
    [OP_ODD] = "odd",
    [OP_PRIME] = "prime",
    [OP_SQUARE] = "a perfect square",
    [OP_CUBE] = "a perfect cube",
};

static const char *const NUMBERS[] = {"zero", "one",   "two",   "three", "four", "five",
                                      "six",  "seven", "eight", "nine",  "ten"};

enum { MOST_LISTED = 6 };

// -1 unless it is a short literal.
static int64_t literal_value(const Expression *value) {
  if (value->op != OP_LITERAL || value->text.size > 9)
    return -1;
  int64_t number = 0;
  for (size_t i = 0; i < value->text.size; i++)
    number = 10 * number + (value->text.data[i] - '0');
  return number;
}

// Counted from 1, or from -1 at the end; 0 unless the value is the digit at one position.
static int64_t place_of(const Expression *value) {
  if (value->op == OP_LETTERS)
    return value->text.size == 1 ? *value->text.data - 'A' + 1 : 0;
  if (value->op != OP_DIGIT)
    return 0;
  assert(value->left);
  if (value->left->op == OP_NEGATE)
    return -MAX(literal_value(value->left->left), 0);
  return literal_value(value->left) + 1;
}

static void say_ordinal(Buffer *out, int64_t place) {
  static const char *const WORDS[] = {"first", "second",  "third",  "fourth", "fifth",
                                      "sixth", "seventh", "eighth", "ninth",  "tenth"};
  static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
  int64_t size = place < 0 ? -place : place;
  if (place == -1)
    buffer_printf(out, "last");
  else if (size <= (int64_t)COUNT_OF(WORDS))
    buffer_printf(out, "%s", WORDS[size - 1]);
  else
    buffer_printf(out, "%" PRId64 "%s", size,
                  ENDINGS[size % 10 < 4 && size / 10 % 10 != 1 ? size % 10 : 0]);
  buffer_printf(out, "%s", place < -1 ? "-to-last" : "");
}

typedef struct {
  int64_t at[MOST_LISTED];
  size_t count;
} PlaceList;

// True if the value is a few different digits, all joined by `op`.
static bool list_places(const Expression *value, Operator op, PlaceList *places) {
  assert(value);
  if (value->op == op)
    return list_places(value->left, op, places) && list_places(value->right, op, places);
  for (size_t i = 0; i < places->count; i++)
    if (places->at[i] == place_of(value))
      return false;
  if (!place_of(value) || places->count == MOST_LISTED)
    return false;
  places->at[places->count++] = place_of(value);
  return true;
}

// "the first two digits", "the second and fourth digits"
static void say_places(Buffer *out, const PlaceList *places) {
  size_t leading = 0;
  while (leading < places->count && places->at[leading] == (int64_t)leading + 1)
    leading++;
  buffer_printf(out, "the ");
  if (leading == places->count)
    buffer_printf(out, "first %s", NUMBERS[leading]);
  for (size_t i = 0; leading < places->count && i < places->count; i++) {
    buffer_printf(out, "%s", i == 0 ? "" : i + 1 < places->count ? ", " : " and ");
    say_ordinal(out, places->at[i]);
  }
  buffer_printf(out, " digits");
}

static void say_letters(Buffer *out, Text letters) {
  PlaceList places = {0};
  for (; places.count < MIN(letters.size, MOST_LISTED); places.count++)
    places.at[places.count] = letters.data[places.count] - 'A' + 1;
  buffer_printf(out, "the number formed by ");
  if (letters.size <= MOST_LISTED)
    say_places(out, &places);
  else
    buffer_printf(out, "the digits %.*s (A is the first)", (int)letters.size, letters.data);
}

static void say_value(Buffer *out, const Expression *value);

// True if its words end where it does, so that it needs no brackets.
static bool stands_alone(const Expression *value) {
  assert(value); // a form has no more gaps than operands
  bool is_list = (value->op == OP_ADD || value->op == OP_MULTIPLY) &&
                 list_places(value, value->op, &(PlaceList){0});
  return !value->left || place_of(value) || is_list ||
         (value->op == OP_NEGATE && value->left->op == OP_LITERAL) ||
         (value->op == OP_COUNT && value->left->op == OP_LITERAL);
}

static void say_form(Buffer *out, const char *form, const Expression *first,
                     const Expression *second) {

  for (; *form; first = second) {
    int words = (int)strcspn(form, "@");
    buffer_printf(out, "%.*s", words, form);
    form += words;
    if (!*form++)
      return;
    bool plain = stands_alone(first);
    buffer_printf(out, "%s", plain ? "" : "(");
    say_value(out, first);
    buffer_printf(out, "%s", plain ? "" : ")");
  }
}

static void say_value(Buffer *out, const Expression *value) {
  const Expression *a = value->left;
  const Expression *b = value->right;
  assert(a || value->op < OP_ADD);
  PlaceList places = {0};
  if (value->op == OP_LITERAL) {
    buffer_printf(out, "%.*s", (int)value->text.size, value->text.data);
  } else if (place_of(value)) {
    buffer_printf(out, "the ");
    say_ordinal(out, place_of(value));
    buffer_printf(out, " digit");
  } else if (value->op == OP_LETTERS) {
    say_letters(out, value->text);
  } else if ((value->op == OP_ADD || value->op == OP_MULTIPLY) &&
             list_places(value, value->op, &places)) {
    buffer_printf(out, "the %s of ", value->op == OP_ADD ? "sum" : "product");
    say_places(out, &places);
  } else if (value->op == OP_MULTIPLY && literal_value(a) == 2) {
    say_form(out, "twice @", b, NULL);
  } else if (value->op == OP_MULTIPLY && literal_value(a) > 2 && literal_value(a) <= 10) {
    buffer_printf(out, "%s ", NUMBERS[literal_value(a)]);
    say_form(out, "times @", b, NULL);
  } else if (value->op == OP_DIVIDE && literal_value(b) == 2) {
    say_form(out, "half of @", a, NULL);
  } else if (value->op == OP_POWER && (literal_value(b) == 2 || literal_value(b) == 3)) {
    say_form(out, literal_value(b) == 2 ? "the square of @" : "the cube of @", a, NULL);
  } else if (value->op == OP_ABS && a->op == OP_SUBTRACT) {
    say_form(out, "the difference between @ and @", a->left, a->right);
  } else {
    say_form(out, FORMS[value->op], a, b);
  }
}

// What follows "is" in an equation.
static void say_equal(Buffer *out, const Expression *value) {
  bool shifts =
      (value->op == OP_ADD || value->op == OP_SUBTRACT) && literal_value(value->right) > 0;
  if (shifts) {
    say_form(out, value->op == OP_ADD ? "@ more than @" : "@ less than @", value->right,
             value->left);
    return;
  }
  buffer_printf(out, "%s",
                value->op == OP_LITERAL || (value->left && !place_of(value)) ? "" : "equal to ");
  say_value(out, value);
}

static void say_simple(Buffer *out, const Expression *condition, Mood mood, bool negated) {
  static const char *const VERBS[][2] = {{"is", "is not"}, {"must be", "must not be"}};
  const Expression *a = condition->left;
  const Expression *b = condition->right;
  bool equates = condition->op == OP_EQUAL || condition->op == OP_UNEQUAL;
  bool divides = equates && a->op == OP_REMAINDER && literal_value(b) == 0;
  say_value(out, divides ? a->left : a);
  buffer_printf(out, " %s ", VERBS[mood][negated != (condition->op == OP_UNEQUAL)]);
  if (divides) {
    say_form(out, "a multiple of @", a->right, NULL);
  } else if (equates) {
    say_equal(out, b);
  } else {
    buffer_printf(out, "%.*s", (int)strcspn(FORMS[condition->op], "@"), FORMS[condition->op]);
    if (b)
      say_value(out, b);
  }
}

// By De Morgan's law, so that "not" always stands in a simple clause. `outer` joins its neighbours.
static void say_clause(Buffer *out, const Expression *condition, Mood mood, bool negated,
                       Operator outer) {
  if (condition->op == OP_NOT) {
    say_clause(out, condition->left, mood, !negated, outer);
    return;
  }
  if (condition->op < OP_NOT) {
    say_simple(out, condition, mood, negated);
    return;
  }
  Operator joint = (condition->op == OP_AND) != negated ? OP_AND : OP_OR;
  bool bracketed = outer != OP_NOT && outer != joint;
  buffer_printf(out, "%s", bracketed ? "(" : "");
  say_clause(out, condition->left, mood, negated, joint);
  buffer_printf(out, joint == OP_AND ? ", and " : ", or else ");
  say_clause(out, condition->right, mood, negated, joint);
  buffer_printf(out, "%s", bracketed ? ")" : "");
}

void describe_condition(Buffer *out, const Expression *condition, Mood mood) {
  say_clause(out, condition, mood, false, OP_NOT);
}
