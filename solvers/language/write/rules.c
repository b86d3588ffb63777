// Rules as clauses.
#include "solvers/language/write/phrase.h"

enum { MOST_WORDS_QUOTED = 5, LONGEST_EXAMPLE = 9 };

typedef struct {
  const char *some, *none, *one;
} SymbolClass;

static const SymbolClass *class_of(const char *symbols) {
  static const SymbolClass CLASSES[] = {{"rule.digits", "rule.digits.none", "value.a_digit"},
                                        {"rule.lower", "rule.lower.none", "value.a_lower"},
                                        {"rule.capitals", "rule.capitals.none", "value.a_capital"},
                                        {"rule.count", "rule.count.none", "value.one_from"}};
  SymbolSet set = symbols_of(symbols);
  return &CLASSES[set == SYMBOLS_DIGIT   ? 0
                  : set == SYMBOLS_LOWER ? 1
                  : set == SYMBOLS_UPPER ? 2
                                         : 3];
}

static Argument steps_of(Writer *writer, const Rule *rule) {
  int steps[MOST_STEPS];
  size_t count = (size_t)rule_list_steps(rule, steps);
  if (!count)
    return ARG("steps", PHRASE(writer, "value.no_steps"));
  Items items = items_with_room(writer, count);
  for (size_t i = 0; i < count; i++)
    items_add(&items, steps[i] > 0 ? ITEM(PHRASE(writer, "value.step_up", ARG("count", steps[i])))
                                   : ITEM(steps[i]));
  return ITEMS("steps", "list.or", items);
}

static Message sequence_clause(Writer *writer, const Rule *rule) {
  size_t size = rule->span == SEQUENCE_WHOLE ? 4 : (size_t)MIN(rule->span, LONGEST_EXAMPLE);
  int steps[MOST_STEPS];
  bool is_any = rule->steps.plain == steps_any().plain;
  bool counts = rule_list_steps(rule, steps) == 2 && steps[0] == -1 && steps[1] == 1;
  Text example = {is_any ? "111111111" : "123456789", size};
  Text another = {is_any && size <= 5 ? "86420" : "987654321", size};
  Message manner = is_any || counts
                       ? PHRASE(writer, is_any ? "value.equal_steps" : "value.up_or_down",
                                ARG("example", example), ARG("another", another))
                       : PHRASE(writer, "value.in_steps", steps_of(writer, rule));
  if (rule->wrap)
    manner = PHRASE(writer, "value.wrapping", ARG("manner", manner));
  if (rule->span == SEQUENCE_WHOLE)
    return PHRASE(writer, "rule.sequence.whole", ARG("manner", manner));
  return PHRASE(writer, "rule.sequence", ARG("count", rule->span), ARG("manner", manner));
}

static Message with_amount(Writer *writer, const char *id, Bounds bounds) {
  return PHRASE(writer, id, ARG("amount", amount_of(writer, bounds)),
                ARG("count", amount_count(bounds)));
}

static Message count_clause(Writer *writer, const Rule *rule) {
  const SymbolClass *class = class_of(rule->symbols);
  return PHRASE(writer, rule->bounds.max ? class->some : class->none,
                ARG("amount", amount_of(writer, rule->bounds)),
                ARG("count", amount_count(rule->bounds)),
                ARG("symbols", quoted(writer, text_of(rule->symbols))));
}

static Message total_of(Writer *writer, const Rule *rule) {
  Message amount = amount_of(writer, rule->bounds);
  if (rule->modulus == 1)
    return amount;
  if (!rule->bounds.min && rule->bounds.max == UNBOUNDED)
    return PHRASE(writer, "value.multiple", ARG("modulus", rule->modulus));
  return PHRASE(writer, "value.bounded_multiple", ARG("amount", amount),
                ARG("modulus", rule->modulus));
}

static Message at_clause(Writer *writer, const Rule *rule) {
  static const char *const IDS[][2] = {{"rule.at", "rule.at.first"},
                                       {"rule.at.from_end", "rule.at.last"}};
  bool is_from_end = rule->position < 0;
  int64_t place = is_from_end ? -rule->position : rule->position + 1;
  Message character = quoted(writer, text_of(rule->symbols));
  if (strlen(rule->symbols) != 1)
    character = PHRASE(writer, class_of(rule->symbols)->one, ARG("symbols", character));
  return PHRASE(writer, IDS[is_from_end][place == 1], ARG("count", place),
                ARG("character", character));
}

