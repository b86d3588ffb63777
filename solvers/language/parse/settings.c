// A rule of any kind from its members, as a sheet states them.
#include <stdlib.h>
#include <utf8proc.h>

#include "solvers/language/parse/scene.h"
#include "solvers/rules/date.h"

enum { LONGEST_ESCAPE = sizeof "\\u0000" - 1 };

char *settings_unquote(Arena *arena, Text quoted) {
  char *plain = arena_alloc(arena, quoted.size);
  char *end = plain;
  for (const char *c = quoted.data + 1, *last = text_end(quoted) - 1; plain && c < last; c++) {
    if (*c != '\\' || c[1] == '"' || c[1] == '\\') {
      c += *c == '\\';
      *end++ = *c;
      continue;
    }
    char digits[5] = "";
    if (last - c >= LONGEST_ESCAPE && c[1] == 'u')
      memcpy(digits, c + 2, 4);
    long character = strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : 0;
    if (!character || !utf8proc_codepoint_valid((int32_t)character))
      return NULL;
    end += utf8proc_encode_char((int32_t)character, (utf8proc_uint8_t *)end);
    c += LONGEST_ESCAPE - 1;
  }
  if (plain)
    *end = '\0';
  return plain;
}

static size_t count_words(const Term *term) {
  size_t count = 0;
  for (; term->function == F_ALSO; term = term->arguments[0])
    count += count_words(term->arguments[1]);
  return count + (term->function == F_QUOTED);
}

static void set(Rule *rule, Member member, int64_t value) {
  if (member == MEMBER_ORDER)
    rule->order = (Order)value;
  else if (member == MEMBER_SPAN)
    rule->span = value;
  else if (member == MEMBER_MODULUS)
    rule->modulus = value;
  else if (member == MEMBER_POSITION)
    rule->position = value;
  else if (member == MEMBER_CHECK)
    rule->check = (CheckScheme)value;
  else if (member == MEMBER_ANY_STEP)
    rule->steps = steps_any();
  else if (member == MEMBER_WRAP)
    rule->wrap = true;
}

static void set_among(Scene *scene, Rule *rule, const Term *const *of) {
  if (of[0]->constant == MEMBER_SYMBOLS) {
    rule->symbols = scene_spell_set(scene, symbols_of_group(scene, of[1]));
    return;
  }
  Group steps = group_of(scene, of[1]);
  int64_t step = 0;
  for (int i = 0; i < steps.count && scene_require(scene, value_is_constant(steps.items[i], &step));
       i++)
    steps_add(&rule->steps, step);
}

// A sheet with names spells a listed word in them, parted by commas. `word` is rewritten.
static void read_names(const TextPage *page, char *word) {
  char *end = word;
  for (const char *at = word; *at; at += strspn(at, ", ")) {
    size_t size = 0;
    char symbol = *at;
    for (int i = 0; i < page->name_count; i++)
      if (page->sheet_symbols[i] && page->names[i].size > size &&
          strncmp(at, page->names[i].data, page->names[i].size) == 0) {
        size = page->names[i].size;
        symbol = page->sheet_symbols[i];
      }
    *end++ = symbol;
    at += MAX(size, 1);
  }
  *end = '\0';
}

// A list leans to the left and may be long, so it is applied from its end. `words` is that end.
static void apply(Scene *scene, const Term *term, Rule *rule, Text **words) {
  for (; term->function == F_ALSO; term = term->arguments[0])
    apply(scene, term->arguments[1], rule, words);
  const Term *const *of = term->arguments;
  if (term->function == F_SET)
    set(rule, (Member)of[0]->constant, integer_of(scene, of[1]));
  else if (term->function == F_WITHIN)
    rule->bounds = bounds_of(scene, *of);
  else if (term->function == F_AMONG)
    set_among(scene, rule, of);
  if (term->function != F_QUOTED)
    return;
  char *word = settings_unquote(scene->arena, tokens_text(&scene->page->tokens, term->span));
  if (word && rule->kind == RULE_ONE_OF && scene->page->name_count && strstr(word, ", "))
    read_names(scene->page, word);
  *--*words = text_of(scene_require(scene, word) ? word : "");
}

static bool are_symbols(const Rule *rule) {
  FOR_EACH (const Text, word, rule->words, rule->word_count)
    for (size_t i = 0; i < MAX(word->size, 1); i++)
      if (!is_printable(word->data[i]))
        return false;
  return true;
}

static bool set_check_digits(Scene *scene, Rule *rule) {
  rule->over = rule->word_count;
  rule->symbols = rule->over ? rule->words->data : ALPHABET_DIGITS;
  if (rule->over)
    return are_symbols(rule) && rule->words->size % 2 == 0 &&
           (size_t)symbols_count(symbols_of(rule->symbols)) == rule->words->size;
  if (check_has_form(rule->check))
    return true;
  SymbolSet symbols = scene->alphabet & ~CHECK_SEPARATORS;
  bool in_digits = scene->alphabet ? !(symbols & ~SYMBOLS_DIGIT) : scene_has_digits(scene);
  rule->symbols = in_digits ? ALPHABET_DIGITS : scene_spell_set(scene, symbols);
  int count = in_digits ? 10 : symbols_count(symbols);
  bool as_stated = rule->modulus == 1 || rule->modulus == count;
  rule->modulus = 1;
  return as_stated && (in_digits || (rule->check == CHECK_LUHN && count && count % 2 == 0));
}

static bool complete(Scene *scene, Rule *rule) {
  Report report;
  report_init(&report, scene->arena->budget);
  switch (rule->kind) {
  case RULE_MATCHES:
    rule->formula = rule->words->data;
    return regex_compile(scene->arena->budget, &report, *rule->words, rule) == STATUS_OK;
  case RULE_WHERE:
    rule->formula = rule->words->data;
    return expression_parse(scene->arena, &report, *rule->words, scene->layout.length,
                            &rule->condition) == STATUS_OK;
  case RULE_DATE:
    for (size_t i = 0; i < rule->word_count; i++)
      if (!date_is_layout(rule->words[i]))
        return false;
    return date_compile(scene->arena->budget, &report, rule->words, rule->word_count, rule) ==
           STATUS_OK;
  case RULE_CHECK_DIGIT:
    return set_check_digits(scene, rule);
  case RULE_COUNT:
  case RULE_AT:
    rule->symbols = rule->symbols ? rule->symbols : rule->words->data;
    return are_symbols(rule);
  case RULE_SEQUENCE:
    return rule->span == SEQUENCE_WHOLE || rule->span > 1;
  case RULE_WINDOW_SUM:
    return rule->span > 0;
  default:
    return are_symbols(rule);
  }
}

const Rule *settings_rule(Scene *scene, RuleKind kind, const Term *settings) {
  Rule rule = {kind, .bounds = {0, UNBOUNDED}, .modulus = 1, .word_count = count_words(settings)};
  Text *words = scene_alloc(scene, rule.word_count * sizeof *words);
  if (!words)
    return logic_truth(true);
  rule.words = words;
  words += rule.word_count;
  apply(scene, settings, &rule, &words);
  if (scene_require(scene,
                    rule.modulus > 0 && (!rule_needs_digits(kind) || scene_has_digits(scene))))
    scene_require(scene, complete(scene, &rule));
  const Rule *made = logic_rule(scene, rule);
  // A group keeps a quoted formula from being joined to others.
  return kind == RULE_WHERE ? logic_rule(scene, (Rule){RULE_ALL, .children = {made, 1}}) : made;
}
