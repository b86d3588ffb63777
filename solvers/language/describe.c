// Each rule is a phrase that can follow "The code must" or "The code must not".
#include "solvers/language/describe.h"

#include <ctype.h>
#include <inttypes.h>

#include "solvers/base/buffer.h"
#include "solvers/base/text.h"
#include "solvers/language/describe_where.h"

enum { WORDS_QUOTED = 5 };

static const char *separator(size_t index, size_t count) {
  return index == 0 ? "" : index + 1 < count ? ", " : " or ";
}

// Returns the last number said, for the noun to agree with.
static int64_t say_bounds(Buffer *out, Bounds bounds) {
  if (bounds.max == UNBOUNDED)
    buffer_printf(out, "at least %" PRId64, bounds.min);
  else if (bounds.min == bounds.max)
    buffer_printf(out, "exactly %" PRId64, bounds.min);
  else if (bounds.min == 0)
    buffer_printf(out, "at most %" PRId64, bounds.max);
  else
    buffer_printf(out, "%" PRId64 " to %" PRId64, bounds.min, bounds.max);
  return bounds.max == UNBOUNDED ? bounds.min : bounds.max;
}

static const char *class_name(const char *symbols) {
  static const struct {
    char first, last;
    const char *name;
  } CLASSES[] = {
      {'0', '9', "digit"}, {'a', 'z', "lower-case letter"}, {'A', 'Z', "capital letter"}};
  for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
    bool whole = (int)strlen(symbols) == CLASSES[i].last - CLASSES[i].first + 1;
    for (char c = CLASSES[i].first; whole && c <= CLASSES[i].last; c++)
      whole = strchr(symbols, c);
    if (whole)
      return CLASSES[i].name;
  }
  return NULL;
}

static void say_steps(Buffer *out, StepSet steps) {
  size_t count = (size_t)count_bits(steps.plain);
  size_t index = 0;
  if (!count)
    buffer_printf(out, "an impossible size");
  for (uint64_t rest = steps.plain; rest; rest &= rest - 1) {
    int step = lowest_bit(rest) - LONGEST_STEP;
    buffer_printf(out, "%s%s%d", separator(index++, count), step > 0 ? "+" : "", step);
  }
}

static void say_sequence(Buffer *out, const Rule *rule) {
  int shown = rule->span == SEQUENCE_WHOLE ? 4 : (int)MIN(rule->span, 9);
  if (rule->span == SEQUENCE_WHOLE)
    buffer_printf(out, "be one sequence from start to end");
  else
    buffer_printf(out, "contain a sequence of %" PRId64 " characters", rule->span);
  if (rule->steps.plain == steps_any().plain) {
    buffer_printf(out, " in equal steps (like %.*s or %.*s)", shown, "111111111", shown,
                  shown <= 5 ? "86420" : "987654321");
  } else if (rule->steps.plain == (bit(LONGEST_STEP - 1) | bit(LONGEST_STEP + 1))) {
    buffer_printf(out, " counting up or down (like %.*s or %.*s)", shown, "123456789", shown,
                  "987654321");
  } else {
    buffer_printf(out, " in steps of ");
    say_steps(out, rule->steps);
  }
  buffer_printf(out, "%s", rule->wrap ? ", with 0 following 9" : "");
}

static void say_run(Buffer *out, Bounds bounds) {
  if (bounds.max == 1) {
    buffer_printf(out, "have a character that differs from those next to it");
    return;
  }
  buffer_printf(out, "have the same character ");
  buffer_printf(out, " time%s in a row", plural(say_bounds(out, bounds)));
}

static void say_count(Buffer *out, const Rule *rule) {
  int64_t amount = 0;
  buffer_printf(out, "contain ");
  if (rule->bounds.max == 0)
    buffer_printf(out, "no");
  else
    amount = say_bounds(out, rule->bounds);
  if (class_name(rule->symbols))
    buffer_printf(out, " %s%s", class_name(rule->symbols), plural(amount));
  else
    buffer_printf(out, " character%s from \"%.95s\"", plural(amount), rule->symbols);
}

