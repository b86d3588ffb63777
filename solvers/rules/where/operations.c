// Interval arithmetic on exact fractions. On points it is plain arithmetic.
#include <math.h>

#include "solvers/rules/where/term.h"

typedef void RationalOperation(Rational *result, const Rational *a, const Rational *b);

static bool is_point(const WhereTerm *term) {
  return term->extent == EXTENT_POINT;
}

static bool is_whole(const WhereTerm *term) {
  return is_point(term) ? rational_is_integer(&term->low) : term->is_integer;
}

static bool may_be_zero(const WhereTerm *term) {
  return rational_sign(&term->low) <= 0 && rational_sign(&term->high) >= 0;
}

// The extent of a value whose operand breaks a condition, or may do so.
static Extent broken_by(const WhereTerm *operand) {
  return is_point(operand) ? EXTENT_UNDEFINED : EXTENT_UNKNOWN;
}

static void widen(WhereTerm *term, const Rational *value) {
  if (rational_compare(value, &term->low) < 0)
    rational_set(&term->low, value);
  if (rational_compare(value, &term->high) > 0)
    rational_set(&term->high, value);
}

// For an operation that is monotonic in each operand.
static Extent span_corners(const WhereProgram *program, RationalOperation *operation,
                           WhereTerm *term, const WhereTerm *a, const WhereTerm *b) {
  operation(&term->low, &a->low, &b->low);
  rational_set(&term->high, &term->low);
  for (int corner = 1; corner < 4; corner++) {
    if ((corner & 1 && is_point(a)) || (corner & 2 && is_point(b)))
      continue;
    operation(program->scratch[0], corner & 1 ? &a->high : &a->low,
              corner & 2 ? &b->high : &b->low);
    widen(term, program->scratch[0]);
  }
  return EXTENT_INTERVAL;
}

static void least(Rational *result, const Rational *a, const Rational *b) {
  rational_set(result, rational_compare(a, b) < 0 ? a : b);
}

static void greatest(Rational *result, const Rational *a, const Rational *b) {
  rational_set(result, rational_compare(a, b) > 0 ? a : b);
}

static void absolute(Rational *result, const Rational *a, const Rational *unused) {
  (void)unused;
  rational_multiply(result, a, RATIONAL(rational_sign(a) < 0 ? -1 : 1));
}

static void exponentiate(Rational *result, const Rational *base, const Rational *exponent) {
  rational_power(result, base, exponent->word);
}

static Extent remainder_of(const WhereProgram *program, WhereTerm *term, const WhereTerm *a,
                           const WhereTerm *b) {
  if (may_be_zero(b) || !is_whole(b))
    return broken_by(b);
  if (!is_whole(a))
    return broken_by(a);
  if (is_point(a) && is_point(b))
    return span_corners(program, rational_remainder, term, a, b);
  term_set_bounds(term, 0, 0);
  if (rational_sign(&b->low) > 0)
    rational_subtract(&term->high, &b->high, RATIONAL(1));
  else
    rational_add(&term->low, &b->low, RATIONAL(1));
  return EXTENT_INTERVAL;
}

static Extent power_of(const WhereProgram *program, WhereTerm *term, const WhereTerm *base,
                       const WhereTerm *exponent) {
  if (!is_whole(exponent) || exponent->low.is_big || exponent->high.is_big ||
      exponent->low.word < 0 || exponent->high.word > WHERE_MAX_EXPONENT)
    return broken_by(exponent);
  if (!is_point(exponent) && rational_sign(&base->low) < 0)
    return EXTENT_UNKNOWN;
  span_corners(program, exponentiate, term, base, exponent);
  if (may_be_zero(base) && exponent->high.word > 0)
    widen(term, RATIONAL(0));
  return EXTENT_INTERVAL;
}

// Its operands are which digit to count, and then the count of each.
static Extent count_of(WhereTerm *term, const WhereTerm *which) {
  if (is_point(which)) {
    bool is_a_digit = !which->low.is_big && which->low.word >= 0 && which->low.word <= 9;
    const WhereTerm *count = is_a_digit ? which + 1 + which->low.word : NULL;
    term_set_bounds(term, count ? count->low.word : 0, count ? count->high.word : 0);
    return EXTENT_INTERVAL;
  }
  term_set_bounds(term, 0, 0);
  for (int digit = 0; digit <= 9; digit++)
    widen(term, &which[1 + digit].high);
  return EXTENT_INTERVAL;
}

// Its operands are the position, the code as a number, and its length.
static Extent digit_of(WhereTerm *term, const WhereTerm *position) {
  const WhereTerm *number = position + 1;
  int64_t length = position[2].low.word;
  if (!is_whole(position) || rational_compare(&position->low, RATIONAL(-length)) < 0 ||
      rational_compare(&position->high, RATIONAL(length)) >= 0)
    return broken_by(position);
  term_set_bounds(term, 0, 9);
  if (!is_point(position) || !is_point(number))
    return EXTENT_INTERVAL;
  int64_t after = (position->low.word < 0 ? 0 : length) - 1 - position->low.word;
  rational_power(&term->high, RATIONAL(10), after);
  rational_remainder(&term->low, &number->low, &term->high);
  rational_subtract(&term->low, &number->low, &term->low);
  rational_divide(&term->low, &term->low, &term->high);
  rational_remainder(&term->low, &term->low, RATIONAL(10));
  rational_set(&term->high, &term->low);
  return EXTENT_POINT;
}

