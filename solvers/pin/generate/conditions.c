#include "solvers/pin/generate/conditions.h"

#include "solvers/base/buffer.h"
#include "solvers/base/text.h"
#include "solvers/rules/where/term.h"

enum {
  DEAL_TRIES = 1200,
  TRIES_FOR_A_SHAPE = 4,
  WITNESS_TRIES = 500,
  FORMULA_SIZE = 96,
  LETTERS = 26,
  SHORT_CODE = 6
};

// Two conditions of one family read much alike.
typedef enum {
  FAMILY_RATIO,
  FAMILY_MORE,
  FAMILY_LESS,
  FAMILY_SUM,
  FAMILY_TOTAL,
  FAMILY_BALANCE,
  FAMILY_PRODUCT,
  FAMILY_DIFFERENCE,
  FAMILY_NUMBER,
  FAMILY_PRIME,
  FAMILY_ORDER,
  FAMILY_SIZE,
  FAMILY_PARITY,
} Family;

enum {
  WEAK = 1,       // rules out about half of the codes
  TANGLES = 2,    // ties positions together while it rules out few digits, as hard riddles need
  SHORT_ONLY = 4, // too much work by hand on a long code
  WIDE = 8,       // has too many ways to list, until other conditions have narrowed them
};

// @p and @q are positions, and so are @a, @b, @c and @x, @y, which rise. @m and @n are numbers that
// two neighbours spell. No two overlap. # is what `constant` comes to, or else a random number; in
// either case from `least` to `most`.
static const struct Shape {
  const char *formula, *constant;
  int least, most;
  Family family;
  unsigned traits;
} SHAPES[] = {
    {"@p = # * @q", "@p / @q", 2, 4, FAMILY_RATIO, 0},
    {"@p = @q ^ 2", NULL, 0, 0, FAMILY_RATIO, 0},
    {"@a + @b = # * @p", "(@a + @b) / @p", 2, 4, FAMILY_RATIO, WIDE},
    {"@n = # * @m", "@n / @m", 2, 5, FAMILY_RATIO, 0},
    {"@p = @q + #", "@p - @q", 1, 7, FAMILY_MORE, TANGLES},
    {"@p = @q - #", "@q - @p", 1, 7, FAMILY_LESS, TANGLES},
    {"@p = @q", NULL, 0, 0, FAMILY_LESS, TANGLES},
    {"@a + @b = #", "@a + @b", 2, 16, FAMILY_SUM, TANGLES},
    {"@a + @b + @c = #", "@a + @b + @c", 3, 24, FAMILY_TOTAL, WIDE},
    {"sum = #", "sum", 2, 500, FAMILY_TOTAL, TANGLES | WIDE},
    {"@p = @a + @b", NULL, 0, 0, FAMILY_BALANCE, WIDE},
    {"@a + @b = @x + @y", NULL, 0, 0, FAMILY_BALANCE, TANGLES | WIDE},
    {"@a * @b = #", "@a * @b", 2, 72, FAMILY_PRODUCT, 0},
    {"@p = @a * @b", NULL, 0, 0, FAMILY_PRODUCT, TANGLES | WIDE},
    {"product = #", "product", 2, 999, FAMILY_PRODUCT, SHORT_ONLY | WIDE},
    {"abs(@a - @b) = #", "abs(@a - @b)", 1, 8, FAMILY_DIFFERENCE, TANGLES},
    {"@p = abs(@a - @b)", NULL, 0, 0, FAMILY_DIFFERENCE, WIDE},
    {"square(@n)", NULL, 0, 0, FAMILY_NUMBER, 0},
    {"square(number)", NULL, 0, 0, FAMILY_NUMBER, SHORT_ONLY | WIDE},
    {"@n % # = 0", NULL, 6, 13, FAMILY_NUMBER, TANGLES | WIDE},
    {"number % # = 0", NULL, 3, 12, FAMILY_NUMBER, SHORT_ONLY | WIDE},
    {"prime(@n)", NULL, 0, 0, FAMILY_PRIME, WEAK | TANGLES | WIDE},
    {"prime(@p)", NULL, 0, 0, FAMILY_PRIME, WEAK},
    {"@p > @q", NULL, 0, 0, FAMILY_ORDER, WEAK | TANGLES},
    {"@p < @q", NULL, 0, 0, FAMILY_ORDER, WEAK | TANGLES},
    {"@p > @a + @b", NULL, 0, 0, FAMILY_ORDER, WEAK | WIDE},
    {"@p > #", NULL, 3, 6, FAMILY_SIZE, WEAK},
    {"@p < #", NULL, 3, 6, FAMILY_SIZE, WEAK},
    {"@p = largest", NULL, 0, 0, FAMILY_SIZE, WEAK | SHORT_ONLY},
    {"@p = smallest", NULL, 0, 0, FAMILY_SIZE, WEAK | SHORT_ONLY},
    {"even(@p)", NULL, 0, 0, FAMILY_PARITY, WEAK},
    {"odd(@p)", NULL, 0, 0, FAMILY_PARITY, WEAK},
    {"odd(sum)", NULL, 0, 0, FAMILY_PARITY, WEAK | TANGLES | SHORT_ONLY},
    {"even(sum)", NULL, 0, 0, FAMILY_PARITY, WEAK | TANGLES | SHORT_ONLY},
};

