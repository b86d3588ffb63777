#include "solvers/rules/where/expression.h"

// In a form, each @ is the next operand. One whose precedence is below the form's gets brackets.
static const struct {
  const char *form;
  int precedence;
} NOTATION[] = {
    [OP_LITERAL] = {"", 9},         [OP_LETTERS] = {"", 9},        [OP_DIGIT] = {"digit(@)", 9},
    [OP_COUNT] = {"count(@)", 9},   [OP_NUMBER] = {"number", 9},   [OP_REVERSED] = {"reversed", 9},
    [OP_SUM] = {"sum", 9},          [OP_PRODUCT] = {"product", 9}, [OP_SMALLEST] = {"smallest", 9},
    [OP_LARGEST] = {"largest", 9},  [OP_LENGTH] = {"length", 9},   [OP_ADD] = {"@ + @", 5},
    [OP_SUBTRACT] = {"@ - @", 5},   [OP_MULTIPLY] = {"@ * @", 6},  [OP_DIVIDE] = {"@ / @", 6},
    [OP_REMAINDER] = {"@ % @", 6},  [OP_POWER] = {"@^@", 8},       [OP_NEGATE] = {"-@", 7},
    [OP_ABS] = {"abs(@)", 9},       [OP_MIN] = {"min(@, @)", 9},   [OP_MAX] = {"max(@, @)", 9},
    [OP_EQUAL] = {"@ = @", 4},      [OP_UNEQUAL] = {"@ != @", 4},  [OP_LESS] = {"@ < @", 4},
    [OP_AT_MOST] = {"@ <= @", 4},   [OP_GREATER] = {"@ > @", 4},   [OP_AT_LEAST] = {"@ >= @", 4},
    [OP_EVEN] = {"even(@)", 9},     [OP_ODD] = {"odd(@)", 9},      [OP_PRIME] = {"prime(@)", 9},
    [OP_SQUARE] = {"square(@)", 9}, [OP_CUBE] = {"cube(@)", 9},    [OP_NOT] = {"not @", 3},
    [OP_AND] = {"@ and @", 2},      [OP_OR] = {"@ or @", 1},
};

static void print_above(Buffer *out, const Expression *expression, int floor) {
  Operator op = expression->op;
  int precedence = NOTATION[op].precedence;
  buffer_printf(out, "%s%.*s", precedence < floor ? "(" : "",
                op <= OP_LETTERS ? (int)expression->text.size : 0, expression->text.data);
  bool is_second = false;
  for (const char *c = NOTATION[op].form; *c; c++) {
    if (*c != '@') {
      buffer_printf(out, "%c", *c);
      continue;
    }
    bool binds_tighter = op < OP_NOT && is_second != (op == OP_POWER);
    print_above(out, is_second ? expression->right : expression->left,
                precedence == 9 ? 0 : precedence + binds_tighter);
    is_second = true;
  }
  buffer_printf(out, "%s", precedence < floor ? ")" : "");
}

void expression_print(Buffer *out, const Expression *expression) {
  print_above(out, expression, 0);
}
