#include "solvers/pin/explain/relation.h"

#include <stdlib.h>

#include "solvers/rules/where/expression.h"

// Nobody argues by hand with more relations or larger numbers. Nor can these overflow.
enum { MOST_RELATIONS = 32, LARGEST = 1000000 };

uint64_t symbols_valued(const Puzzle *puzzle, int64_t least, int64_t most) {
  uint64_t symbols = 0;
  for (int symbol = 0; symbol < puzzle->alphabet.size; symbol++)
    if (symbol_value(puzzle, symbol) >= least && symbol_value(puzzle, symbol) <= most)
      symbols |= bit(symbol);
  return symbols;
}

typedef struct {
  RelationList *list;
  int length, constraint;
  Relation next;
  int64_t constant; // on the same side as its weights
} RelationReader;

static void keep(RelationReader *reader, Bounds bounds) {
  Relation *next = &reader->next;
  bool is_small = llabs(bounds.min) <= LARGEST || llabs(bounds.max) <= LARGEST;
  for (int i = 0; i < reader->length; i++) {
    next->positions |= next->weights[i] ? bit(i) : 0;
    is_small &= llabs(next->weights[i]) <= LARGEST;
  }
  if (!next->positions || !is_small || reader->list->count == MOST_RELATIONS)
    return;
  next->bounds = bounds;
  if (next->weights[lowest_bit(next->positions)] < 0) {
    next->bounds = (Bounds){-bounds.max, -bounds.min};
    for (int i = 0; i < reader->length; i++)
      next->weights[i] = -next->weights[i];
  }
  reader->list->at[reader->list->count++] = *next;
}

static void begin(RelationReader *reader) {
  reader->next = (Relation){.cited = {reader->constraint}};
  reader->constant = 0;
}

// LARGEST + 1 unless it is a literal that is no larger.
static int64_t literal_of(const Expression *value) {
  int64_t number = value->op == OP_LITERAL ? 0 : LARGEST + 1;
  for (size_t i = 0; i < value->text.size && number <= LARGEST; i++)
    number = 10 * number + (value->text.data[i] - '0');
  return MIN(number, LARGEST + 1);
}

static bool add_digits(RelationReader *reader, const Expression *value, int64_t factor) {
  int count = value->op == OP_LETTERS ? (int)value->text.size : reader->length;
  for (int n = 0; n < count; n++, factor *= value->op == OP_SUM ? 1 : 10) {
    int position = value->op == OP_LETTERS  ? value->text.data[count - 1 - n] - 'A'
                   : value->op == OP_NUMBER ? count - 1 - n
                                            : n;
    if (position >= reader->length || llabs(factor) > LARGEST)
      return false;
    reader->next.weights[position] += factor;
  }
  return true;
}

// Adds the value, times the factor. False unless it is a weighted sum of digits and a constant.
static bool add_value(RelationReader *reader, const Expression *value, int64_t factor) {
  const Expression *a = value->left;
  const Expression *b = value->right;
  if (llabs(factor) > LARGEST)
    return false;
  switch (value->op) {
  case OP_LITERAL:
    reader->constant += factor * literal_of(value);
    return literal_of(value) <= LARGEST && llabs(reader->constant) <= LARGEST;
  case OP_LETTERS:
  case OP_NUMBER:
  case OP_REVERSED:
  case OP_SUM:
    return add_digits(reader, value, factor);
  case OP_DIGIT: {
    int64_t position = a->op == OP_NEGATE ? reader->length - literal_of(a->left) : literal_of(a);
    if (position < 0 || position >= reader->length)
      return false;
    reader->next.weights[position] += factor;
    return true;
  }
  case OP_ADD:
  case OP_SUBTRACT:
    return add_value(reader, a, factor) &&
           add_value(reader, b, value->op == OP_ADD ? factor : -factor);
  case OP_MULTIPLY:
    return a->op == OP_LITERAL ? add_value(reader, b, factor * literal_of(a))
                               : add_value(reader, a, factor * literal_of(b));
  default:
    return false;
  }
}

