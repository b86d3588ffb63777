#include "handlers/fields/rules.h"

#include <stdlib.h>

#include "solvers/base/text.h"
#include "solvers/codes/never_applies.h"
#include "solvers/codes/survey.h"
#include "solvers/rules/date.h"
#include "solvers/rules/where/expression.h"

// Ten times a remainder, plus a digit, must fit in a word.
enum { MOST_MODULUS_DIGITS = 18 };

const char *const ORDER_NAMES[] = {"non_decreasing", "increasing", "non_increasing", "decreasing",
                                   NULL};
const char *const CHECK_NAMES[] = {"luhn",  "verhoeff", "damm",   "gtin",
                                   "mod97", "iban",     "isbn10", NULL};

typedef struct {
  RuleSetting setting;
  size_t rules, words; // so far
} RuleReader;

static void read_rule(RuleReader *reader, Field field, Rule *rule);

static void read_order(Field field, Rule *rule) {
  rule->order = (Order)field_choice(field, ORDER_NAMES, 0);
}

static void read_bounds(Field field, Rule *rule) {
  rule->bounds = field_bounds(field, 0, rule->bounds);
}

static void read_most(Field field, Rule *rule) {
  rule->bounds.max = field_integer(field, 0, UNBOUNDED, 0);
}

static void read_steps(Field field, Rule *rule) {
  if (cJSON_IsString(field.json)) {
    field_choice(field, KEYS("any"), 0);
    rule->steps = steps_any();
    return;
  }
  field_list(field, field.call->limits->max_rules);
  FIELD_FOR_EACH (step, &field)
    steps_add(&rule->steps, field_integer(step, INT64_MIN, UNBOUNDED, 0));
}

static void read_sequence(Field field, Rule *rule) {
  field_object(field, KEYS("length", "steps", "wrap"));
  Field length = field_required(field_get(&field, "length"), "missing.sequence_length");
  Field steps = field_get(&field, "steps");
  if (cJSON_IsString(length.json))
    field_choice(length, KEYS("whole"), 0);
  else
    rule->span = field_integer(length, 2, UNBOUNDED, 2);
  if (field_given(steps)) {
    read_steps(steps, rule);
  } else {
    steps_add(&rule->steps, -1);
    steps_add(&rule->steps, 1);
  }
  rule->wrap = field_bool(field_get(&field, "wrap"), false);
}

// False puts the rule under "not".
static void read_truth(Field field, Rule *rule) {
  Rule *negated = field_bool(field, true) ? NULL : call_alloc(field.call, 1, sizeof *negated);
  if (!negated)
    return;
  *negated = *rule;
  rule->kind = RULE_NOT;
  rule->children = (RuleList){negated, 1};
}

static void read_distinct(Field field, Rule *rule) {
  if (!cJSON_IsBool(field.json)) {
    read_bounds(field, rule);
    return;
  }
  rule->kind = RULE_MAX_REPEATS;
  rule->bounds.max = 1;
  read_truth(field, rule);
}

static const char *read_of(const Field *object) {
  Alphabet symbols;
  Field of = field_required(field_get(object, "of"), "missing.symbols");
  field_symbol_set(of, &symbols);
  return cJSON_IsArray(of.json) ? call_string(of.call, text_of(symbols.symbols)) : field_string(of);
}

static void read_count(Field field, Rule *rule) {
  field_object(field, KEYS("of", "min", "max"));
  rule->symbols = read_of(&field);
  rule->bounds = field_min_max(&field, 0);
}

static void read_at(Field field, Rule *rule) {
  field_object(field, KEYS("position", "of"));
  Field position = field_required(field_get(&field, "position"), "missing.position");
  rule->position = field_integer(position, INT64_MIN, UNBOUNDED, 0);
  rule->symbols = read_of(&field);
}

static void read_modulus(Field field, Rule *rule) {
  const char *digits = field_digits(field);
  if (!digits ||
      !field_within_limit(field, strlen(digits), MOST_MODULUS_DIGITS, "field.too_many_digits"))
    return;
  rule->modulus = strtoll(digits, NULL, 10);
  if (!rule->modulus)
    FIELD_REFUSE(field, "field.too_low", ARG("min", 1));
}

static void read_sum(Field field, Rule *rule) {
  if (!cJSON_IsObject(field.json)) {
    read_bounds(field, rule);
    return;
  }
  field_object(field, KEYS("min", "max", "multiple_of", "window"));
  rule->bounds = field_min_max(&field, 0);
  read_modulus(field_get(&field, "multiple_of"), rule);
  rule->span = field_integer(field_get(&field, "window"), 1, UNBOUNDED, 0);
  rule->kind = rule->span ? RULE_WINDOW_SUM : RULE_SUM;
}

static void read_where(RuleReader *reader, Field field, Rule *rule) {
  Call *call = field.call;
  rule->formula = field_string(field);
  if (rule->formula)
    field_check_parsed(field, expression_parse(&call->arena, &call->report, text_of(rule->formula),
                                               reader->setting.longest, &rule->condition));
}

