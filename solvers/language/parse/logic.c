// Rules that are made of others, and the form in which a puzzle gets them.
#include "solvers/base/hash.h"
#include "solvers/language/parse/scene.h"
#include "solvers/rules/where/term.h"

// Larger formulas stay apart, so that each can be printed and posted back.
enum { MOST_TERMS_JOINED = 120 };

static const Rule TRUTHS[] = {{.kind = RULE_ANY}, {.kind = RULE_ALL}};

const Rule *logic_truth(bool truth) {
  return &TRUTHS[truth];
}

static bool is_truth(const Rule *rule) {
  return rule == TRUTHS || rule == TRUTHS + 1;
}

const Rule *logic_rule(Scene *scene, Rule rule) {
  Rule *made = scene_alloc(scene, sizeof rule);
  if (!made)
    return logic_truth(true);
  *made = rule;
  made->modulus = MAX(rule.modulus, 1);
  return made;
}

const Rule *logic_where(Scene *scene, const Expression *condition) {
  scene_require(scene, scene_has_digits(scene));
  return logic_rule(scene, (Rule){RULE_WHERE, .condition = condition});
}

// A comparison that divides by zero is false, and so is its opposite. These are never undefined.
static bool is_total(const Expression *value) {
  return value->op == OP_LITERAL || value->op == OP_LETTERS ||
         (value->op >= OP_NUMBER && value->op <= OP_LENGTH);
}

const Rule *logic_not(Scene *scene, const Rule *rule) {
  if (is_truth(rule))
    return logic_truth(rule == logic_truth(false));
  if (rule->kind == RULE_NOT)
    return rule->children.items;
  if (rule->kind == RULE_COUNT && rule->bounds.min > 0 && rule->bounds.max == UNBOUNDED)
    return logic_rule(
        scene, (Rule){RULE_COUNT, .bounds = {0, rule->bounds.min - 1}, .symbols = rule->symbols});
  if (rule->kind != RULE_WHERE)
    return logic_rule(scene, (Rule){RULE_NOT, .children = {rule, 1}});
  const Expression *own = rule->condition;
  return logic_where(scene, own->op == OP_EQUAL && is_total(own->left) && is_total(own->right)
                                ? value_make(scene, OP_UNEQUAL, own->left, own->right)
                                : value_make(scene, OP_NOT, own, NULL));
}

const Rule *logic_join(Scene *scene, RuleKind kind, const Rule *a, const Rule *b) {
  const Rule *neutral = logic_truth(kind == RULE_ALL);
  if (a == neutral || b == neutral)
    return a == neutral ? b : a;
  if (is_truth(a) || is_truth(b))
    return logic_truth(kind == RULE_ANY);
  if (a->kind == RULE_WHERE && b->kind == RULE_WHERE &&
      value_terms(a->condition) + value_terms(b->condition) <= MOST_TERMS_JOINED)
    return logic_where(
        scene, value_make(scene, kind == RULE_ALL ? OP_AND : OP_OR, a->condition, b->condition));
  RuleList first = a->kind == kind ? a->children : (RuleList){a, 1};
  Rule *children = scene_alloc(scene, (first.count + 1) * sizeof *children);
  if (!children)
    return a;
  for (size_t i = 0; i < first.count; i++)
    children[i] = first.items[i];
  children[first.count] = *b;
  return logic_rule(scene, (Rule){kind, .children = {children, first.count + 1}});
}

SymbolSet logic_universe(const Scene *scene) {
  if (scene_has_digits(scene))
    return SYMBOLS_DIGIT;
  return scene->alphabet ? scene->alphabet : SYMBOLS_DIGIT | SYMBOLS_LOWER | SYMBOLS_UPPER;
}

// A bit for each position that it reads, or all bits if it reads the code in another way.
static uint64_t positions_read(const Expression *value) {
  if (!value || value->op == OP_LITERAL)
    return 0;
  if (value->op < OP_ADD)
    return value_position(value) < 0 ? UINT64_MAX : bit(value_position(value));
  return positions_read(value->left) | positions_read(value->right);
}