static void read_condition(RelationReader *reader, const Expression *condition) {
  Operator op = condition->op;
  if (op == OP_AND) {
    read_condition(reader, condition->left);
    read_condition(reader, condition->right);
  }
  begin(reader);
  if (!operator_compares(op) || op == OP_UNEQUAL || !add_value(reader, condition->left, 1) ||
      !add_value(reader, condition->right, -1))
    return;
  int64_t total = -reader->constant;
  keep(reader, (Bounds){op == OP_LESS || op == OP_AT_MOST ? -UNBOUNDED : total + (op == OP_GREATER),
                        op >= OP_GREATER ? UNBOUNDED : total - (op == OP_LESS)});
}

static void read_rule(RelationReader *reader, const Rule *rule) {
  if (rule->kind == RULE_WHERE)
    read_condition(reader, rule->condition);
  if (rule->kind == RULE_SUM && rule->bounds.min <= LARGEST) {
    begin(reader);
    add_digits(reader, &(Expression){.op = OP_SUM}, 1);
    keep(reader, (Bounds){rule->bounds.min ? rule->bounds.min : -UNBOUNDED,
                          rule->bounds.max <= LARGEST ? rule->bounds.max : UNBOUNDED});
  }
  for (int i = 1; rule->kind == RULE_ORDER && i < reader->length; i++) {
    begin(reader);
    reader->next.weights[i] = rule->order <= ORDER_INCREASING ? 1 : -1;
    reader->next.weights[i - 1] = -reader->next.weights[i];
    bool is_strict = rule->order == ORDER_INCREASING || rule->order == ORDER_DECREASING;
    keep(reader, (Bounds){is_strict, UNBOUNDED});
  }
}

// Keeps each way to eliminate a digit that leaves fewer terms than one of them has.
static void eliminate(RelationReader *reader, const Relation *a, const Relation *b) {
  int longer = MAX(count_bits(a->positions), count_bits(b->positions));
  for (uint64_t rest = a->positions & b->positions; rest;) {
    int gone = lowest_bit(rest);
    int64_t common = greatest_common_divisor(a->weights[gone], b->weights[gone]);
    int64_t of_a = b->weights[gone] / common;
    int64_t of_b = a->weights[gone] / common;
    Relation *next = &reader->next;
    *next = (Relation){.cited = {*a->cited, *b->cited}, .parents = {a, b}, .eliminated = gone};
    int terms = 0;
    for (int i = 0; i < reader->length; i++) {
      next->weights[i] = of_a * a->weights[i] - of_b * b->weights[i];
      terms += next->weights[i] != 0;
      rest &= next->weights[i] ? UINT64_MAX : ~bit(i);
    }
    if (terms < longer)
      keep(reader, bounds_exactly(of_a * a->bounds.min - of_b * b->bounds.min));
  }
}

Status relations_of(const Space *space, IndexList constraints, RelationList *relations) {
  *relations = (RelationList){0};
  if (!space->puzzle->rules.count || space->length > RELATION_MAX_LENGTH ||
      !alphabet_is_digits(&space->puzzle->alphabet))
    return STATUS_OK;
  Relation *at = relations->at = budget_alloc_raw(space->budget, MOST_RELATIONS, sizeof *at);
  TRY(space->budget->status);
  RelationReader reader = {relations, .length = space->length};
  for (int c = 0; c < constraints.count; c++) {
    reader.constraint = constraints.at[c];
    if (space->constraints.items[reader.constraint].rule)
      read_rule(&reader, space->constraints.items[reader.constraint].rule);
  }
  for (int b = relations->count; b-- > 0;)
    for (int a = 0; a < b; a++)
      if (relation_is_equation(&at[a]) && relation_is_equation(&at[b]))
        eliminate(&reader, &at[a], &at[b]);
  return budget_spend(space->budget, 1000 * (size_t)constraints.count);
}
