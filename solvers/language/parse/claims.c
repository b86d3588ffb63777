// Claims. A condition evaluates to a Rule. All else is a statement, and evaluates to truth.
#include "solvers/language/parse/scene.h"

enum { LETTERS = 26 };

static const Rule *under(Scene *scene, const Term *claim, bool denies) {
  scene->depth++;
  scene->denials += denies;
  const Rule *rule = claim_of(scene, claim);
  scene->denials -= denies;
  scene->depth--;
  return rule;
}

void claim_presuppose(Scene *scene, const Term *term) {
  const Expression *subject = scene->subject;
  int depth = scene->depth;
  scene->depth = 0;
  scene->subject = value_make(scene, OP_NUMBER, NULL, NULL);
  logic_assert(scene, claim_of(scene, term));
  scene->depth = depth;
  scene->subject = subject;
}

static const Rule *of_subject(Scene *scene, const Expression *subject, const Expression *outer,
                              const Term *claim) {
  const Expression *saved[] = {scene->subject, scene->outer};
  scene->outer = outer ? outer : scene->subject;
  scene->subject = subject;
  const Rule *rule = claim_of(scene, claim);
  scene->subject = saved[0];
  scene->outer = saved[1];
  return rule;
}

// "The others" are then all but this member.
static const Rule *of_member(Scene *scene, const Expression *member, const Expression *outer,
                             const Term *claim) {
  uint64_t subjects = scene->memory.subjects;
  scene->memory.subjects = value_position(member) < 0 ? subjects : bit(value_position(member));
  scene->depth++;
  const Rule *rule = of_subject(scene, member, outer, claim);
  scene->depth--;
  scene->memory.subjects = subjects;
  return rule;
}

// If the claim reads the first digit only as its subject, it says the same of the last.
bool claim_symbols(Scene *scene, const Term *term, SymbolSet *symbols) {
  int last = scene->layout.length - 1;
  SymbolSet again = 0;
  return logic_symbols_at(scene, of_member(scene, value_digit(scene, 0), NULL, term), 0, symbols) &&
         logic_symbols_at(scene, of_member(scene, value_digit(scene, last), NULL, term), last,
                          &again) &&
         again == *symbols;
}

static bool holds(Operator op, int64_t a, int64_t b) {
  if (a == b)
    return op == OP_EQUAL || op == OP_AT_MOST || op == OP_AT_LEAST;
  if (a < b)
    return op == OP_UNEQUAL || op == OP_LESS || op == OP_AT_MOST;
  return op == OP_UNEQUAL || op == OP_GREATER || op == OP_AT_LEAST;
}

static const Rule *compare(Scene *scene, Operator op, const Expression *a, const Expression *b) {
  int64_t figures[2] = {0, 0};
  bool to_figure = value_is_constant(b, &figures[1]);
  if (to_figure && value_is_constant(a, &figures[0]))
    return logic_truth(holds(op, figures[0], figures[1]));
  // In "it is greater than 5", "it" is no code.
  scene_require(scene, a != &IT || scene->layout.length == 1 ||
                           (value_position(b) < 0 && !value_symbol(b)));
  if (a->op == OP_NUMBER && to_figure && !scene->denials && (op == OP_LESS || op == OP_AT_MOST))
    scene->pins_length |= b->op == OP_LITERAL && (size_t)scene->layout.length <= b->text.size;
  if (value_symbol(a) && !value_symbol(b) && (op == OP_EQUAL || op == OP_UNEQUAL) &&
      !scene_has_digits(scene))
    return compare(scene, op, b, a);
  if (scene_has_digits(scene) || (op != OP_EQUAL && op != OP_UNEQUAL) || value_position(a) < 0 ||
      !value_symbol(b))
    return logic_where(scene, value_make(scene, op, a, b));
  SymbolSet symbol = symbol_bit(value_symbol(b));
  scene_require(scene, symbol & logic_universe(scene));
  const Rule *at = logic_rule(scene, (Rule){RULE_AT, .position = value_position(a),
                                            .symbols = scene_spell_set(scene, symbol)});
  return op == OP_EQUAL ? at : logic_not(scene, at);
}

