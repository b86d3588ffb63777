// A `where` rule as it is written: arithmetic on a code's digits.
#pragma once

#include "solvers/base/buffer.h"
#include "solvers/base/report.h"

enum { WHERE_MAX_CHARACTERS = 1000, WHERE_MAX_NESTING = 32 };
enum { WHERE_MAX_BITS = 65536, WHERE_MAX_EXPONENT = 64 };

typedef enum {
  OP_LITERAL, // digits, in `text`
  OP_LETTERS, // positions that spell a number, in `text`
  OP_DIGIT,
  OP_COUNT,

  // Of the whole code.
  OP_NUMBER,
  OP_REVERSED,
  OP_SUM,
  OP_PRODUCT,
  OP_SMALLEST,
  OP_LARGEST,
  OP_LENGTH,

  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_POWER,
  OP_NEGATE,
  OP_ABS,
  OP_MIN,
  OP_MAX,

  // Conditions. A chain of comparisons is an OP_AND of pairs.
  OP_EQUAL,
  OP_UNEQUAL,
  OP_LESS,
  OP_AT_MOST,
  OP_GREATER,
  OP_AT_LEAST,
  OP_EVEN,
  OP_ODD,
  OP_PRIME,
  OP_SQUARE,
  OP_CUBE,
  OP_NOT,
  OP_AND,
  OP_OR,
} Operator;

static inline bool operator_is_condition(Operator op) {
  return op >= OP_EQUAL;
}

static inline bool operator_compares(Operator op) {
  return op >= OP_EQUAL && op <= OP_AT_LEAST;
}

// Upper bounds on the binary logarithms of a fraction's two parts.
typedef struct {
  double numerator, denominator;
} Magnitude;

typedef struct Expression Expression;
struct Expression {
  Operator op;
  Text text;                      // where it starts in the source
  const Expression *left, *right; // a lone operand is `left`
  Magnitude magnitude;
};

// A condition on codes of up to `longest` digits. It borrows `source`. STATUS_INVALID_TEXT and
// STATUS_OVER_LIMIT leave their column and a detail in `report`.
Status expression_parse(Arena *arena, Report *report, Text source, int longest,
                        const Expression **condition);

// With no more brackets than it needs.
void expression_print(Buffer *out, const Expression *expression);

// From its operands' magnitudes.
Magnitude expression_magnitude(const Expression *expression, int longest);