// Tries each digit at all positions at once.
static SymbolSet digits_allowed(Scene *scene, const Expression *condition) {
  Budget *budget = scene->arena->budget;
  BudgetMark mark = budget_mark(budget);
  WhereProgram program;
  SymbolSet symbols = 0;
  char code[PIN_MAX_LENGTH];
  bool compiled = scene_require(scene, (scene->fuel -= 2048) > 0) &&
                  where_compile(budget, condition, 0, &program) == STATUS_OK;
  for (char digit = '0'; scene_require(scene, compiled) && digit <= '9'; digit++) {
    PartialCode all_alike = {scene->layout.length, .text = memset(code, digit, sizeof code)};
    symbols |=
        where_evaluate(&program, program.root, &all_alike) == VERDICT_HOLDS ? symbol_bit(digit) : 0;
  }
  scene->fuel = MAX(scene->fuel, 0);
  budget_rewind(budget, mark);
  return symbols;
}

bool logic_symbols_at(Scene *scene, const Rule *rule, int position, SymbolSet *symbols) {
  if (rule->kind == RULE_AT && rule->position == position) {
    *symbols = symbols_of(rule->symbols);
    return true;
  }
  if (rule->kind == RULE_WHERE && !(positions_read(rule->condition) & ~bit(position))) {
    *symbols = digits_allowed(scene, rule->condition);
    return true;
  }
  if (rule->kind != RULE_ALL && rule->kind != RULE_ANY && rule->kind != RULE_NOT)
    return false;
  *symbols = rule->kind == RULE_ANY ? 0 : logic_universe(scene);
  for (size_t i = 0; i < rule->children.count; i++) {
    SymbolSet own = 0;
    if (!logic_symbols_at(scene, &rule->children.items[i], position, &own))
      return false;
    if (rule->kind == RULE_ANY)
      *symbols |= own;
    else
      *symbols &= rule->kind == RULE_ALL ? own : ~own;
  }
  return true;
}

// Beside guesses the engine's own rules are quicker than arithmetic, and easier to explain.
static Rule without_arithmetic(Scene *scene, const Rule *rule) {
  const Expression *own = rule->condition;
  const Expression *left = own->left;
  uint64_t positions = positions_read(own);
  int64_t figure = -1;
  bool to_figure = operator_compares(own->op) && own->op != OP_UNEQUAL &&
                   value_is_constant(own->right, &figure) && figure < INT32_MAX;
  Rule made = {RULE_AT, .modulus = 1, .position = -1};
  if ((own->op == OP_EVEN || own->op == OP_ODD) && left->op == OP_NUMBER) {
    made.symbols = own->op == OP_EVEN ? "02468" : "13579";
  } else if (count_bits(positions) == 1) {
    made.position = positions == bit(scene->layout.length - 1) ? -1 : lowest_bit(positions);
    made.symbols = scene_spell_set(scene, digits_allowed(scene, own));
  } else if (to_figure && figure > 0 && left->op == OP_SUM) {
    made.kind = RULE_SUM;
    made.bounds = (Bounds){0, UNBOUNDED};
    if (own->op != OP_LESS && own->op != OP_AT_MOST)
      made.bounds.min = figure + (own->op == OP_GREATER);
    if (own->op != OP_GREATER && own->op != OP_AT_LEAST)
      made.bounds.max = figure - (own->op == OP_LESS);
  } else if (to_figure && !figure && own->op == OP_EQUAL && left->op == OP_REMAINDER &&
             left->left->op == OP_NUMBER && value_is_constant(left->right, &made.modulus) &&
             made.modulus > 0 && made.modulus < INT32_MAX) {
    made.kind = RULE_MULTIPLE_OF;
  }
  return made.kind != RULE_AT || (made.symbols && *made.symbols) ? made : *rule;
}