static void say_sum(Buffer *out, const Rule *rule) {
  if (rule->span == 1)
    buffer_printf(out, "have every digit be ");
  else if (rule->span)
    buffer_printf(out, "have every %" PRId64 " digits in a row add up to ", rule->span);
  else
    buffer_printf(out, "have digits that add up to ");
  bool bounded = rule->bounds.min > 0 || rule->bounds.max != UNBOUNDED;
  if (bounded || rule->modulus == 1)
    say_bounds(out, rule->bounds);
  if (rule->modulus > 1)
    buffer_printf(out, "%sa multiple of %" PRId64, bounded ? " and " : "", rule->modulus);
}

static void say_at(Buffer *out, const Rule *rule) {
  int64_t position = rule->position;
  buffer_printf(out, "%s ", position == 0 ? "start with" : position == -1 ? "end with" : "have");
  if (class_name(rule->symbols))
    buffer_printf(out, "a %s", class_name(rule->symbols));
  else
    buffer_printf(out, "%s\"%.95s\"", strlen(rule->symbols) == 1 ? "" : "a character from ",
                  rule->symbols);
  if (position > 0)
    buffer_printf(out, " in position %" PRId64, position + 1);
  else if (position < -1)
    buffer_printf(out, " in position %" PRId64 " from the end", -position);
}

static void say_words(Buffer *out, const Rule *rule, bool negated) {
  if (!rule->word_count || (rule->word_count > WORDS_QUOTED && rule->kind != RULE_DATE)) {
    buffer_printf(out, "%s of the %zu listed entries", negated ? "any" : "one", rule->word_count);
    return;
  }
  for (size_t i = 0; i < rule->word_count; i++)
    buffer_printf(out, "%s\"%s\"", separator(i, rule->word_count),
                  text_excerpt(rule->words[i]).string);
}

static void say_word_rule(Buffer *out, const Rule *rule, bool negated) {
  static const char *const VERBS[] = {[RULE_ONE_OF] = "be",
                                      [RULE_STARTS_WITH] = "start with",
                                      [RULE_ENDS_WITH] = "end with",
                                      [RULE_CONTAINS] = "contain",
                                      [RULE_DATE] = "be a date written as"};
  assert(rule->kind < COUNT_OF(VERBS) && VERBS[rule->kind]);
  buffer_printf(out, "%s ", VERBS[rule->kind]);
  say_words(out, rule, negated);
  buffer_printf(out, "%s", rule->ignore_case ? ", in capitals or not" : "");
}

static void say_check_digit(Buffer *out, const Rule *rule) {
  static const char *const SCHEMES[] = {[CHECK_LUHN] = "Luhn",
                                        [CHECK_VERHOEFF] = "Verhoeff",
                                        [CHECK_DAMM] = "Damm",
                                        [CHECK_GTIN] = "GTIN",
                                        [CHECK_MOD97] = "mod 97"};
  buffer_printf(out, "pass the %s", SCHEMES[rule->check]);
  if (strcmp(rule->symbols, ALPHABET_DIGITS) != 0)
    buffer_printf(out, " mod %zu", strlen(rule->symbols));
  buffer_printf(out, " check, which catches typing mistakes");
}

static void say_rule(Buffer *out, const Rule *rule, bool negated, bool nested);

// A negated group is said by De Morgan's law, so that "not" always stands before a simple phrase.
static void say_group(Buffer *out, const Rule *rule, bool negated, bool nested) {
  bool any = (rule->kind == RULE_ANY) != negated;
  size_t count = rule->children.count;
  if (!count)
    buffer_printf(out, "meet %s of an empty list of rules", any ? "one" : "all");
  bool bracketed = nested && count > 1;
  // A bare "and" would leave it open how far a "not" reaches.
  const char *joint = any ? ", or else " : nested ? ", and also " : ", and must ";
  buffer_printf(out, "%s%s", bracketed ? "(" : "", any && count > 1 ? "either " : "");
  for (size_t i = 0; i < count; i++) {
    buffer_printf(out, "%s", i ? joint : "");
    say_rule(out, &rule->children.items[i], negated, nested || count > 1);
  }
  buffer_printf(out, "%s", bracketed ? ")" : "");
}