// The positions that a shape's names stand for; -1 where the code has none.
typedef struct {
  int of[LETTERS];
  int64_t constant;
} Binding;

static void bind_rising(Binding *binding, const char *names, const int *positions, int length) {
  uint64_t set = 0;
  for (size_t i = 0; i < strlen(names) && (int)i < length; i++)
    set |= bit(positions[i]);
  for (; set; set &= set - 1)
    binding->of[*names++ - 'a'] = lowest_bit(set);
}

// A number of two digits does not start with 0, and its letters must exist.
static int draw_pair(const ConditionDealer *dealer) {
  int first = random_int(dealer->random, MIN(dealer->puzzle->length, LETTERS));
  bool fits = first + 1 < MIN(dealer->puzzle->length, LETTERS) && dealer->puzzle->length > 2;
  return fits && dealer->puzzle->alphabet.symbols[dealer->secret.at[first]] != '0' ? first : -1;
}

static Binding draw_binding(const ConditionDealer *dealer, const struct Shape *shape) {
  int length = dealer->puzzle->length;
  int order[PIN_MAX_LENGTH + 4];
  for (int i = 0; i < length + 4; i++)
    order[i] = i < length ? i : -1;
  random_shuffle(dealer->random, order, (size_t)length, sizeof *order);
  Binding binding = {.constant =
                         shape->least + random_int(dealer->random, shape->most - shape->least + 1)};
  memset(binding.of, -1, sizeof binding.of);
  bool has_triple = strstr(shape->formula, "@c");
  int first = strstr(shape->formula, "@a") ? 2 : 0;
  bind_rising(&binding, has_triple ? "abc" : "ab", order, length);
  bind_rising(&binding, "xy", order + 2, length - 2);
  binding.of['p' - 'a'] = order[first];
  binding.of['q' - 'a'] = order[first + 1];
  int n = binding.of['n' - 'a'] = draw_pair(dealer);
  int m = draw_pair(dealer);
  binding.of['m' - 'a'] = m < n - 1 || m > n + 1 ? m : -1;
  return binding;
}

// False if the code lacks a position that the form names.
static bool fill_in(Buffer *out, const char *form, const Binding *binding) {
  for (; *form; form++) {
    size_t plain = strcspn(form, "@#");
    buffer_printf(out, "%.*s", (int)plain, form);
    form += plain;
    if (!*form)
      break;
    int position = *form == '@' ? binding->of[*++form - 'a'] : 0;
    if (position < 0)
      return false;
    if (*form == '#')
      buffer_printf(out, "%d", (int)binding->constant);
    else if (*form == 'n' || *form == 'm')
      buffer_printf(out, "%c%c", 'A' + position, 'A' + position + 1);
    else if (position < LETTERS)
      buffer_printf(out, "%c", 'A' + position);
    else
      buffer_printf(out, "digit(%d)", position);
  }
  return true;
}

static Status parse_form(const ConditionDealer *dealer, const char *form, const char *ending,
                         const Binding *binding, Rule *rule) {
  Arena arena = {.budget = dealer->budget};
  char *formula = arena_alloc(&arena, FORMULA_SIZE);
  TRY(dealer->budget->status);
  Buffer out = buffer_fixed(formula, FORMULA_SIZE);
  if (!fill_in(&out, form, binding))
    return STATUS_NOT_FOUND;
  buffer_printf(&out, "%s", ending);
  *rule = (Rule){.kind = RULE_WHERE, .formula = formula};
  Report report; // a shape has no fault to report
  return expression_parse(&arena, &report, text_of(formula), dealer->puzzle->length,
                          &rule->condition);
}

