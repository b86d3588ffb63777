// The compiled grammar: each production takes its example, and no sentence that it allows is a
// trap.
#include <stdio.h>

#include "solvers/base/buffer.h"
#include "solvers/base/random.h"
#include "solvers/language/layout/markup.h"
#include "solvers/language/parse/chart.h"
#include "tests/support/reading.h"
#include "tests/support/scratch.h"

static const struct {
  int language, category;
  const char *text, *place;
} EXAMPLES[] = {
#include "grammar_examples.inc"
};

static bool parses_whole(int language, Category category, const char *text) {
  static TextPage page;
  static Chart chart;
  page = (TextPage){.signs = 0};
  chart = (Chart){test_budget(), &page, .allowance = SIZE_MAX};
  REQUIRE_OK(tokens_read(test_budget(), text_of(text), &page.tokens));
  markup_find(&page);
  Span whole = {0, page.tokens.count};
  int end = chart_longest(&chart, language, category, whole);
  return end && page_skip_markup(&page, (Span){end, whole.end}) == whole.end;
}

TEST(grammar, every_production_takes_its_example) {
  int failed = 0;
  for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
    BudgetMark mark = budget_mark(test_budget());
    if (!parses_whole(EXAMPLES[i].language, (Category)EXAMPLES[i].category, EXAMPLES[i].text)) {
      fprintf(stderr, "%s: %s\n", EXAMPLES[i].place, EXAMPLES[i].text);
      failed++;
    }
    budget_rewind(test_budget(), mark);
  }
  REQUIRE(!failed, "%d examples, listed above, do not parse", failed);
  ck_assert(!parses_whole(0, CATEGORY_SENTENCE, "the code is odd odd is"));
}

// Words of a language, by class.
typedef struct {
  const Grammar *grammar;
  uint16_t words[UINT16_MAX];
  Random random;
} Babbler;

static void babble_shape(Babbler *babbler, Function shape, Buffer *out) {
  static const char *const SAMPLES[F_SLOT] = {
      [F_GUESS] = "682",    [F_MARKS] = "GY-",  [F_KEY] = "X",          [F_INITIAL] = "B",
      [F_SYMBOLS] = "12",   [F_LETTERS] = "B",  [F_QUOTED] = "\"13\"",  [F_STRANGER] = "Zork",
      [F_UNKNOWN] = "zork", [F_PICTURE] = "🐙", [F_NAMES] = "R = ruby", [F_TIGHT] = "",
      [F_SPACE] = "",       [F_CAPITAL] = ""};
  if (shape == F_TIGHT)
    out->size -= out->size > 0;
  else if (SAMPLES[shape])
    buffer_printf(out, "%s ", SAMPLES[shape]);
  else
    buffer_printf(out, "%d ",
                  random_int(&babbler->random, random_int(&babbler->random, 8) ? 5 : 99999));
}

// Walks a category's automaton at random. False if that gets too long.
static bool babble(Babbler *babbler, int category, int depth, Buffer *out) {
  const Grammar *grammar = babbler->grammar;
  for (uint16_t number = grammar->starts[category].state; depth < 24 && out->size < 200;) {
    State state = grammar->states[number];
    int count = state.word_count + state.category_count + state.shape_count;
    if (state.ending_count && (!count || random_int(&babbler->random, 5)))
      return true;
    int pick = random_int(&babbler->random, count);
    uint16_t label = grammar->labels[state.first_transition + (size_t)pick];
    Text word = grammar_spelling(babbler->words[label]);
    if (pick < state.word_count)
      buffer_printf(out, "%.*s ", (int)word.size - (word.size > 1 && text_end(word)[-1] == '*'),
                    word.data);
    else if (pick >= state.word_count + state.category_count)
      babble_shape(babbler, label, out);
    else if (!babble(babbler, label, depth + 1, out))
      return false;
    number = grammar->targets[state.first_transition + (size_t)pick];
  }
  return false;
}

// Most such sentences make no sense, which is what the evaluators must stand.
TEST_LOOP(grammar, any_sentence_of_the_grammar_is_read_or_flagged, language_count()) {
  Babbler *babbler = scratch_alloc(sizeof *babbler);
  babbler->grammar = grammar_at(_i);
  random_from_seed(&babbler->random, "sentences");
  for (uint16_t word = grammar_word_count() - 1; word; word--)
    babbler->words[babbler->grammar->classes[word]] = word;
  int with_rules = 0;
  for (int round = 0; round < 20000; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Buffer text = buffer_growing(test_budget());
    buffer_printf(&text, "%s", round % 4 ? "The code has 3 digits.\n" : "614 0 1\n");
    const TextRead *read =
        babble(babbler, CATEGORY_SENTENCE, 0, &text) ? read_text(text.data) : NULL;
    REQUIRE(!read || read->status == STATUS_OK || read->report.refusal.id, "%s", text.data);
    with_rules += read && read->status == STATUS_OK && read->reading.rules.count;
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(with_rules, 40);
}
