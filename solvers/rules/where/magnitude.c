// How large a value can get, by the bounds of the digits alone.
#include <math.h>
#include <stdlib.h>

#include "solvers/rules/where/expression.h"

static double log2_of_sum(double a, double b) {
  return fmax(a, b) + log2(1 + exp2(-fabs(a - b)));
}

static double log2_of_literal(Text digits) {
  enum { EXACT_DIGITS = 15 };
  double leading = 0;
  size_t used = 0;
  for (; used < digits.size && leading < pow(10, EXACT_DIGITS - 1); used++)
    leading = 10 * leading + (digits.data[used] - '0');
  return log2(fmax(leading + (used < digits.size), 1)) + (double)(digits.size - used) * log2(10);
}

static double log2_of_nines(double count) {
  return count < 15 ? log2(fmax(pow(10, count) - 1, 1)) : count * log2(10);
}

static double log2_of_atom(const Expression *expression, int longest) {
  switch (expression->op) {
  case OP_LITERAL:
    return log2_of_literal(expression->text);
  case OP_LETTERS:
    return log2_of_nines((double)expression->text.size);
  case OP_NUMBER:
  case OP_REVERSED:
    return log2_of_nines(longest);
  case OP_PRODUCT:
    return longest * log2(9);
  case OP_SUM:
    return log2(9.0 * MAX(longest, 1));
  case OP_COUNT:
  case OP_LENGTH:
    return log2(MAX(longest, 1));
  default:
    return log2(9);
  }
}

Magnitude expression_magnitude(const Expression *expression, int longest) {
  if (expression->op < OP_ADD)
    return (Magnitude){log2_of_atom(expression, longest), 0};
  Magnitude a = expression->left->magnitude;
  Magnitude b = expression->right ? expression->right->magnitude : a;
  double exponent = floor(fmin(exp2(b.numerator), WHERE_MAX_EXPONENT) + 1e-6);
  switch (expression->op) {
  case OP_ADD:
  case OP_SUBTRACT:
    return (Magnitude){log2_of_sum(a.numerator + b.denominator, b.numerator + a.denominator),
                       a.denominator + b.denominator};
  case OP_MULTIPLY:
    return (Magnitude){a.numerator + b.numerator, a.denominator + b.denominator};
  case OP_DIVIDE:
    return (Magnitude){a.numerator + b.denominator, a.denominator + b.numerator};
  case OP_REMAINDER:
    return (Magnitude){b.numerator, 0};
  case OP_POWER:
    return (Magnitude){a.numerator * exponent, a.denominator * exponent};
  default:
    return (Magnitude){fmax(a.numerator, b.numerator), fmax(a.denominator, b.denominator)};
  }
}
