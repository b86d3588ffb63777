// A `where` rule compiled for evaluation, on a code of which only a part may be known.
#pragma once

#include "solvers/base/rational.h"
#include "solvers/rules/domains.h"
#include "solvers/rules/where/expression.h"

typedef enum {
  TERM_CONSTANT,  // its value never changes
  TERM_LINEAR,    // a weighted sum of some digits
  TERM_AGGREGATE, // `op` over all digits; for OP_COUNT, of the digit `counted`
  TERM_OPERATION, // `op` over its operands
} TermShape;

// What a value can be, over all the codes that are still possible.
typedef enum {
  EXTENT_POINT,    // it is `low`, which is `high`
  EXTENT_INTERVAL, // it is defined, and between them
  EXTENT_UNKNOWN,
  EXTENT_UNDEFINED, // it divides by zero, names a position that the code lacks, or the like
} Extent;

typedef struct {
  int position; // from the end if negative
  int64_t weight;
} WeightedDigit;

// No linear term, nor a value that a state remembers in one word, reaches this.
#define SMALL_VALUE (INT64_C(1) << 59)

typedef struct {
  int64_t offset;
  WeightedDigit *digits; // none has weight 0
  int count;
  int shortest; // the code that has every position that was named
} LinearForm;

typedef struct WhereTerm WhereTerm;
typedef struct {
  WhereTerm *at;
  int count;
} TermList;

// A condition is a value too: 0 or 1, or the interval between them while it is open.
struct WhereTerm {
  TermShape shape;
  Operator op;
  TermList operands;
  LinearForm linear;
  int counted;
  bool is_integer;
  int64_t modulus; // unless 0, only the remainder matters
  int64_t ceiling; // unless 0, all products from here up compare alike
  size_t work;
  size_t word, words; // its part of an automaton's state, with its operands'

  // Left by the last evaluation.
  Extent extent;
  Rational low, high;
};

typedef struct {
  Budget *budget; // once it has ended, conditions stay open
  WhereTerm *root;
  Rational *scratch[2];
  int length;        // of every code, or 0
  uint64_t alphabet; // a set of digits
  int horizon;       // positions from here on need not be told apart
  bool reads_whole;  // as a number or a sum
} WhereProgram;

// In a code of this many digits or fewer, whole numbers are linear forms too.
enum { MOST_LINEAR_LETTERS = 15 };

// `length` is that of every code, up to MOST_LINEAR_LETTERS; or else 0.
Status where_compile(Budget *budget, const Expression *condition, int length,
                     WhereProgram *program);

// What is known of a code: its text, or a set of digits for each position, or an automaton's state.
typedef struct {
  int length; // in a state, known only at the start
  const char *text;
  const uint64_t *digits;
  uint64_t *state;
  int position, left; // of the state
} PartialCode;

Verdict where_evaluate(const WhereProgram *program, WhereTerm *condition, const PartialCode *code);

// evaluate.c is built from these.
void term_operate(const WhereProgram *program, WhereTerm *term);
void term_read_atom(const WhereProgram *program, WhereTerm *term, const PartialCode *code);

// An atom's part of a state, before the first digit and after one more.
void atom_start(const WhereTerm *atom, const PartialCode *code);
void atom_step(const WhereProgram *program, WhereTerm *atom, const PartialCode *code, int digit);

// A state's word for a value: 0 while there is none.
enum { WORD_UNDEFINED = 1 };

static inline uint64_t word_of_value(int64_t value) {
  return (uint64_t)(value + 2 * SMALL_VALUE);
}

static inline int64_t value_of_word(uint64_t word) {
  return (int64_t)word - 2 * SMALL_VALUE;
}

static inline void term_set_bounds(WhereTerm *term, int64_t low, int64_t high) {
  rational_set_word(&term->low, low);
  rational_set_word(&term->high, high);
  term->extent = low == high ? EXTENT_POINT : EXTENT_INTERVAL;
}

static inline Bounds digit_set_bounds(uint64_t digits) {
  return (Bounds){lowest_bit(digits), bit_width(digits) - 1};
}

// The positions that it reads, in a code of up to 64.
uint64_t where_scope(const WhereProgram *program, int length);

// Removes from the sets of digits what the condition rules out. Adds to `work`.
Verdict where_narrow(const WhereProgram *program, uint64_t *digits, int length, size_t *work);
