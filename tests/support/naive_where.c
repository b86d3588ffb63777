#include "tests/support/naive_where.h"

#include <gmp.h>
#include <string.h>

#include "tests/support/scratch.h"

// `word` is a leaf's text, a function's name or a sign. A chain has a second sign and operand.
struct NaiveFormula {
  const char *word, *second_sign;
  int level; // of precedence
  const NaiveFormula *a, *b, *c;
};

enum { OR, AND, NOT, COMPARISON, SUM, PRODUCT, MINUS, POWER, ATOM };

#define PICK(random, ...) \
  ((const char *[]){__VA_ARGS__})[random_int(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

static NaiveFormula *node(const char *word, int level, const NaiveFormula *a) {
  NaiveFormula *made = scratch_alloc(sizeof *made);
  *made = (NaiveFormula){word, .level = level, .a = a};
  return made;
}

static const NaiveFormula *draw_leaf(Random *random, int length) {
  int kind = random_int(random, 20);
  if (kind < 5)
    return node(scratch_format("%d", random_int(random, kind < 4 ? 10 : 120)), ATOM, NULL);
  if (kind == 5)
    return node(
        PICK(random, "9223372036854775807", "288230376151711744", "100000000000000000000", "007"),
        ATOM, NULL);
  if (kind < 9)
    return node(
        PICK(random, "number", "reversed", "sum", "product", "smallest", "largest", "length"), ATOM,
        NULL);
  char letters[24] = "";
  int count = kind < 17 ? 1 : kind < 19 || random_int(random, 4) ? 2 + random_int(random, 2) : 20;
  for (int i = 0; i < count; i++)
    letters[i] = (char)('A' + random_int(random, length + (random_int(random, 30) == 0)));
  return node(scratch_format("%s", letters), ATOM, NULL);
}

static const NaiveFormula *draw_value(Random *random, int length, int depth) {
  int kind = random_int(random, depth > 0 ? 20 : 1);
  if (kind < 5)
    return draw_leaf(random, length);
  const NaiveFormula *a = draw_value(random, length, depth - 1);
  if (kind == 5)
    return node("-", MINUS, a);
  if (kind < 8)
    return node(PICK(random, "abs", "digit", "count"), ATOM, a);
  if (kind == 8)
    return node("digit", ATOM, node("-", MINUS, node(PICK(random, "1", "2", "3"), ATOM, NULL)));
  NaiveFormula *made = kind < 10   ? node(PICK(random, "min", "max"), ATOM, a)
                       : kind < 14 ? node(PICK(random, "+", "-"), SUM, a)
                       : kind < 19 ? node(PICK(random, "*", "*", "/", "%", "%"), PRODUCT, a)
                                   : node("^", POWER, draw_value(random, length, 0));
  made->b =
      draw_value(random, length, kind == 19 ? random_int(random, 2) : random_int(random, depth));
  if (kind == 19 && random_int(random, 2))
    made->b = node(PICK(random, "0", "2", "3", "64", "65"), ATOM, NULL);
  return made;
}

static const NaiveFormula *draw_condition(Random *random, int length, int depth) {
  int kind = random_int(random, depth > 0 ? 12 : 8);
  if (kind < 2) {
    const char *test = PICK(random, "even", "odd", "prime", "square", "cube");
    return node(test, ATOM, draw_value(random, length, 2));
  }
  if (kind >= 8) {
    const NaiveFormula *a = draw_condition(random, length, depth - 1);
    NaiveFormula *made = kind == 8   ? node("not", NOT, a)
                         : kind < 11 ? node("or", OR, a)
                                     : node("and", AND, a);
    made->b = kind == 8 ? NULL : draw_condition(random, length, depth - 1);
    return made;
  }
  const char *sign = PICK(random, "=", "==", "!=", "<", "<=", ">", ">=");
  NaiveFormula *made = node(sign, COMPARISON, draw_value(random, length, random_int(random, 4)));
  made->b = draw_value(random, length, random_int(random, 3));
  if (kind == 2) {
    made->second_sign = PICK(random, "=", "!=", "<", "<=", ">", ">=");
    made->c = draw_value(random, length, 1);
  }
  return made;
}

const NaiveFormula *naive_where_draw(Random *random, int length) {
  return draw_condition(random, length, 2);
}

static const char *text_from(const NaiveFormula *formula, int level) {
  const char *text = naive_where_text(formula);
  return formula->level < level ? scratch_format("(%s)", text) : text;
}

const char *naive_where_text(const NaiveFormula *f) {
  if (!f->a)
    return f->word;
  if (f->level == ATOM)
    return scratch_format("%s(%s%s%s)", f->word, text_from(f->a, OR), f->b ? ", " : "",
                          f->b ? text_from(f->b, OR) : "");
  if (!f->b)
    return scratch_format("%s %s", f->word, text_from(f->a, f->level));
  if (f->level == POWER)
    return scratch_format("%s^%s", text_from(f->a, ATOM), text_from(f->b, MINUS));
  const char *text =
      scratch_format("%s %s %s", text_from(f->a, f->level), f->word, text_from(f->b, f->level + 1));
  return f->c ? scratch_format("%s %s %s", text, f->second_sign, text_from(f->c, SUM)) : text;
}

static bool is(const NaiveFormula *formula, const char *word) {
  return strcmp(formula->word, word) == 0;
}

static bool is_whole(mpq_srcptr value) {
  return mpz_cmp_ui(mpq_denref(value), 1) == 0;
}

static bool is_whole_within(mpq_srcptr value, long low, long high) {
  return is_whole(value) && mpz_cmp_si(mpq_numref(value), low) >= 0 &&
         mpz_cmp_si(mpq_numref(value), high) <= 0;
}

static bool leaf_value(const NaiveFormula *f, const char *code, mpq_ptr value) {
  size_t length = strlen(code);
  char digits[80] = "";
  long total = is(f, "product") ? 1 : is(f, "smallest") ? 9 : 0;
  for (size_t i = 0; i < length; i++) {
    long digit = code[i] - '0';
    digits[i] = code[is(f, "reversed") ? length - 1 - i : i];
    total = is(f, "product")    ? total * digit
            : is(f, "smallest") ? MIN(total, digit)
            : is(f, "largest")  ? MAX(total, digit)
                                : total + (is(f, "sum") ? digit : 1);
  }
  mpq_set_si(value, total, 1);
  if (is(f, "number") || is(f, "reversed"))
    mpq_set_str(value, digits, 10);
  if (*f->word >= 'a')
    return true;
  memset(digits, 0, sizeof digits);
  for (size_t i = 0; f->word[i]; i++) {
    if (f->word[i] >= 'A' + (int)length)
      return false;
    digits[i] = f->word[i] < 'A' ? f->word[i] : code[f->word[i] - 'A'];
  }
  return mpq_set_str(value, digits, 10) == 0;
}

// `a` becomes the result.
static bool apply(const NaiveFormula *f, const char *code, mpq_ptr a, mpq_srcptr b) {
  long length = (long)strlen(code);
  if (is(f, "count")) {
    long count = 0;
    for (long i = 0; i < length; i++)
      count += mpq_cmp_si(a, code[i] - '0', 1) == 0;
    mpq_set_si(a, count, 1);
  } else if (is(f, "digit")) {
    if (!is_whole_within(a, -length, length - 1))
      return false;
    mpq_set_si(a, code[(mpz_get_si(mpq_numref(a)) + length) % length] - '0', 1);
  } else if (!f->b) {
    (is(f, "abs") ? mpq_abs : mpq_neg)(a, a);
  } else if (f->level == ATOM) {
    mpq_set(a, (mpq_cmp(a, b) < 0) == is(f, "min") ? a : b);
  } else if (is(f, "^")) {
    if (!is_whole_within(b, 0, 64))
      return false;
    mpz_pow_ui(mpq_numref(a), mpq_numref(a), mpz_get_ui(mpq_numref(b)));
    mpz_pow_ui(mpq_denref(a), mpq_denref(a), mpz_get_ui(mpq_numref(b)));
  } else if (is(f, "%")) {
    if (!is_whole(a) || !is_whole(b) || !mpq_sgn(b))
      return false;
    mpz_fdiv_r(mpq_numref(a), mpq_numref(a), mpq_numref(b));
  } else {
    if (is(f, "/") && !mpq_sgn(b))
      return false;
    (is(f, "+") ? mpq_add : is(f, "-") ? mpq_sub : is(f, "*") ? mpq_mul : mpq_div)(a, a, b);
  }
  return true;
}

static bool value_of(const NaiveFormula *f, const char *code, mpq_ptr value) {
  if (!f->a)
    return leaf_value(f, code, value);
  mpq_t b;
  mpq_init(b);
  bool defined =
      value_of(f->a, code, value) && (!f->b || value_of(f->b, code, b)) && apply(f, code, value, b);
  mpq_clear(b);
  return defined;
}

static bool compares(const char *sign, mpq_srcptr a, mpq_srcptr b) {
  int order = mpq_cmp(a, b);
  return *sign == '!' ? order != 0 : strchr(sign, order < 0 ? '<' : order > 0 ? '>' : '=') != NULL;
}

static bool passes(const NaiveFormula *f, mpz_ptr number) {
  if (is(f, "prime"))
    return mpz_sgn(number) > 0 && mpz_probab_prime_p(number, 25);
  if (is(f, "square"))
    return mpz_sgn(number) >= 0 && mpz_root(number, number, 2);
  return is(f, "cube") ? mpz_root(number, number, 3) : mpz_odd_p(number) == is(f, "odd");
}

bool naive_where_holds(const NaiveFormula *f, const char *code) {
  if (f->level == NOT)
    return !naive_where_holds(f->a, code);
  if (f->level < NOT)
    return naive_where_holds(f->a, code) + naive_where_holds(f->b, code) > (f->level == AND);
  mpq_t a, b, c;
  mpq_inits(a, b, c, NULL);
  bool holds = value_of(f->a, code, a);
  if (f->level == ATOM)
    holds = holds && is_whole(a) && passes(f, mpq_numref(a));
  else
    holds = holds && value_of(f->b, code, b) && compares(f->word, a, b) &&
            (!f->c || (value_of(f->c, code, c) && compares(f->second_sign, b, c)));
  mpq_clears(a, b, c, NULL);
  return holds;
}