void field_regex(Field field, Rule *rule) {
  Call *call = field.call;
  rule->kind = RULE_MATCHES;
  rule->formula = field_string(field);
  if (rule->formula)
    field_check_parsed(
        field, regex_compile(call->arena.budget, &call->report, text_of(rule->formula), rule));
}

static void read_date(Field field, Rule *rule) {
  Call *call = field.call;
  rule->word_count = field_list(field, call->limits->max_rules);
  Text *layouts = call_alloc(call, rule->word_count, sizeof *layouts);
  FIELD_FOR_EACH (item, &field) {
    const char *layout = field_string(item);
    layouts[item.index] = text_of(layout ? layout : "");
    if (!date_is_layout(layouts[item.index]))
      FIELD_REFUSE(item, "date.bad_layout");
  }
  rule->words = layouts;
  if (!call_failed(call))
    call_check(call,
               date_compile(call->arena.budget, &call->report, layouts, rule->word_count, rule));
}

static void read_over(const RuleSetting *setting, Field field, Rule *rule) {
  const char *over = field_symbols(field);
  if (!over)
    return;
  Alphabet symbols;
  size_t count = field_symbol_set(field, &symbols);
  if (!count)
    FIELD_REFUSE(field, "words.empty");
  else if (count != (size_t)symbols.size)
    FIELD_REFUSE(field, "over.repeats");
  else if (count % 2)
    FIELD_REFUSE(field, "over.odd", ARG("count", count));
  rule->symbols = over;
  rule->over = true;
  SymbolSet held = alphabet_symbols(setting->alphabet);
  if (!rule->separator_counts || !(held & (check_separators(rule) ^ CHECK_SEPARATORS)))
    return;
  // The domain was surveyed for other separators than this rule's.
  const Domain *domain = setting->domain;
  Survey survey = {held, .lengths = {domain->shortest, domain->longest}};
  call_check(field.call,
             survey_narrow(&field.call->budget, domain->shape, check_separators(rule), &survey));
  rule->separator_counts = survey.separator_counts;
}

static void read_check_digit(RuleReader *reader, Field field, Rule *rule) {
  const RuleSetting *setting = &reader->setting;
  rule->check = (CheckScheme)field_choice(field, CHECK_NAMES, 0);
  rule->separator_counts = setting->separator_counts;
  rule->symbols = ALPHABET_DIGITS;
  SymbolSet symbols = alphabet_symbols(setting->alphabet) & ~CHECK_SEPARATORS;
  Field over = field_get(field.parent, "over");
  if (rule->check == CHECK_LUHN)
    read_over(setting, over, rule);
  if (field_given(over) || check_has_form(rule->check) || !(symbols & ~SYMBOLS_DIGIT))
    return;
  if (rule->check != CHECK_LUHN)
    FIELD_REFUSE(field, "check_digit.needs_digits");
  else if (setting->alphabet_is_loose)
    field_fail(field, PROBLEM_LIMIT_EXCEEDED, MESSAGE("check_digit.symbols_unknown"));
  else if (symbols_count(symbols) % 2)
    FIELD_REFUSE(field, "check_digit.odd_alphabet", ARG("count", symbols_count(symbols)));
  Alphabet *digits = call_alloc(field.call, 1, sizeof *digits);
  if (!digits)
    return;
  alphabet_init_set(digits, symbols);
  rule->symbols = digits->symbols;
}

static void read_words(RuleReader *reader, Field field, Rule *rule) {
  size_t limit = field.call->limits->max_words;
  rule->word_count = field_list(field, limit);
  reader->words += rule->word_count;
  field_within_limit(field, reader->words, limit, "words.too_many");
  Text *words = call_alloc(field.call, rule->word_count, sizeof *words);
  FIELD_FOR_EACH (item, &field) {
    const char *word = field_symbols(item);
    if (word && !*word)
      FIELD_REFUSE(item, "words.empty");
    words[item.index] = text_of(word ? word : "");
  }
  rule->words = words;
}

static void read_children(RuleReader *reader, Field field, Rule *rule) {
  size_t count = field_list(field, field.call->limits->max_rules);
  Rule *children = call_alloc(field.call, count, sizeof *children);
  FIELD_FOR_EACH (item, &field)
    read_rule(reader, item, &children[item.index]);
  rule->children = (RuleList){children, count};
}

static void read_child(RuleReader *reader, Field field, Rule *rule) {
  Rule *child = call_alloc(field.call, 1, sizeof *child);
  if (child)
    read_rule(reader, field, child);
  rule->children = (RuleList){child, 1};
}

