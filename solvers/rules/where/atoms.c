// The terms that read the code.

#include "solvers/rules/where/term.h"

static Bounds digit_at(const PartialCode *code, int position) {
  return code->text ? bounds_exactly(code->text[position] - '0')
                    : digit_set_bounds(code->digits[position]);
}

static void read_linear(const WhereProgram *program, WhereTerm *term, const PartialCode *code) {
  const LinearForm *form = &term->linear;
  if (code->state ? code->state[term->word] == WORD_UNDEFINED : code->length < form->shortest) {
    term->extent = EXTENT_UNDEFINED;
    return;
  }
  Bounds sum = bounds_exactly(code->state ? value_of_word(code->state[term->word]) : form->offset);
  FOR_EACH (const WeightedDigit, own, form->digits, form->count) {
    int at = own->position;
    if (code->state && (at < 0 ? -at > code->left : at < code->position))
      continue;
    Bounds digit = code->state ? digit_set_bounds(program->alphabet)
                               : digit_at(code, at < 0 ? code->length + at : at);
    sum.min += own->weight * (own->weight > 0 ? digit.min : digit.max);
    sum.max += own->weight * (own->weight > 0 ? digit.max : digit.min);
  }
  term_set_bounds(term, sum.min, sum.max);
}

static int64_t empty_aggregate(const WhereTerm *term, int length) {
  return term->op == OP_PRODUCT    ? 1
         : term->op == OP_SMALLEST ? 9
         : term->op == OP_LENGTH   ? length
                                   : 0;
}

// The digits 11...1 are (10^times - 1) / 9.
static void append_digits(const WhereProgram *program, const WhereTerm *term, Rational *total,
                          int64_t digit, int position, int times) {
  Rational *shift = program->scratch[0];
  Rational *run = program->scratch[1];
  rational_power(shift, RATIONAL(10), times);
  rational_subtract(run, shift, RATIONAL(1));
  rational_divide(run, run, RATIONAL(9));
  rational_multiply(run, run, RATIONAL(digit));
  if (term->op == OP_REVERSED)
    rational_power(shift, RATIONAL(10), position);
  Rational *shifted = term->op == OP_REVERSED ? run : total;
  rational_multiply(shifted, shifted, shift);
  rational_add(total, total, run);
}

// Takes in `times` copies of a digit, from `position` on. Each aggregate but a count rises with it.
static void accumulate(const WhereProgram *program, const WhereTerm *term, Rational *total,
                       int64_t digit, int position, int times) {
  if (!times)
    return;
  switch (term->op) {
  case OP_NUMBER:
  case OP_REVERSED:
    append_digits(program, term, total, digit, position, times);
    break;
  case OP_PRODUCT:
    rational_power(program->scratch[0], RATIONAL(digit), term->ceiling ? MIN(times, 60) : times);
    rational_multiply(total, total, program->scratch[0]);
    if (term->ceiling && rational_compare(total, RATIONAL(term->ceiling)) > 0)
      rational_set_word(total, term->ceiling);
    break;
  case OP_SMALLEST:
    total->word = MIN(total->word, digit);
    break;
  case OP_LARGEST:
    total->word = MAX(total->word, digit);
    break;
  case OP_LENGTH:
    break;
  default:
    total->word += digit * times;
  }
}

// What a position with these digits can add.
static Bounds contribution(const WhereTerm *term, uint64_t digits) {
  if (term->op != OP_COUNT)
    return digit_set_bounds(digits);
  return (Bounds){digits == bit(term->counted), (digits & bit(term->counted)) != 0};
}

static void aggregate_state(const WhereProgram *program, WhereTerm *term, const PartialCode *code) {
  Bounds each = contribution(term, program->alphabet);
  rational_load(&term->low, code->state + term->word, term->words);
  rational_set(&term->high, &term->low);
  accumulate(program, term, &term->low, each.min, code->position, code->left);
  accumulate(program, term, &term->high, each.max, code->position, code->left);
}

// A number is built from its first digit, so that no power of ten is needed.
static void aggregate_code(const WhereProgram *program, WhereTerm *term, const PartialCode *code) {
  int64_t empty = empty_aggregate(term, code->length);
  term_set_bounds(term, empty, empty);
  bool spells = term->op == OP_NUMBER || term->op == OP_REVERSED;
  for (int i = 0; i < code->length; i++) {
    int at = term->op == OP_REVERSED ? code->length - 1 - i : i;
    Bounds own = contribution(term, code->text ? bit(code->text[at] - '0') : code->digits[at]);
    if (spells) {
      rational_multiply(&term->low, &term->low, RATIONAL(10));
      rational_add(&term->low, &term->low, RATIONAL(own.min));
      rational_multiply(&term->high, &term->high, RATIONAL(10));
      rational_add(&term->high, &term->high, RATIONAL(own.max));
    } else {
      accumulate(program, term, &term->low, own.min, at, 1);
      accumulate(program, term, &term->high, own.max, at, 1);
    }
  }
  budget_spend(program->budget, (size_t)code->length * (4 + term->words));
}

void term_read_atom(const WhereProgram *program, WhereTerm *term, const PartialCode *code) {
  bool needs_a_digit = term->op == OP_SMALLEST || term->op == OP_LARGEST;
  if (term->shape == TERM_LINEAR) {
    read_linear(program, term, code);
  } else if (needs_a_digit && code->length == 0) {
    term->extent = EXTENT_UNDEFINED;
  } else if (code->state && code->left && term->modulus && term->op <= OP_REVERSED) {
    term_set_bounds(term, 0, term->modulus - 1);
  } else {
    (code->state ? aggregate_state : aggregate_code)(program, term, code);
    term->extent = EXTENT_INTERVAL;
  }
}

void atom_start(const WhereTerm *atom, const PartialCode *code) {
  if (atom->shape == TERM_AGGREGATE)
    code->state[atom->word] = (uint64_t)empty_aggregate(atom, code->length);
  else if (code->length < atom->linear.shortest)
    code->state[atom->word] = WORD_UNDEFINED;
  else
    code->state[atom->word] = word_of_value(atom->linear.offset);
}

void atom_step(const WhereProgram *program, WhereTerm *atom, const PartialCode *code, int digit) {
  uint64_t *words = code->state + atom->word;
  Rational *total = &atom->low;
  if (atom->shape == TERM_AGGREGATE) {
    rational_load(total, words, atom->words);
    accumulate(program, atom, total, contribution(atom, bit(digit)).min, code->position, 1);
    if (atom->modulus && atom->op <= OP_PRODUCT)
      rational_remainder(total, total, RATIONAL(atom->modulus));
    rational_store(total, words, atom->words);
  } else if (*words != WORD_UNDEFINED) {
    int64_t sum = value_of_word(*words);
    const LinearForm *form = &atom->linear;
    FOR_EACH (const WeightedDigit, own, form->digits, form->count)
      sum +=
          own->position == code->position || own->position == -code->left ? own->weight * digit : 0;
    assert(-2 * SMALL_VALUE + WORD_UNDEFINED < sum && sum < 2 * SMALL_VALUE);
    *words =
        word_of_value(atom->modulus ? (sum % atom->modulus + atom->modulus) % atom->modulus : sum);
  }
}
