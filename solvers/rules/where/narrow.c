// Comparisons hand bounds down to linear forms, sums and counts. Anything else is probed: a digit
// goes if the condition fails once a position is fixed to it.
#include "solvers/rules/where/term.h"

enum { WORK_PER_TERM = 12 };

typedef struct {
  const WhereProgram *program;
  PartialCode code;
  uint64_t *digits;
  size_t *work;
} Narrowing;

static int position_of(const Narrowing *narrowing, const WeightedDigit *digit) {
  return digit->position + (digit->position < 0 ? narrowing->code.length : 0);
}

static uint64_t digits_within(int64_t low, int64_t high) {
  return high < 0 || low > 9 ? 0 : low_bits((int)MIN(high, 9) + 1) & ~low_bits((int)MAX(low, 0));
}

// Each digit may move from its own extreme by no more than the sum has room for.
static bool narrow_linear(const Narrowing *narrowing, const WhereTerm *term, Bounds wanted) {
  int64_t rise = wanted.max - term->low.word;
  int64_t fall = term->high.word - wanted.min;
  bool is_sum = term->shape == TERM_AGGREGATE;
  for (int i = 0; i < (is_sum ? narrowing->code.length : term->linear.count); i++) {
    const WeightedDigit *own = is_sum ? &(WeightedDigit){i, 1} : &term->linear.digits[i];
    uint64_t *digits = &narrowing->digits[position_of(narrowing, own)];
    Bounds now = digit_set_bounds(*digits);
    int64_t up = own->weight > 0 ? rise / own->weight : fall / -own->weight;
    int64_t down = own->weight > 0 ? fall / own->weight : rise / -own->weight;
    *digits &= digits_within(now.max - down, now.min + up);
    if (!*digits)
      return false;
  }
  return true;
}

static bool narrow_count(const Narrowing *narrowing, const WhereTerm *term, Bounds wanted) {
  uint64_t members[DOMAINS_MAX_LENGTH];
  for (int position = 0; position < narrowing->code.length; position++)
    members[position] = bit(term->counted);
  return domains_narrow_count(narrowing->digits, narrowing->code.length, members, wanted) !=
         VERDICT_FAILS;
}

static bool takes_bounds(const WhereTerm *term) {
  if (term->shape == TERM_CONSTANT)
    return !term->low.is_big && term->low.word > -SMALL_VALUE && term->low.word < SMALL_VALUE;
  return term->shape == TERM_LINEAR ||
         (term->shape == TERM_AGGREGATE && (term->op == OP_COUNT || term->op == OP_SUM));
}

static bool narrow_side(const Narrowing *narrowing, const WhereTerm *side, Bounds wanted) {
  return side->shape == TERM_CONSTANT || (side->shape == TERM_AGGREGATE && side->op == OP_COUNT
                                              ? narrow_count
                                              : narrow_linear)(narrowing, side, wanted);
}

// Both sides were evaluated on the digits as they are now.
static bool narrow_comparison(const Narrowing *narrowing, const WhereTerm *term) {
  const WhereTerm *a = term->operands.at;
  const WhereTerm *b = a + 1;
  int64_t gap = term->op == OP_LESS;
  bool equal = term->op == OP_EQUAL;
  return narrow_side(narrowing, a, (Bounds){(equal ? b : a)->low.word, b->high.word - gap}) &&
         narrow_side(narrowing, b, (Bounds){a->low.word + gap, (equal ? a : b)->high.word});
}

// The positions that a term reads. Adds the work of one evaluation to `work`.
static uint64_t support_of(const Narrowing *narrowing, const WhereTerm *term, size_t *work) {
  int length = narrowing->code.length;
  uint64_t support = term->shape == TERM_AGGREGATE ? low_bits(length) : 0;
  for (int i = 0;
       term->shape == TERM_LINEAR && length >= term->linear.shortest && i < term->linear.count; i++)
    support |= bit(position_of(narrowing, &term->linear.digits[i]));
  *work += term->work + WORK_PER_TERM * (size_t)count_bits(support) * term->words;
  for (int i = 0; i < term->operands.count; i++)
    support |= support_of(narrowing, &term->operands.at[i], work);
  return support;
}

// Remainders and tests say nothing of an interval.
static bool needs_points(const WhereTerm *term) {
  if (!operator_compares(term->op))
    return term->op < OP_NOT;
  const WhereTerm *a = term->operands.at;
  return a->shape == TERM_OPERATION && a->op == OP_REMAINDER && a[1].shape == TERM_CONSTANT;
}

static bool probe(const Narrowing *narrowing, WhereTerm *term) {
  size_t work = 0;
  uint64_t open = 0;
  for (uint64_t rest = support_of(narrowing, term, &work); rest; rest &= rest - 1)
    open |= domain_is_fixed(narrowing->digits[lowest_bit(rest)]) ? 0 : bit(lowest_bit(rest));
  if (count_bits(open) > 1 && needs_points(term))
    return true;
  for (; open; open &= open - 1) {
    uint64_t *digits = &narrowing->digits[lowest_bit(open)];
    uint64_t kept = 0;
    for (uint64_t rest = *digits; rest; rest &= rest - 1) {
      *digits = bit(lowest_bit(rest));
      kept |=
          where_evaluate(narrowing->program, term, &narrowing->code) == VERDICT_FAILS ? 0 : *digits;
      *narrowing->work += work;
    }
    *digits = kept;
    if (!kept)
      return false;
  }
  return true;
}

static Verdict narrow(const Narrowing *narrowing, WhereTerm *term) {
  WhereTerm *a = term->operands.at;
  if (term->shape == TERM_OPERATION && term->op == OP_AND) {
    Verdict first = narrow(narrowing, a);
    Verdict second = first == VERDICT_FAILS ? first : narrow(narrowing, a + 1);
    return second == VERDICT_HOLDS ? first : second;
  }
  Verdict verdict = where_evaluate(narrowing->program, term, &narrowing->code);
  if (verdict != VERDICT_OPEN || narrowing->program->budget->status != STATUS_OK)
    return verdict;
  bool by_bounds = operator_compares(term->op) && term->op != OP_UNEQUAL && takes_bounds(a) &&
                   takes_bounds(a + 1);
  bool alive = by_bounds ? narrow_comparison(narrowing, term) : probe(narrowing, term);
  return alive ? VERDICT_OPEN : VERDICT_FAILS;
}

Verdict where_narrow(const WhereProgram *program, uint64_t *digits, int length, size_t *work) {
  return narrow(&(Narrowing){program, {length, .digits = digits}, digits, work}, program->root);
}

uint64_t where_scope(const WhereProgram *program, int length) {
  return support_of(&(Narrowing){program, .code = {.length = length}}, program->root, &(size_t){0});
}