static Extent calculate(const WhereProgram *program, WhereTerm *term) {
  const WhereTerm *a = term->operands.at;
  const WhereTerm *b = a + (term->operands.count > 1);
  switch (term->op) {
  case OP_ADD:
    rational_add(&term->low, &a->low, &b->low);
    rational_add(&term->high, &a->high, &b->high);
    return EXTENT_INTERVAL;
  case OP_SUBTRACT:
    rational_subtract(&term->low, &a->low, &b->high);
    rational_subtract(&term->high, &a->high, &b->low);
    return EXTENT_INTERVAL;
  case OP_MULTIPLY:
    return span_corners(program, rational_multiply, term, a, b);
  case OP_DIVIDE:
    return may_be_zero(b) ? broken_by(b) : span_corners(program, rational_divide, term, a, b);
  case OP_REMAINDER:
    return remainder_of(program, term, a, b);
  case OP_POWER:
    return power_of(program, term, a, b);
  case OP_ABS:
    span_corners(program, absolute, term, a, a);
    if (may_be_zero(a))
      rational_set_word(&term->low, 0);
    return EXTENT_INTERVAL;
  case OP_COUNT:
    return count_of(term, a);
  case OP_DIGIT:
    return digit_of(term, a);
  default:
    return span_corners(program, term->op == OP_MIN ? least : greatest, term, a, b);
  }
}

// GMP's test is exact below 2^64. Above that it is Baillie-PSW, which no composite is known to
// pass. It cannot be interrupted, so the budget must afford it first.
static bool is_prime(Budget *budget, mpz_srcptr number) {
  enum { SMALL_PRIMES = 223092870, BAILLIE_PSW_ALONE = 24 }; // 2 * 3 * ... * 23
  if (mpz_sgn(number) <= 0 ||
      (mpz_cmp_ui(number, 23) > 0 && mpz_gcd_ui(NULL, number, SMALL_PRIMES) > 1))
    return false;
  double limbs = (double)mpz_size(number);
  return budget_prepay(budget, (size_t)(1500 * pow(limbs, 2.6))) == STATUS_OK &&
         mpz_probab_prime_p(number, BAILLIE_PSW_ALONE);
}

static bool passes(const WhereProgram *program, Operator test, const Rational *value) {
  if (!rational_is_integer(value))
    return false;
  RationalView view;
  mpz_srcptr number = mpq_numref(rational_view(value, &view));
  if (test != OP_CUBE)
    return test == OP_PRIME ? is_prime(program->budget, number) : mpz_perfect_square_p(number);
  mpz_t root;
  mpz_init(root);
  bool exact = mpz_root(root, number, 3);
  mpz_clear(root);
  return exact;
}

// Whether it holds of every code, and whether of some.
static Bounds judge(const WhereProgram *program, const WhereTerm *term) {
  const WhereTerm *a = term->operands.at;
  const WhereTerm *b = a + (term->operands.count > 1);
  if (!operator_compares(term->op))
    return is_point(a) ? bounds_exactly(passes(program, term->op, &a->low)) : (Bounds){0, 1};
  int most = rational_compare(&a->high, &b->low);
  int least = is_point(a) && is_point(b) ? most : rational_compare(&a->low, &b->high);
  Bounds equal = {least == 0 && most == 0, least <= 0 && most >= 0};
  switch (term->op) {
  case OP_EQUAL:
    return equal;
  case OP_UNEQUAL:
    return (Bounds){!equal.max, !equal.min};
  case OP_LESS:
    return (Bounds){most < 0, least < 0};
  default:
    return (Bounds){most <= 0, least <= 0};
  }
}

static Bounds combine(const WhereTerm *term) {
  const WhereTerm *a = term->operands.at;
  if (term->op == OP_NOT)
    return (Bounds){!a->high.word, !a->low.word};
  if (term->op == OP_AND)
    return (Bounds){a->low.word & a[1].low.word, a->high.word & a[1].high.word};
  return (Bounds){a->low.word | a[1].low.word, a->high.word | a[1].high.word};
}

void term_operate(const WhereProgram *program, WhereTerm *term) {
  Extent worst = EXTENT_POINT;
  for (int i = 0; i < term->operands.count; i++)
    worst = MAX(worst, term->operands.at[i].extent);
  if (budget_spend(program->budget, term->work) != STATUS_OK)
    worst = EXTENT_UNKNOWN;
  if (!operator_is_condition(term->op)) {
    term->extent = worst > EXTENT_INTERVAL ? worst : calculate(program, term);
    return;
  }
  Bounds truth = worst > EXTENT_INTERVAL ? (Bounds){0, worst == EXTENT_UNKNOWN}
                 : term->op >= OP_NOT    ? combine(term)
                                         : judge(program, term);
  term_set_bounds(term, truth.min, truth.max);
}