static Status work_out_constant(const ConditionDealer *dealer, const struct Shape *shape,
                                Binding *binding) {
  Rule equation;
  WhereProgram program;
  TRY(parse_form(dealer, shape->constant, " = 0", binding, &equation));
  TRY(where_compile(dealer->budget, equation.condition->left, 0, &program));
  CodeText secret = code_text(dealer->puzzle, &dealer->secret);
  where_evaluate(&program, program.root,
                 &(PartialCode){dealer->puzzle->length, .text = secret.string});
  binding->constant = program.root->low.word;
  bool fits = program.root->extent == EXTENT_POINT && !program.root->low.is_big &&
              bounds_hold((Bounds){shape->least, shape->most}, binding->constant);
  return fits ? STATUS_OK : STATUS_NOT_FOUND;
}

static Status holds_of(const ConditionDealer *dealer, const Machine *machine, const Code *code,
                       bool *holds) {
  return machine_test(dealer->budget, machine, NULL,
                      text_of(code_text(dealer->puzzle, code).string), holds);
}

// Trading places with a twin keeps a code's symbols distinct.
static void change_symbol(const ConditionDealer *dealer, Code *code, int position) {
  uint8_t symbol = (uint8_t)random_int(dealer->random, dealer->puzzle->alphabet.size);
  uint8_t *twin =
      dealer->puzzle->distinct ? memchr(code->at, symbol, (size_t)dealer->puzzle->length) : NULL;
  if (twin)
    *twin = code->at[position];
  code->at[position] = symbol;
}

// Looks for codes that hold and differ from the secret, until every position has had one.
static Status require_no_fixed_position(const ConditionDealer *dealer, const Machine *machine) {
  int length = dealer->puzzle->length;
  uint64_t fixed = low_bits(length);
  for (int tries = 0; fixed && tries < WITNESS_TRIES * (1 + length / 8); tries++) {
    Code code = dealer->secret;
    change_symbol(dealer, &code, random_bit(dealer->random, fixed));
    for (int more = tries % 4 == 3 ? length : tries % 4; more > 0; more--)
      change_symbol(dealer, &code, random_int(dealer->random, length));
    bool holds = false;
    TRY(holds_of(dealer, machine, &code, &holds));
    for (int position = 0; holds && position < length; position++)
      fixed &= code.at[position] == dealer->secret.at[position] ? UINT64_MAX : ~bit(position);
  }
  return fixed ? STATUS_NOT_FOUND : STATUS_OK;
}

static Status try_shape(const ConditionDealer *dealer, const struct Shape *shape, Rule *rule,
                        Machine *machine) {
  const Puzzle *puzzle = dealer->puzzle;
  Binding binding = draw_binding(dealer, shape);
  if (shape->constant)
    TRY(work_out_constant(dealer, shape, &binding));
  TRY(parse_form(dealer, shape->formula, "", &binding, rule));
  TRY(machine_compile(dealer->budget, &puzzle->alphabet, puzzle->length, (RuleList){rule, 1}, NULL,
                      machine));
  bool holds = false;
  TRY(holds_of(dealer, machine, &dealer->secret, &holds));
  return holds ? require_no_fixed_position(dealer, machine) : STATUS_NOT_FOUND;
}

static bool is_preferred(const ConditionDealer *dealer, const struct Shape *shape, bool weak) {
  return weak == ((shape->traits & WEAK) != 0) && !(dealer->used & bit((int)shape->family)) &&
         (!dealer->tangled || (shape->traits & TANGLES)) &&
         !(shape->traits & WIDE && count_bits(dealer->used) < dealer->puzzle->length - 1);
}

Status condition_deal(ConditionDealer *dealer, Rule *rule, Machine *machine) {
  bool weak = random_int(dealer->random, 100) < dealer->weak_percent;
  int length = dealer->puzzle->length;
  const struct Shape *shape = NULL;
  for (int tries = 0; tries < DEAL_TRIES; tries++) {
    if (tries % TRIES_FOR_A_SHAPE == 0) // some shapes are seldom true of the positions first drawn
      shape = &SHAPES[random_int(dealer->random, COUNT_OF(SHAPES))];
    if ((tries < DEAL_TRIES / 4 && !is_preferred(dealer, shape, weak)) ||
        ((shape->traits & SHORT_ONLY) && (length > SHORT_CODE || length == 1)))
      continue;
    BudgetMark mark = budget_mark(dealer->budget);
    Status status = try_shape(dealer, shape, rule, machine);
    dealer->used |= status == STATUS_OK ? bit((int)shape->family) : 0;
    if (status != STATUS_NOT_FOUND)
      return status;
    budget_rewind(dealer->budget, mark);
  }
  return STATUS_NOT_FOUND;
}
