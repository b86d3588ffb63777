#include "solvers/base/random.h"
#include "solvers/language/riddle/grammar.h"
#include "tests/support/answer.h"
#include "tests/support/suite.h"

static bool is_category(Text name) {
  for (size_t i = 0; i < RIDDLE_CATEGORIES; i++)
    if (text_equals(text_of(RIDDLE_GRAMMAR[i].name), name))
      return true;
  return false;
}

static int count_parts(const char *pattern) {
  int parts = 0;
  for (const char *item = pattern; *item; item += strcspn(item, " "), item += *item == ' ') {
    bool is_named = item[0] == '<' && is_letter(item[1]);
    REQUIRE(!is_named || is_category((Text){item + 1, strcspn(item, ">") - 1}), "%s", pattern);
    parts += is_named || strchr("#%&", *item);
  }
  return parts;
}

// A slip in the table would otherwise show only on the sentence that reaches it.
TEST(riddle_grammar, every_production_is_well_formed) {
  for (size_t i = 0; i < RIDDLE_CATEGORIES; i++)
    for (const Production *own = RIDDLE_GRAMMAR[i].productions; own->pattern; own++) {
      int parts = count_parts(own->pattern);
      REQUIRE(parts < MOST_PARTS, "%s", own->pattern);
      char meaning[400] = "";
      char *end = meaning;
      int depth = 0;
      for (const char *c = own->meaning ? own->meaning : ""; *c; c++) {
        REQUIRE(*c != '$' || (c[1] >= '1' && c[1] - '0' <= parts), "%s", own->pattern);
        depth += (*c == '[') - (*c == ']');
        if (*c != '$')
          *end++ = *c;
      }
      REQUIRE(depth == 0, "%s", own->pattern);
      Buffer out = buffer_growing(test_budget());
      meaning_expand(&(RiddleContext){.length = 4}, meaning,
                     &out); // asserts that each macro exists
    }
}

static void derive(Random *random, Text category, int depth, Buffer *out);

static void derive_item(Random *random, Text item, int depth, Buffer *out) {
  static const char *const LETTERS[] = {"a", "B", "c", "AB", "abcd", "x", "N"};
  if (item.data[0] == '<' && is_letter(item.data[1])) {
    derive(random, (Text){item.data + 1, item.size - 2}, depth + 1, out);
  } else if (*item.data == '#') {
    buffer_printf(out, "%d ", random_int(random, random_int(random, 8) ? 6 : 99999));
  } else if (*item.data == '%') {
    buffer_printf(out, "%dth ", random_int(random, 6));
  } else if (*item.data == '&') {
    buffer_printf(out, "%s ", LETTERS[random_int(random, COUNT_OF(LETTERS))]);
  } else {
    const char *word = item.data + random_below(random, item.size);
    while (word > item.data && word[-1] != '|')
      word--;
    buffer_printf(out, "%.*s ", (int)strcspn(word, "|? "), word);
  }
}

static void derive(Random *random, Text category, int depth, Buffer *out) {
  const Category *own = RIDDLE_GRAMMAR;
  while (!text_equals(text_of(own->name), category))
    own++;
  int count = 0;
  while (own->productions[count].pattern)
    count++;
  const char *pattern = own->productions[random_int(random, count)].pattern;
  for (Text item = {pattern, 0}; *item.data && depth < 12 && out->size < 300;) {
    item.size = strcspn(item.data, " ");
    bool optional = text_end(item)[-1] == '?';
    if (!optional || random_int(random, 3) == 0)
      derive_item(random, (Text){item.data, item.size - optional}, depth, out);
    item.data = text_end(item) + (*text_end(item) == ' ');
  }
}

// Most such sentences make no sense, which is what the macros must stand.
TEST(riddle_grammar, any_sentence_of_the_grammar_is_read_or_flagged) {
  Random random;
  random_from_seed(&random, "sentences");
  int read = 0;
  for (int round = 0; round < 1500; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Buffer text = buffer_growing(test_budget());
    buffer_printf(&text, "%s", round % 4 ? "Four digits.\n" : "");
    derive(&random, text_of("clause"), 0, &text);
    Answer answer = answer_post("/v1/pin/solve", "%s", text.data);
    REQUIRE(answer.status == 200 || answer_is_problem(answer, 422, "invalid_text", NULL) ||
                answer_is_problem(answer, 422, "limit_exceeded", NULL),
            "%s: %s", text.data, answer.body);
    read += answer.status == 200 && answer_find(answer, "puzzle/rules/0/where");
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(read, 100);
}
