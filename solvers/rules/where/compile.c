// Rewrites an expression so that an automaton need remember little: constants are folded, sums of
// digits become one linear form, and a remainder is taken as early as it can be.
#include <math.h>
#include <stdlib.h>

#include "solvers/base/text.h"
#include "solvers/rules/where/term.h"

enum { NO_SUCH_POSITION = 1 << 24 };

typedef struct {
  int count;
  WhereTerm at[];
} TermBlock;

static void clear_terms(void *memory) {
  TermBlock *block = memory;
  for (int i = 0; i < block->count; i++) {
    rational_clear(&block->at[i].low);
    rational_clear(&block->at[i].high);
  }
}

static Status new_terms(Budget *budget, int count, TermList *terms) {
  TermBlock *block = budget_alloc(budget, 1, sizeof *block + (size_t)count * sizeof(WhereTerm));
  if (!block)
    return budget->status;
  block->count = count;
  budget_on_free(block, clear_terms);
  *terms = (TermList){block->at, count};
  return STATUS_OK;
}

static bool is_small_constant(const WhereTerm *term) {
  return term->shape == TERM_CONSTANT && term->extent == EXTENT_POINT && !term->low.is_big &&
         term->low.word > -SMALL_VALUE && term->low.word < SMALL_VALUE;
}

static bool is_linear(const WhereTerm *term) {
  return term->shape == TERM_LINEAR || is_small_constant(term);
}

static LinearForm form_of(const WhereTerm *term) {
  return term->shape == TERM_LINEAR ? term->linear : (LinearForm){.offset = term->low.word};
}

static double reach_of(LinearForm form) {
  double reach = fabs((double)form.offset);
  for (int i = 0; i < form.count; i++)
    reach += 9 * fabs((double)form.digits[i].weight);
  return reach;
}

static void add_digit(LinearForm *form, int position, int64_t weight) {
  int at = 0;
  while (at < form->count && form->digits[at].position != position)
    at++;
  if (at == form->count)
    form->digits[form->count++] = (WeightedDigit){position, 0};
  form->digits[at].weight += weight;
  if (!form->digits[at].weight)
    form->digits[at] = form->digits[--form->count];
  form->shortest = MAX(form->shortest, position < 0 ? -position : position + 1);
}

static Status make_linear(Budget *budget, WhereTerm *term, int most_digits) {
  term->shape = TERM_LINEAR;
  term->operands.count = 0;
  term->is_integer = true;
  term->linear =
      (LinearForm){.digits = budget_alloc_raw(budget, (size_t)most_digits, sizeof(WeightedDigit))};
  return budget->status;
}

// Makes `term` a * times + b * sign, unless that is too large.
static Status merge_forms(Budget *budget, WhereTerm *term, LinearForm a, int64_t times,
                          LinearForm b, int64_t sign) {
  if (reach_of(a) * fabs((double)times) + reach_of(b) >= (double)SMALL_VALUE / 2)
    return STATUS_OK;
  TRY(budget_spend(budget, (size_t)((a.count + b.count) * (a.count + b.count))));
  TRY(make_linear(budget, term, a.count + b.count));
  term->linear.offset = a.offset * times + b.offset * sign;
  term->linear.shortest = MAX(a.shortest, b.shortest);
  for (int i = 0; i < a.count; i++)
    add_digit(&term->linear, a.digits[i].position, a.digits[i].weight * times);
  for (int i = 0; i < b.count; i++)
    add_digit(&term->linear, b.digits[i].position, b.digits[i].weight * sign);
  budget_free(budget, a.digits);
  budget_free(budget, b.digits);
  return STATUS_OK;
}

static void reduce_modulo(WhereTerm *term, int64_t modulus) {
  term->modulus = modulus;
  LinearForm *form = &term->linear;
  for (int i = form->count; term->shape == TERM_LINEAR && i-- > 0;) {
    WeightedDigit own = form->digits[i];
    add_digit(form, own.position, own.weight % modulus - own.weight);
  }
  bool is_ring = term->op == OP_ADD || term->op == OP_SUBTRACT || term->op == OP_MULTIPLY;
  for (int i = 0; i < term->operands.count; i++)
    if (is_ring || (term->op == OP_POWER && i == 0))
      reduce_modulo(&term->operands.at[i], modulus);
}