// "Code: 123" may be a clue, and "the code is my number" is no truism.
static bool is_sensible(const Expression *condition) {
  const Expression *a = condition->left;
  const Expression *b = condition->right;
  if (condition->op >= OP_NOT)
    return is_sensible(a) || (b && is_sensible(b));
  bool equates = condition->op == OP_EQUAL;
  bool of_itself =
      b && a->op == OP_NUMBER &&
      (b->op == OP_NUMBER || (equates && (b->op == OP_LITERAL || value_position(b) >= 0)));
  return !of_itself && positions_read(condition);
}

// A copy in which each `where` has its formula, so that the puzzle can be posted back.
static Rule finish(Scene *scene, const Rule *rule) {
  Rule done = *rule;
  if (rule->kind == RULE_WHERE && !rule->formula) {
    scene_require(scene, !scene->skeptical || is_sensible(rule->condition));
    if (scene->layout.has_guesses && (done = without_arithmetic(scene, rule)).kind != RULE_WHERE)
      return done;
    char formula[WHERE_MAX_CHARACTERS + 8];
    Buffer out = buffer_fixed(formula, sizeof formula);
    expression_print(&out, rule->condition);
    char *copy = scene_require(scene, out.size <= WHERE_MAX_CHARACTERS)
                     ? scene_alloc(scene, out.size + 1)
                     : NULL;
    done.formula = copy ? memcpy(copy, formula, out.size + 1) : "";
  } else if (rule->kind == RULE_ALL || rule->kind == RULE_ANY || rule->kind == RULE_NOT) {
    Rule *children = scene_alloc(scene, rule->children.count * sizeof *children);
    for (size_t i = 0; children && i < rule->children.count; i++)
      children[i] = finish(scene, &rule->children.items[i]);
    done.children.items = children;
    if (children && done.kind != RULE_NOT && done.children.count == 1)
      return *children;
  }
  return done;
}

void logic_assert(Scene *scene, const Rule *rule) {
  if (scene_require(scene, rule != logic_truth(false)) && rule != logic_truth(true))
    scene_state(scene, (Statement){F_RULE, .rule = logic_rule(scene, finish(scene, rule))});
}

// The operands of a sum, an equation and the like may stand in any order.
static uint64_t hash_expression(const Expression *value, Operator parent) {
  if (!value)
    return 0;
  Operator op = value->op;
  if (op == OP_NOT && value->left->op >= OP_LESS && value->left->op <= OP_AT_LEAST) {
    value = value->left; // "not more than" is "at most"
    op = (Operator)(OP_LESS + OP_AT_LEAST - value->op);
  }
  bool gathers = op == OP_ADD || op == OP_MULTIPLY || op == OP_AND || op == OP_OR;
  uint64_t left = hash_expression(value->left, op);
  uint64_t right = hash_expression(value->right, op);
  if (gathers && op == parent)
    return left + right;
  uint64_t operands =
      gathers || op == OP_EQUAL || op == OP_UNEQUAL ? left + right : left + hash_mix(right + 1);
  return hash_mix(operands + op + hash_text(value->text));
}

uint64_t logic_fingerprint(const Rule *rule) {
  const int64_t members[] = {
      rule->kind, rule->order, rule->bounds.min, rule->bounds.max, (int64_t)rule->steps.plain,
      rule->wrap, rule->span,  rule->modulus,    rule->position,   rule->ignore_case,
      rule->check};
  uint64_t hash = hash_text((Text){(const char *)members, sizeof members}) +
                  hash_expression(rule->condition, OP_LITERAL);
  hash += rule->symbols ? hash_text(text_of(rule->symbols)) : 0;
  for (size_t i = 0; i < rule->word_count; i++)
    hash += hash_text(rule->words[i]);
  for (size_t i = 0; !rule->word_count && i < rule->children.count; i++)
    hash += logic_fingerprint(&rule->children.items[i]);
  return hash_mix(hash);
}