static const Rule *about(Scene *scene, const Term *subject, const Term *claim) {
  Memory *memory = &scene->memory;
  Group they = memory->they;
  const Expression *value = value_of(scene, subject);
  uint64_t position = group_positions((Group){&value, 1});
  if (memory->they.items == they.items && (position || value->op == OP_NUMBER))
    memory->they = (Group){0};
  memory->subjects = position ? position : group_positions(memory->they);
  memory->mentioned = position;
  memory->lost = false;
  const Rule *rule = of_subject(scene, value, NULL, claim);
  memory->spoken_of |= memory->subjects | memory->mentioned;
  memory->topic = position ? value : NULL;
  memory->topic_is_open = position && memory->mentioned == position && rule->condition &&
                          rule->condition->op != OP_EQUAL;
  return rule;
}

static const Rule *about_several(Scene *scene, Group group, const Term *claim) {
  Group saved = scene->subjects;
  scene->memory.they = scene->subjects = group;
  scene->memory.subjects = group_positions(group);
  scene->memory.spoken_of |= scene->memory.subjects;
  scene->memory.topic = NULL;
  scene->memory.lost = false;
  const Rule *rule = claim_of(scene, claim);
  scene->subjects = saved;
  return rule;
}

static const Rule *at_least(Scene *scene, int64_t wanted, const Rule *const *rules, int count) {
  if (wanted <= 0 || wanted > count || scene->failed)
    return logic_truth(wanted <= 0);
  const Rule *with_last =
      logic_join(scene, RULE_ALL, at_least(scene, wanted - 1, rules, count - 1), rules[count - 1]);
  scene->fuel -= scene->fuel > 0;
  scene_require(scene, scene->fuel);
  return logic_join(scene, RULE_ANY, at_least(scene, wanted, rules, count - 1), with_last);
}

static const Rule *how_many(Scene *scene, Bounds amount, Group group, const Term *claim) {
  SymbolSet symbols = 0;
  if (group_is_code(scene, group, false) && claim_symbols(scene, claim, &symbols)) {
    bool each = amount.min == group.count && group.count > 1;
    symbols = each ? logic_universe(scene) & ~symbols : symbols;
    amount = each ? bounds_exactly(0) : amount;
    return symbols ? logic_rule(scene, (Rule){RULE_COUNT, .bounds = amount,
                                              .symbols = scene_spell_set(scene, symbols)})
                   : logic_truth(!amount.min);
  }
  const Rule *rules[ALPHABET_MAX];
  for (int i = 0; i < group.count; i++)
    rules[i] = of_member(scene, group.items[i], NULL, claim);
  const Rule *too_many = at_least(scene, MIN(amount.max, group.count) + 1, rules, group.count);
  return logic_join(scene, RULE_ALL, at_least(scene, amount.min, rules, group.count),
                    logic_not(scene, too_many));
}

// Of each member and the earlier ones, as far back as `reach`.
static const Rule *of_pairs(Scene *scene, Group group, int reach, const Term *claim) {
  const Rule *all = logic_truth(true);
  for (int i = 1; scene_require(scene, group.count > 1) && i < group.count; i++)
    for (int earlier = MAX(i - reach, 0); earlier < i; earlier++)
      all = logic_join(scene, RULE_ALL, all,
                       of_member(scene, group.items[i], group.items[earlier], claim));
  return all;
}

static const Rule *zip(Scene *scene, Group group, const Term *matches, const Term *claim) {
  Group other = group_of(scene, matches);
  const Rule *all = logic_truth(true);
  for (int i = 0; scene_require(scene, group.count == other.count) && i < group.count; i++)
    all = logic_join(scene, RULE_ALL, all, of_member(scene, group.items[i], other.items[i], claim));
  return all;
}