// X(key, kind, reader)
#define RULE_TABLE(X)                                               \
  X("order", RULE_ORDER, .read = read_order)                        \
  X("run", RULE_RUN, .read = read_bounds)                           \
  X("max_run", RULE_MAX_RUN, .read = read_most)                     \
  X("steps", RULE_STEPS, .read = read_steps)                        \
  X("sequence", RULE_SEQUENCE, .read = read_sequence)               \
  X("distinct", RULE_DISTINCT, .read = read_distinct)               \
  X("max_repeats", RULE_MAX_REPEATS, .read = read_most)             \
  X("count", RULE_COUNT, .read = read_count)                        \
  X("sum", RULE_SUM, .read = read_sum)                              \
  X("balanced", RULE_BALANCED, .read = read_truth)                  \
  X("multiple_of", RULE_MULTIPLE_OF, .read = read_modulus)          \
  X("where", RULE_WHERE, .read_with = read_where)                   \
  X("at", RULE_AT, .read = read_at)                                 \
  X("one_of", RULE_ONE_OF, .read_with = read_words)                 \
  X("starts_with", RULE_STARTS_WITH, .read_with = read_words)       \
  X("ends_with", RULE_ENDS_WITH, .read_with = read_words)           \
  X("contains", RULE_CONTAINS, .read_with = read_words)             \
  X("matches", RULE_MATCHES, .read = field_regex)                   \
  X("palindrome", RULE_PALINDROME, .read = read_truth)              \
  X("periodic", RULE_PERIODIC, .read = read_truth)                  \
  X("date", RULE_DATE, .read = read_date)                           \
  X("check_digit", RULE_CHECK_DIGIT, .read_with = read_check_digit) \
  X("all", RULE_ALL, .read_with = read_children)                    \
  X("any", RULE_ANY, .read_with = read_children)                    \
  X("not", RULE_NOT, .read_with = read_child)

#define SIDE_KEYS "id", "text", "ignore_case", "over"

#define KEY_OF(key, kind, read) key,
#define ROW_OF(key, kind, read) {kind, read},

static const char *const RULE_KEYS[] = {RULE_TABLE(KEY_OF) SIDE_KEYS, NULL};

static const struct {
  RuleKind kind;
  void (*read)(Field field, Rule *rule);
  void (*read_with)(RuleReader *reader, Field field, Rule *rule); // or this, if it needs more
} RULE_ROWS[] = {RULE_TABLE(ROW_OF)};

const char *rule_key(RuleKind kind) {
  size_t row = 0;
  while (RULE_ROWS[row].kind != (kind == RULE_WINDOW_SUM ? RULE_SUM : kind))
    row++;
  return RULE_KEYS[row];
}

static void read_rule(RuleReader *reader, Field field, Rule *rule) {
  if (!field_within_limit(field, ++reader->rules, field.call->limits->max_rules,
                          "rules.too_many") ||
      !field_object(field, RULE_KEYS))
    return;
  Field value = field_other_member(&field, KEYS(SIDE_KEYS));
  if (!value.json) {
    field_fail(field, PROBLEM_MISSING_FIELD, MESSAGE("rules.unnamed"));
    return;
  }
  Field second = field_other_member(&field, KEYS(SIDE_KEYS, value.key));
  if (second.json)
    FIELD_REFUSE(field, "rules.two_in_one", ARG("first", value.key), ARG("second", second.key));
  size_t row = 0;
  while (strcmp(RULE_KEYS[row], value.key) != 0)
    row++;
  if (rule_needs_digits(RULE_ROWS[row].kind) && !alphabet_is_digits(reader->setting.alphabet))
    FIELD_REFUSE(value, "rules.needs_digits");
  *rule = (Rule){.kind = RULE_ROWS[row].kind,
                 .key = value.key,
                 .id = field_string(field_get(&field, "id")),
                 .text = field_string(field_get(&field, "text")),
                 .bounds = {0, UNBOUNDED},
                 .modulus = 1};
  Field ignore_case = field_get(&field, "ignore_case");
  rule->ignore_case = field_bool(ignore_case, false);
  if (field_given(ignore_case) && RULE_ROWS[row].read_with != read_words)
    FIELD_REFUSE(ignore_case, "rules.stray_ignore_case");
  if (RULE_ROWS[row].read)
    RULE_ROWS[row].read(value, rule);
  else
    RULE_ROWS[row].read_with(reader, value, rule);
  Field over = field_get(&field, "over");
  if (field_given(over) && !rule->over)
    FIELD_REFUSE(over, "rules.stray_over");
  Call *call = field.call;
  if (reader->setting.domain && !call_failed(call))
    call_check(
        call, warn_if_never_applies(&call->io_budget, &call->report, reader->setting.domain, rule));
}

RuleList field_rules_in(Field field, RuleSetting setting) {
  Rule all = {0};
  if (field_given(field))
    read_children(&(RuleReader){.setting = setting}, field, &all);
  return call_failed(field.call) ? (RuleList){0} : all.children;
}

RuleList field_rules(Field field, const Alphabet *alphabet, int length) {
  Domain domain = domain_of_lengths(alphabet, length, length);
  return field_rules_in(field, (RuleSetting){alphabet, length, .domain = &domain});
}