static void set_ceiling(WhereTerm *side, const Expression *other) {
  if (side->shape == TERM_AGGREGATE && side->op == OP_PRODUCT && other->magnitude.numerator < 56)
    side->ceiling = INT64_C(2) << (int)ceil(other->magnitude.numerator);
}

static Status simplify_comparison(Budget *budget, const Expression *source, WhereTerm *term) {
  WhereTerm *a = term->operands.at;
  set_ceiling(a, source->right);
  set_ceiling(a + 1, source->left);
  if (!is_linear(a) || !is_linear(a + 1) ||
      reach_of(form_of(a)) + reach_of(form_of(a + 1)) >= (double)SMALL_VALUE / 2)
    return STATUS_OK;
  TRY(merge_forms(budget, a, form_of(a), 1, form_of(a + 1), -1));
  a[1].shape = TERM_CONSTANT;
  term_set_bounds(a + 1, 0, 0);
  return STATUS_OK;
}

static Status simplify(Budget *budget, const Expression *source, WhereTerm *term) {
  WhereTerm *a = term->operands.at;
  WhereTerm *b = a + (term->operands.count > 1);
  bool both_linear = is_linear(a) && is_linear(b);
  if (operator_compares(term->op))
    return simplify_comparison(budget, source, term);
  if (both_linear && (term->op == OP_ADD || term->op == OP_SUBTRACT))
    return merge_forms(budget, term, form_of(a), 1, form_of(b), term->op == OP_ADD ? 1 : -1);
  if (both_linear && term->op == OP_MULTIPLY && (is_small_constant(a) || is_small_constant(b))) {
    const WhereTerm *factor = is_small_constant(a) ? a : b;
    return merge_forms(budget, term, form_of(factor == a ? b : a), factor->low.word,
                       (LinearForm){0}, 0);
  }
  if (term->op == OP_REMAINDER && a->is_integer && is_small_constant(b) && b->low.word)
    reduce_modulo(a, llabs(b->low.word));
  return STATUS_OK;
}

static void make_aggregate(WhereTerm *term, Operator op, int counted) {
  term->shape = TERM_AGGREGATE;
  term->op = op;
  term->counted = counted;
  term->operands.count = 0;
  term->is_integer = true;
}

// digit() and count() are atoms of a constant. Else they get the atoms that they choose among.
static Status build_choice(Budget *budget, WhereTerm *term) {
  WhereTerm *which = term->operands.at;
  int64_t value = which->low.word;
  term->is_integer = true;
  if (term->op == OP_COUNT) {
    for (int digit = 0; digit <= 9; digit++)
      make_aggregate(which + 1 + digit, OP_COUNT, digit);
    if (is_small_constant(which) && value >= 0 && value <= 9)
      make_aggregate(term, OP_COUNT, (int)value);
    return STATUS_OK;
  }
  make_aggregate(which + 1, OP_NUMBER, 0);
  make_aggregate(which + 2, OP_LENGTH, 0);
  if (is_small_constant(which)) {
    TRY(make_linear(budget, term, 1));
    add_digit(&term->linear, llabs(value) < NO_SUCH_POSITION ? (int)value : NO_SUCH_POSITION, 1);
  }
  return STATUS_OK;
}

static Expression literal(const char *digits) {
  Expression made = {OP_LITERAL, .text = text_of(digits)};
  made.magnitude = expression_magnitude(&made, 0);
  return made;
}

static Status build(const WhereProgram *program, const Expression *source, WhereTerm *term);

static Status build_as(const WhereProgram *program, Operator op, const Expression *left,
                       const Expression *right, WhereTerm *term) {
  Expression made = {op, .left = left, .right = right};
  made.magnitude = expression_magnitude(&made, 0);
  return build(program, &made, term);
}

static Status build_letters(const WhereProgram *program, const Expression *source,
                            WhereTerm *term) {
  Text letters = source->text;
  if (letters.size > MOST_LINEAR_LETTERS) {
    Expression head = *source;
    Expression tail = *source;
    head.text.size -= MOST_LINEAR_LETTERS;
    tail.text = text_between(text_end(head.text), text_end(letters));
    Expression shift = literal("1000000000000000");
    Expression shifted = {OP_MULTIPLY, letters, &head, &shift, source->magnitude};
    return build_as(program, OP_ADD, &shifted, &tail, term);
  }
  TRY(make_linear(program->budget, term, (int)letters.size));
  int64_t weight = 1;
  for (size_t i = letters.size; i-- > 0; weight *= 10)
    add_digit(&term->linear, letters.data[i] - 'A', weight);
  return STATUS_OK;
}

