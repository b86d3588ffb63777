#include "solvers/language/riddle/grammar.h"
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