static Argument words_of(Writer *writer, const Rule *rule, bool negated) {
  if (!rule->word_count)
    return ARG("words", PHRASE(writer, "value.no_words"));
  if (rule->word_count > MOST_WORDS_QUOTED && !writer->reads_back && rule->kind != RULE_DATE)
    return ARG("words", PHRASE(writer, negated ? "check.any_listed" : "check.one_listed",
                               ARG("count", rule->word_count)));
  Items items = items_with_room(writer, rule->word_count);
  for (size_t i = 0; i < rule->word_count; i++)
    items_add(&items, ITEM(quoted(writer, rule->words[i])));
  return ITEMS("words", negated ? "list.nor" : "list.or", items);
}

static Message scheme_of(Writer *writer, const Rule *rule) {
  static const char *const IDS[] = {
      [CHECK_LUHN] = "value.luhn",    [CHECK_VERHOEFF] = "value.verhoeff",
      [CHECK_DAMM] = "value.damm",    [CHECK_GTIN] = "value.gtin",
      [CHECK_MOD97] = "value.mod97",  [CHECK_IBAN] = "value.iban",
      [CHECK_ISBN10] = "value.isbn10"};
  if (rule->over && writer->reads_back)
    return PHRASE(writer, "value.luhn_over",
                  ARG("symbols", quoted(writer, text_of(rule->symbols))));
  if (strcmp(rule->symbols, ALPHABET_DIGITS) == 0)
    return PHRASE(writer, IDS[rule->check]);
  assert(rule->check == CHECK_LUHN);
  return PHRASE(writer, "value.luhn_mod", ARG("count", strlen(rule->symbols)));
}

// The rule's own clause, with the arguments that suit it if it is to be `negated`.
static Message simple_clause(Writer *writer, const Rule *rule, bool negated, bool nested) {
  static const char *const ORDERS[] = {[ORDER_NON_DECREASING] = "rule.non_decreasing",
                                       [ORDER_INCREASING] = "rule.increasing",
                                       [ORDER_NON_INCREASING] = "rule.non_increasing",
                                       [ORDER_DECREASING] = "rule.decreasing"};
  static const char *const WORD_RULES[] = {[RULE_ONE_OF] = "rule.one_of",
                                           [RULE_STARTS_WITH] = "rule.starts_with",
                                           [RULE_ENDS_WITH] = "rule.ends_with",
                                           [RULE_CONTAINS] = "rule.contains",
                                           [RULE_DATE] = "rule.date"};
  int64_t most = rule->bounds.max;
  switch (rule->kind) {
  case RULE_ORDER:
    return PHRASE(writer, ORDERS[rule->order]);
  case RULE_RUN:
    return with_amount(writer, most == 1 ? "rule.run.one" : "rule.run", rule->bounds);
  case RULE_MAX_RUN:
    return PHRASE(writer, most == 1 ? "rule.max_run.one" : "rule.max_run", ARG("count", most));
  case RULE_MAX_REPEATS:
    return PHRASE(writer, most == 1 ? "rule.max_repeats.one" : "rule.max_repeats",
                  ARG("count", most));
  case RULE_DISTINCT:
    return with_amount(writer, "rule.distinct", rule->bounds);
  case RULE_STEPS:
    return PHRASE(writer, "rule.steps", steps_of(writer, rule));
  case RULE_SEQUENCE:
    return sequence_clause(writer, rule);
  case RULE_COUNT:
    return count_clause(writer, rule);
  case RULE_SUM:
    return PHRASE(writer, "rule.sum", ARG("total", total_of(writer, rule)));
  case RULE_WINDOW_SUM:
    return PHRASE(writer, rule->span == 1 ? "rule.sum.digit" : "rule.sum.window",
                  ARG("total", total_of(writer, rule)), ARG("count", rule->span));
  case RULE_BALANCED:
    return PHRASE(writer, "rule.balanced");
  case RULE_MULTIPLE_OF:
    return PHRASE(writer, "rule.multiple_of", ARG("modulus", rule->modulus));
  case RULE_WHERE:
    return PHRASE(writer, "rule.where",
                  ARG("condition", where_clause(writer, rule, negated || nested)));
  case RULE_AT:
    return at_clause(writer, rule);
  case RULE_PALINDROME:
    return PHRASE(writer, "rule.palindrome");
  case RULE_PERIODIC:
    return PHRASE(writer, "rule.periodic");
  case RULE_CHECK_DIGIT:
    return PHRASE(writer, "rule.check_digit", ARG("scheme", scheme_of(writer, rule)));
  case RULE_MATCHES:
    return PHRASE(writer, "rule.matches", ARG("pattern", quoted(writer, text_of(rule->formula))));
  default:
    assert(rule->kind < COUNT_OF(WORD_RULES) && WORD_RULES[rule->kind]);
    return PHRASE(writer, WORD_RULES[rule->kind], words_of(writer, rule, negated));
  }
}