static void call(Scene *scene, Group letters, const Term *term) {
  Group called = group_of(scene, term);
  const Expression **all = scene_alloc(scene, (LETTERS + 1) * sizeof *all);
  if (!scene_require(scene, letters.count == called.count))
    return;
  scene->pins_length |= term->function == F_DIGITS;
  for (int i = 0; i <= LETTERS; i++)
    all[i] = scene->memory.letters ? scene->memory.letters[i] : NULL;
  for (int i = 0;
       i < letters.count && scene_require(scene, is_letter(value_symbol(letters.items[i]))); i++) {
    int letter = (value_symbol(letters.items[i]) | ('a' ^ 'A')) - 'a';
    all[letter] = called.items[i];
    int position = value_position(called.items[i]);
    if (position >= 0 && position != letter)
      all[LETTERS] = called.items[i];
  }
  scene->memory.letters = all;
}

static int small_integer_of(Scene *scene, const Term *term) {
  int64_t integer = integer_of(scene, term);
  return scene_require(scene, integer >= 0 && integer < INT16_MAX) ? (int)integer : 1;
}

// "Perhaps well placed" defines no word. One that no clue uses must be part of a larger legend.
static bool is_credible_key(const Scene *scene, const Term *key) {
  bool in_legend =
      scene->statements ? scene->statements->kind == F_DEFINE : scene->legend.key_count;
  return key->function == F_KEY_OF || scene->page->tokens.items[key->span.first].letters <= 2 ||
         (in_legend && key->function == F_KEY) || legend_word_recurs(scene->page, key->span.first);
}

static int count_judged_headings(const Scene *scene) {
  int count = 0;
  for (const Statement *own = scene->statements; own; own = own->next)
    count += own->kind == F_HEADING && own->verdict;
  return count;
}

static void declare(Scene *scene, const Term *term) {
  const Term *const *of = term->arguments;
  Statement statement = {term->function, .span = term->span};
  Wording unused = {0};
  switch (term->function) {
  case F_ALPHABET:
    statement.symbols = scene_spell_set(scene, symbols_of_group(scene, *of));
    scene->alphabet = scene->alphabet ? scene->alphabet : symbols_of(statement.symbols);
    break;
  case F_DEFINE:
    statement.key = legend_key(scene->page, of[0]);
    statement.verdict = verdict_plain(verdict_of(scene, of[1], &unused));
    scene_require(scene, statement.verdict && is_credible_key(scene, *of));
    break;
  case F_COLUMN:
  case F_HEADING:
    statement.number = of[1] ? small_integer_of(scene, of[0]) : 0;
    unsigned verdict = verdict_of(scene, of[1] ? of[1] : of[0], &unused);
    statement.verdict = verdict_plain(verdict);
    scene_require(scene, !(verdict & IN_PLACE && verdict & ELSEWHERE));
    scene_require(scene, statement.number <= MAX_COLUMNS && (statement.verdict || !of[1]));
    // More would be a row of marks, after a guess such as QUERY.
    scene_require(scene, !statement.verdict || count_judged_headings(scene) < MAX_COLUMNS);
    break;
  case F_NAME:
    statement.symbols = scene_spell_set(scene, symbol_bit(value_symbol(value_of(scene, of[0]))));
    // "1 red" is a count.
    scene_require(scene,
                  !is_digit(*statement.symbols) ||
                      page_skip_markup(scene->page, (Span){of[0]->span.end, term->span.end}) <
                          page_skip_markup(scene->page, of[1]->span));
    statement.number = of[1]->function == F_PEG ? of[1]->arguments[0]->constant : 0;
    statement.span = page_trim(scene->page, of[1]->span);
    break;
  case F_CALL:
    call(scene, group_of(scene, of[0]), of[1]);
    break;
  default:
    scene_require(scene, term->function != F_ROW || scene->layout.numbered);
    statement.number = *of ? small_integer_of(scene, *of) : 0;
    bool is_new = term->function == F_DECLARE && statement.number == SAYS_NEW;
    scene_require(scene, !is_new || !scene->memory.introduced);
    scene->memory.introduced |= is_new || term->function == F_LENGTH;
    scene->disagrees |= term->function == F_LENGTH && statement.number != scene->layout.length;
  }
  scene_state(scene, statement);
}

