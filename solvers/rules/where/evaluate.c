#include <string.h>

#include "solvers/rules/where/term.h"

// Once a value is known, a state keeps it and forgets the digits that made it.
static void remember(const WhereTerm *term, uint64_t *words) {
  const Rational *value = &term->low;
  bool is_small = term->extent == EXTENT_POINT && !value->is_big && value->word > -SMALL_VALUE &&
                  value->word < SMALL_VALUE;
  if (!is_small && term->extent != EXTENT_UNDEFINED)
    return;
  memset(words, 0, term->words * sizeof *words);
  *words = is_small ? word_of_value(value->word) : WORD_UNDEFINED;
}

static void evaluate(const WhereProgram *program, WhereTerm *term, const PartialCode *code) {
  if (term->shape == TERM_CONSTANT)
    return;
  uint64_t *words = code->state && term->shape == TERM_OPERATION ? code->state + term->word : NULL;
  if (words && *words) {
    term_set_bounds(term, value_of_word(*words), value_of_word(*words));
    term->extent = *words == WORD_UNDEFINED ? EXTENT_UNDEFINED : EXTENT_POINT;
    return;
  }
  for (int i = 0; i < term->operands.count; i++)
    evaluate(program, &term->operands.at[i], code);
  if (term->shape == TERM_OPERATION)
    term_operate(program, term);
  else
    term_read_atom(program, term, code);
  if (term->extent == EXTENT_INTERVAL && rational_compare(&term->low, &term->high) == 0)
    term->extent = EXTENT_POINT;
  if (term->extent == EXTENT_POINT && term->modulus) {
    rational_remainder(&term->low, &term->low, RATIONAL(term->modulus));
    rational_set(&term->high, &term->low);
  }
  if (words)
    remember(term, words);
}

Verdict where_evaluate(const WhereProgram *program, WhereTerm *condition, const PartialCode *code) {
  evaluate(program, condition, code);
  return condition->low.word ? VERDICT_HOLDS : condition->high.word ? VERDICT_OPEN : VERDICT_FAILS;
}
