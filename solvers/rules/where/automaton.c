// A state is a word for the place in the code, and then each term's words, in preorder.
#include "solvers/rules/automaton.h"
#include "solvers/rules/where/term.h"

enum { LEFT_BITS = 32 };

// Gives the term and its operands their words, from `*next` on.
static void lay_out(WhereProgram *program, Leaf *leaf, WhereTerm *term, size_t *next) {
  term->word = *next;
  bool grows = term->shape == TERM_AGGREGATE && term->op >= OP_NUMBER && term->op <= OP_PRODUCT &&
               term->op != OP_SUM && !term->modulus && !term->ceiling;
  *next += term->shape == TERM_CONSTANT ? 0 : 1 + (grows ? (size_t)leaf->longest / 19 : 0);
  leaf->extra_work += 8 * (*next - term->word) + (size_t)term->linear.count;
  program->reads_whole |=
      term->shape == TERM_AGGREGATE && term->op >= OP_NUMBER && term->op <= OP_SUM;
  if (term->shape == TERM_AGGREGATE && term->op == OP_REVERSED)
    program->horizon = MAX(program->horizon, leaf->longest);
  for (int i = 0; term->shape == TERM_LINEAR && i < term->linear.count; i++)
    program->horizon = MAX(program->horizon, term->linear.digits[i].position + 1);
  for (int i = 0; i < term->operands.count; i++)
    lay_out(program, leaf, &term->operands.at[i], next);
  term->words = *next - term->word;
}

static Verdict where_narrow_leaf(const Leaf *leaf, Domains *domains, size_t *work) {
  const WhereProgram *program = (WhereProgram *)leaf->data + 1;
  if (leaf->alphabet->size == 10)
    return where_narrow(program, domains->at, leaf->longest, work);
  const char *symbols = leaf->alphabet->symbols;
  Domains digits = {{0}};
  for (int position = 0; position < leaf->longest; position++)
    for (uint64_t rest = domains->at[position]; rest; rest &= rest - 1)
      digits.at[position] |= bit(symbols[lowest_bit(rest)] - '0');
  Verdict verdict = where_narrow(program, digits.at, leaf->longest, work);
  for (int position = 0; position < leaf->longest; position++)
    for (int symbol = 0; symbol < leaf->alphabet->size; symbol++)
      domains->at[position] &=
          digits.at[position] & bit(symbols[symbol] - '0') ? UINT64_MAX : ~bit(symbol);
  return verdict;
}

static bool where_test(const Leaf *leaf, Text code) {
  const WhereProgram *program = leaf->data;
  for (size_t i = 0; i < code.size; i++)
    if (!is_digit(code.data[i]))
      return false;
  PartialCode whole = {(int)code.size, .text = code.data};
  return where_evaluate(program, program->root, &whole) == VERDICT_HOLDS;
}

static Status where_prepare(Leaf *leaf) {
  WhereProgram *program = budget_alloc_raw(leaf->budget, 2, sizeof *program);
  if (!program)
    return leaf->budget->status;
  TRY(where_compile(leaf->budget, leaf->rule->condition, 0, program));
  for (const char *c = leaf->alphabet->symbols; *c; c++)
    program->alphabet |= is_digit(*c) ? bit(*c - '0') : 0;
  size_t words = 1;
  lay_out(program, leaf, program->root, &words);
  leaf->extra_words = words - 1;
  program[1] = *program; // for narrowing, which knows the length
  if (program->reads_whole && leaf->longest <= MOST_LINEAR_LETTERS)
    TRY(where_compile(leaf->budget, leaf->rule->condition, leaf->longest, program + 1));
  leaf->data = program;
  if (leaf->longest <= DOMAINS_MAX_LENGTH)
    leaf->ignored = ~where_scope(program, leaf->longest);
  leaf->test = where_test;
  leaf->narrow = alphabet_is_digits(leaf->alphabet) ? where_narrow_leaf : NULL;
  return STATUS_OK;
}

// `digit` is -1 at the start. A term whose value is remembered has nothing more to read.
static void feed(const WhereProgram *program, WhereTerm *term, const PartialCode *code, int digit) {
  if (term->shape == TERM_OPERATION) {
    for (int i = 0; i < term->operands.count && !code->state[term->word]; i++)
      feed(program, &term->operands.at[i], code, digit);
  } else if (term->shape != TERM_CONSTANT) {
    digit < 0 ? atom_start(term, code) : atom_step(program, term, code, digit);
  }
}

// In a checked code, a symbol that is no digit may still come.
static Verdict conclude(const Leaf *leaf, const PartialCode *code) {
  const WhereProgram *program = leaf->data;
  *code->state = (uint64_t)code->position << LEFT_BITS | (uint64_t)code->left;
  Verdict verdict = where_evaluate(program, program->root, code);
  return verdict == VERDICT_HOLDS && code->left && !leaf->narrow ? VERDICT_OPEN : verdict;
}

static Verdict where_start(const Leaf *leaf, uint64_t *state, int length) {
  const WhereProgram *program = leaf->data;
  PartialCode code = {length, .state = state, .left = length};
  feed(program, program->root, &code, -1);
  return conclude(leaf, &code);
}

static Verdict where_step(const Leaf *leaf, uint64_t *state, Input input) {
  const WhereProgram *program = leaf->data;
  if (!is_digit(input.symbol))
    return VERDICT_FAILS;
  PartialCode code = {-1, .state = state, .position = (int)(*state >> LEFT_BITS),
                      .left = (int)(*state & low_bits(LEFT_BITS))};
  feed(program, program->root, &code, input.symbol - '0');
  code.position += code.position < program->horizon;
  code.left--;
  return conclude(leaf, &code);
}

const Automaton WHERE_AUTOMATON = {
    .traits = TELLS_ALL_APART, .prepare = where_prepare, .start = where_start, .step = where_step};