static void say_form(Buffer *out, const Rule *rule, bool negated) {
  if (rule->kind == RULE_PALINDROME)
    buffer_printf(out, "read the same backwards (like 1221)");
  else if (rule->kind == RULE_PERIODIC)
    buffer_printf(out, "be a shorter block repeated (like 1111 or 1212)");
  else if (rule->kind == RULE_CHECK_DIGIT)
    say_check_digit(out, rule);
  else if (rule->kind == RULE_MATCHES)
    buffer_printf(out, "match the pattern \"%.1000s\"", rule->formula);
  else
    say_word_rule(out, rule, negated);
}

static void say_simple_rule(Buffer *out, const Rule *rule, bool negated) {
  static const char *const ORDERS[] = {
      [ORDER_NON_DECREASING] = "rising order, repeats allowed (like 1224)",
      [ORDER_INCREASING] = "rising order with no repeats (like 1247)",
      [ORDER_NON_INCREASING] = "falling order, repeats allowed (like 4221)",
      [ORDER_DECREASING] = "falling order with no repeats (like 7421)",
  };
  int64_t most = rule->bounds.max;
  switch (rule->kind) {
  case RULE_ORDER:
    buffer_printf(out, "be in %s", ORDERS[rule->order]);
    break;
  case RULE_RUN:
    say_run(out, rule->bounds);
    break;
  case RULE_MAX_RUN:
    if (most == 1)
      buffer_printf(out, "have the same character twice in a row");
    else
      buffer_printf(out, "have the same character more than %" PRId64 " times in a row", most);
    break;
  case RULE_MAX_REPEATS:
    if (most == 1)
      buffer_printf(out, "use the same character more than once");
    else
      buffer_printf(out, "use the same character more than %" PRId64 " times", most);
    break;
  case RULE_STEPS:
    buffer_printf(out, "go from character to character only in steps of ");
    say_steps(out, rule->steps);
    break;
  case RULE_SEQUENCE:
    say_sequence(out, rule);
    break;
  case RULE_DISTINCT:
    buffer_printf(out, "use ");
    buffer_printf(out, " different character%s", plural(say_bounds(out, rule->bounds)));
    break;
  case RULE_COUNT:
    say_count(out, rule);
    break;
  case RULE_SUM:
  case RULE_WINDOW_SUM:
    say_sum(out, rule);
    break;
  case RULE_BALANCED:
    buffer_printf(out, "have the same digit sum in its first half as in its last");
    break;
  case RULE_MULTIPLE_OF:
    buffer_printf(out, "be a multiple of %" PRId64, rule->modulus);
    break;
  case RULE_WHERE:
    buffer_printf(out, "be such that ");
    describe_condition(out, rule->condition, MOOD_IS);
    break;
  case RULE_AT:
    say_at(out, rule);
    break;
  case RULE_RANGE:
    buffer_printf(out, "be a number from %s to %s%s", text_excerpt(rule->range.min).string,
                  text_excerpt(rule->range.max).string,
                  rule->range.fixed_width ? ", with that many digits" : ", with no leading zero");
    break;
  default:
    say_form(out, rule, negated);
  }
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

static void say_rule(Buffer *out, const Rule *rule, bool negated, bool nested) {
  Rule flipped = *rule;
  if (rule->kind == RULE_NOT) {
    say_rule(out, rule->children.items, !negated, nested);
  } else if (rule->kind == RULE_ALL || rule->kind == RULE_ANY) {
    say_group(out, rule, negated, nested);
  } else if (negated && flip_bounds(&flipped)) {
    say_simple_rule(out, &flipped, false);
  } else {
    bool said_as_its_opposite = rule->kind == RULE_MAX_RUN || rule->kind == RULE_MAX_REPEATS;
    buffer_printf(out, "%s", negated != said_as_its_opposite ? "not " : "");
    say_simple_rule(out, rule, negated);
  }
}

RuleSentence rule_describe(const Rule *rule) {
  RuleSentence sentence;
  Buffer out = buffer_fixed(sentence.string, sizeof sentence.string);
  if (rule->kind == RULE_WHERE) {
    describe_condition(&out, rule->condition, MOOD_MUST);
    *out.data = (char)toupper(*out.data);
  } else {
    buffer_printf(&out, "The code must ");
    say_rule(&out, rule, false, false);
  }
  buffer_printf(&out, ".");
  return sentence;
}