static const Rule *in_any_case(Scene *scene, const Rule *rule) {
  if (rule->kind == RULE_NOT)
    return logic_not(scene, in_any_case(scene, rule->children.items));
  Rule copy = *rule;
  copy.ignore_case = true;
  return logic_rule(scene, copy);
}

static const Rule *quantify(Scene *scene, const Term *term) {
  const Term *const *of = term->arguments;
  Bounds amount = term->function == F_HOW_MANY ? bounds_of(scene, *of++) : (Bounds){0, 0};
  Group group = group_of(scene, of[0]);
  switch (term->function) {
  case F_ARE:
    return about_several(scene, group, of[1]);
  case F_EACH:
    return how_many(scene, bounds_exactly(group.count), group, of[1]);
  case F_HOW_MANY:
    return how_many(scene, amount, group, of[1]);
  case F_ZIP:
    return zip(scene, group, of[1], of[2]);
  case F_ENTIRE:
    return claim_of(scene, of[group_is_code(scene, group, true) ? 1 : 2]);
  default:
    return of_pairs(scene, group, term->function == F_STEPS ? 1 : group.count, of[1]);
  }
}

const Rule *claim_of(Scene *scene, const Term *term) {
  const Term *const *of = term->arguments;
  const Rule *rule = logic_truth(true);
  const Expression *value = NULL;
  int64_t most = 0;
  switch (scene->failed ? F_TRUE : term->function) {
  case F_TRUE:
    return rule;
  case F_BOTH:
    rule = claim_of(scene, of[0]);
    if (scene->depth)
      return logic_join(scene, RULE_ALL, rule, claim_of(scene, of[1]));
    logic_assert(scene, rule);
    return claim_of(scene, of[1]);
  case F_EITHER:
    rule = under(scene, of[0], true);
    return logic_join(scene, RULE_ANY, rule, under(scene, of[1], true));
  case F_NOT:
    return logic_not(scene, under(scene, *of, true));
  case F_SINGLE:
    return under(scene, *of, false);
  case F_COMPARE:
    value = value_of(scene, of[1]);
    return compare(scene, (Operator)of[0]->constant, value, value_of(scene, of[2]));
  case F_RELATE:
  case F_TEST:
    return logic_where(scene, value_of(scene, term));
  case F_IS:
    return about(scene, of[0], of[1]);
  case F_WITH:
    return of_subject(scene, value_of(scene, of[0]), NULL, of[1]);
  case F_BECOMES:
    scene->memory.result = value_of(scene, of[0]);
    scene_require(scene, of[1]->uses & USES(F_RESULT));
    return claim_of(scene, of[1]);
  case F_ARE:
  case F_EACH:
  case F_HOW_MANY:
  case F_STEPS:
  case F_PAIRS:
  case F_ZIP:
  case F_ENTIRE:
    return quantify(scene, term);
  case F_REPEATS:
    if ((most = small_integer_of(scene, *of)) != 1 || scene->depth)
      return logic_rule(scene, (Rule){RULE_MAX_REPEATS, .bounds = {0, most}});
    scene_state(scene, (Statement){F_DECLARE, .number = SAYS_DISTINCT});
    return rule;
  case F_RULE:
    return settings_rule(scene, (RuleKind)of[0]->constant, of[1]);
  case F_ANY_CASE:
    return in_any_case(scene, claim_of(scene, *of));
  case F_SENSIBLE:
    scene->skeptical = true;
    return claim_of(scene, *of);
  case F_CLUE:
    clue_state(scene, *of);
    return rule;
  default:
    declare(scene, term);
    return rule;
  }
}