static Status build_whole(const WhereProgram *program, Operator op, WhereTerm *term) {
  TRY(make_linear(program->budget, term, program->length));
  int64_t weight = 1;
  for (int i = 0; i < program->length; i++, weight *= op == OP_SUM ? 1 : 10)
    add_digit(&term->linear, op == OP_NUMBER ? program->length - 1 - i : i, weight);
  return STATUS_OK;
}

static Status build_literal(const WhereProgram *program, Text digits, WhereTerm *term) {
  for (size_t i = 0; i < digits.size; i++) {
    rational_multiply(&term->low, &term->low, RATIONAL(10));
    rational_add(&term->low, &term->low, RATIONAL(digits.data[i] - '0'));
  }
  rational_set(&term->high, &term->low);
  term->shape = TERM_CONSTANT;
  term->is_integer = true;
  return budget_spend(program->budget, 50 * digits.size);
}

static Status build_operation(const WhereProgram *program, const Expression *source,
                              WhereTerm *term) {
  Operator op = source->op;
  int count = op == OP_COUNT ? 11 : op == OP_DIGIT ? 3 : source->right ? 2 : 1;
  TRY(new_terms(program->budget, count, &term->operands));
  WhereTerm *a = term->operands.at;
  TRY(build(program, source->left, a));
  if (op == OP_COUNT || op == OP_DIGIT)
    return build_choice(program->budget, term);
  WhereTerm *b = a + (count > 1);
  if (source->right)
    TRY(build(program, source->right, b));
  term->is_integer =
      op == OP_REMAINDER || (op != OP_DIVIDE && a->is_integer && (b->is_integer || op == OP_POWER));
  if (a->shape != TERM_CONSTANT || b->shape != TERM_CONSTANT)
    return simplify(program->budget, source, term);
  where_evaluate(program, term, &(PartialCode){0});
  term->shape = TERM_CONSTANT;
  term->operands.count = 0;
  term->is_integer = term->extent == EXTENT_POINT && rational_is_integer(&term->low);
  return program->budget->status;
}

// GMP's memory is charged for two bounds, and its time for products and common divisors.
static Status charge_for(Budget *budget, const Expression *source, WhereTerm *term) {
  double bits = source->magnitude.numerator + source->magnitude.denominator;
  if (source->left)
    bits = fmax(bits, source->left->magnitude.numerator);
  size_t limbs = (size_t)bits / 64;
  term->work = 10 + 4 * limbs * (limbs + 16);
  return limbs ? budget_charge_memory(budget, 8 * limbs * sizeof(mp_limb_t)) : STATUS_OK;
}

static Status build(const WhereProgram *program, const Expression *source, WhereTerm *term) {
  TRY(charge_for(program->budget, source, term));
  term->shape = TERM_OPERATION;
  term->op = source->op;
  switch (source->op) {
  case OP_LITERAL:
    return build_literal(program, source->text, term);
  case OP_LETTERS:
    return build_letters(program, source, term);
  case OP_NEGATE:
    return build_as(program, OP_SUBTRACT, (Expression[]){literal("0")}, source->left, term);
  case OP_GREATER:
  case OP_AT_LEAST:
    return build_as(program, source->op == OP_GREATER ? OP_LESS : OP_AT_MOST, source->right,
                    source->left, term);
  case OP_EVEN:
  case OP_ODD: {
    Expression numbers[] = {literal("2"), literal(source->op == OP_EVEN ? "0" : "1")};
    Expression parity = {OP_REMAINDER, source->text, source->left, numbers, numbers->magnitude};
    return build_as(program, OP_EQUAL, &parity, numbers + 1, term);
  }
  default:
    if (source->left)
      return build_operation(program, source, term);
    if (program->length && source->op <= OP_SUM)
      return build_whole(program, source->op, term);
    make_aggregate(term, source->op, 0);
    return STATUS_OK;
  }
}

Status where_compile(Budget *budget, const Expression *condition, int length,
                     WhereProgram *program) {
  TermList terms = {0}; // the root, and one that lends its two numbers
  TRY(new_terms(budget, 2, &terms));
  *program = (WhereProgram){budget, terms.at, .scratch = {&terms.at[1].low, &terms.at[1].high},
                            .length = length};
  return build(program, condition, program->root);
}