static Message clause_of(Writer *writer, const Rule *rule, bool negated, bool nested);

// A negated group is said by De Morgan's law, so that only a simple rule is ever negated.
static Message group_clause(Writer *writer, const Rule *rule, bool negated, bool nested) {
  static const struct {
    const char *id, *joint;
  } GROUPS[][2] = {{{"rule.all", "list.and_must"}, {"rule.all.nested", "list.and_also"}},
                   {{"rule.any", "list.or_else"}, {"rule.any.nested", "list.or_else"}}};
  bool any = (rule->kind == RULE_ANY) != negated;
  RuleList rules = rule->children;
  if (!rules.count)
    return PHRASE(writer, any ? "rule.any.empty" : "rule.all.empty");
  if (rules.count == 1)
    return clause_of(writer, rules.items, negated, nested);
  Items items = items_with_room(writer, rules.count);
  for (size_t i = 0; i < rules.count; i++)
    items_add(&items, ITEM(clause_of(writer, &rules.items[i], negated, true)));
  return PHRASE(writer, GROUPS[any][nested].id, ITEMS("rules", GROUPS[any][nested].joint, items));
}

// "At most 2 digits" is plainer than "not at least 3 digits". False where there is no such form.
static bool flip_bounds(Rule *rule) {
  Bounds bounds = rule->bounds;
  bool one_figure = rule->kind == RULE_COUNT || rule->kind == RULE_DISTINCT ||
                    (rule->kind == RULE_SUM && rule->modulus == 1);
  if (!one_figure || (bounds.min == 0) == (bounds.max == UNBOUNDED))
    return false;
  rule->bounds = bounds.min ? (Bounds){0, bounds.min - 1} : (Bounds){bounds.max + 1, UNBOUNDED};
  return true;
}

static Message clause_of(Writer *writer, const Rule *rule, bool negated, bool nested) {
  if (rule->kind == RULE_NOT)
    return clause_of(writer, rule->children.items, !negated, nested);
  if (rule->kind == RULE_ALL || rule->kind == RULE_ANY)
    return group_clause(writer, rule, negated, nested);
  Rule plainest = *rule;
  bool stays_negated = negated && !flip_bounds(&plainest);
  Message clause =
      negated_if(stays_negated, simple_clause(writer, &plainest, stays_negated, nested));
  return rule->ignore_case ? PHRASE(writer, "rule.ignore_case", ARG("rule", clause)) : clause;
}

Message rule_stated(Writer *writer, const Rule *rule) {
  return rule->kind == RULE_WHERE ? where_clause(writer, rule, false)
                                  : clause_of(writer, rule, false, false);
}

Message rule_demand(Budget *budget, const Rule *rule) {
  return clause_of(&(Writer){.arena.budget = budget}, rule, false, false);
}

void write_rule(Buffer *out, const Catalogue *catalogue, const Rule *rule) {
  BudgetMark mark = budget_mark(out->budget);
  Writer writer = {.arena.budget = out->budget, .reads_back = true};
  write_sentence(out, catalogue, rule_stated(&writer, rule));
  budget_rewind(out->budget, mark);
}
