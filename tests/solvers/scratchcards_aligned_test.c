#include "solvers/scratchcards/aligned.h"
#include "solvers/scratchcards/generate.h"
#include "solvers/scratchcards/parse.h"
#include "solvers/scratchcards/ragged.h"
#include "tests/support/scratch.h"

static Report report;

static Pile empty_pile(void) {
  report_init(&report, test_budget());
  return (Pile){.budget = test_budget(), .report = &report};
}

static void require_same_cards(const Pile *a, const Pile *b) {
  REQUIRE(pile_size(a) == pile_size(b), "%zu cards against %zu", pile_size(a), pile_size(b));
  for (size_t i = 0; i < pile_size(a); i++)
    REQUIRE(a->match_counts.items[i] == b->match_counts.items[i] &&
                a->labels[i].id == b->labels[i].id && a->labels[i].line == b->labels[i].line &&
                memcmp(&a->labels[i].shape, &b->labels[i].shape, sizeof(CardShape)) == 0,
            "card %zu differs", i);
}

static void require_same_report(const Report *a, const Report *b, Status status) {
  REQUIRE(a->warning_count == b->warning_count, "the warnings differ in number");
  for (size_t i = 0; i < a->warning_count; i++)
    REQUIRE(a->warnings[i].line == b->warnings[i].line &&
                strcmp(english(a->warnings[i].message), english(b->warnings[i].message)) == 0,
            "%s", english(a->warnings[i].message));
  REQUIRE(status == STATUS_OK || strcmp(english(a->refusal), english(b->refusal)) == 0, "%s",
          english(a->refusal));
}

// Holds every instruction set to the general parser. Returns whether the aligned kernels take the
// whole text, on which they must agree.
static bool kernels_take(Text original) {
  static Report general_report;
  BudgetMark mark = budget_mark(test_budget());
  char *copy = budget_alloc_raw(test_budget(), original.size, 1); // sanitizers watch its end
  Text text = {memcpy(copy, original.data, original.size), original.size};
  report_init(&general_report, test_budget());
  Pile general = {.budget = test_budget(), .report = &general_report};
  Status expected = parse_cards(&general, ISA_SCALAR, text);
  bool taken = false;
  for (Isa isa = ISA_PORTABLE; isa <= isa_best(); isa++) {
    Pile pile = empty_pile();
    REQUIRE(parse_cards(&pile, isa, text) == expected, "%s differs on: %.*s", ISA_NAMES[isa],
            (int)MIN(text.size, 1500), copy);
    require_same_cards(&pile, &general);
    require_same_report(&report, &general_report, expected);
    pile = empty_pile();
    Text rest = text;
    REQUIRE_OK(aligned_read(&pile, isa, &rest, &(size_t){0}));
    taken = isa == ISA_PORTABLE ? !rest.size : taken;
    REQUIRE(taken == !rest.size, "%s decides otherwise", ISA_NAMES[isa]);
  }
  budget_rewind(test_budget(), mark);
  return taken;
}

static char *generate(Random *random, PileShape shape) {
  PrintedPile printed;
  REQUIRE_OK(pile_generate(test_budget(), random, shape, &printed));
  return scratch_format("%.*s", (int)printed.text.size, printed.text.data);
}

static PileShape random_shape(Random *random) {
  static const uint32_t MAXIMA[] = {9, 99, 99, 150, 9999, 12345, 999999999};
  uint32_t max = MAXIMA[random_below(random, COUNT_OF(MAXIMA))];
  size_t most = max == 9 ? 3 : 22;
  return (PileShape){1 + random_below(random, 140), 2 + random_below(random, most),
                     2 + random_below(random, most), max};
}

static void try_mutations(Random *random, char *pile) {
  static const char BYTES[] = "0123456789  \n|:,c/";
  Text text = text_of(pile);
  for (int mutation = 0; mutation < 20; mutation++) {
    size_t at = random_below(random, text.size);
    char before = pile[at];
    pile[at] = BYTES[random_below(random, strlen(BYTES))];
    kernels_take(text);
    pile[at] = before;
  }
}

TEST(scratchcards_aligned, agrees_with_the_parser_on_seeded_piles_and_their_mutations) {
  Random random;
  random_from_seed(&random, "aligned");
  for (int round = 0; round < 100; round++) {
    char *pile = generate(&random, random_shape(&random));
    Text text = text_of(pile);
    REQUIRE(kernels_take(text) && kernels_take((Text){pile, text.size - 1}), "%.1500s", pile);
    try_mutations(&random, pile);
  }
}

// Each run of spaces becomes one of 1 to `most`.
static char *respace(Random *random, const char *pile, size_t most) {
  char *text = budget_alloc(test_budget(), strlen(pile) + 1, most);
  for (char *to = text; *pile; pile++)
    if (*pile != ' ')
      *to++ = *pile;
    else if (pile[1] != ' ')
      for (size_t left = 1 + random_below(random, most); left; left--)
        *to++ = ' ';
  return text;
}

TEST(scratchcards_aligned, agrees_on_ragged_piles_and_among_prose) {
  static const char *const PROSE[] = {"", "\n", "Day 4\n\n", "Card games\n", "---\n", "Title "};
  Random random;
  random_from_seed(&random, "ragged");
  for (int round = 0; round < 150; round++) {
    const char *pile = generate(&random, random_shape(&random));
    if (round % 3)
      pile = respace(&random, pile, 1 + random_below(&random, 8));
    const char *above = PROSE[random_below(&random, COUNT_OF(PROSE))];
    const char *below = PROSE[random_below(&random, COUNT_OF(PROSE))];
    char *text = scratch_format("%s%s%s%s", above, pile, below, round % 5 ? "" : pile);
    kernels_take(text_of(text));
    try_mutations(&random, text);
  }
}

TEST(scratchcards_aligned, takes_a_ragged_pile_up_to_its_footer) {
  Random random;
  random_from_seed(&random, "footer");
  const char *footer = "That is the whole pile.";
  const char *cards = respace(&random, generate(&random, PILE_USUAL_SHAPE), 5);
  Text rest = text_of(scratch_format("%s%s", cards, footer));
  Pile pile = empty_pile();
  size_t line = 2;
  REQUIRE_OK(ragged_read(&pile, &rest, &line));
  ck_assert_str_eq(rest.data, footer);
  ck_assert_uint_eq(line, 202);
}

static const char RAGGED_PILE[] =
    "Card 9: 41 8 8 | 83 08 6\n"
    "Card 10: 1 20 | 10 11 12 13 14 15 16 17 18 19 21 22 23 24 25 26 27 28 29 30 1 20 2\n"
    "Card 11: 5 0 | 0 50 55 15\n";

static const char *const SMALL_PILES[] = {
    RAGGED_PILE,
    "Card  9: 41  8 83 | 83 86  6  8\nCard 10: 13 32  0 | 61 30 00  3\n",
    "Card 1: 141   8 | 241  41   8\nCard 2:  13 320 | 320  32 113\n",
    "Card 7: 1 2 3 | 3 4 5\nCard 8: 0 9 9 | 9 0 1",
};

TEST_LOOP(scratchcards_aligned, agrees_on_every_change_of_a_byte_and_every_cut,
          COUNT_OF(SMALL_PILES)) {
  const char *original = SMALL_PILES[_i];
  char *pile = scratch_format("%s", original);
  Text text = text_of(pile);
  ck_assert(kernels_take(text) == (original != RAGGED_PILE));
  for (size_t at = 0; at < text.size; at++) {
    kernels_take((Text){pile, at});
    for (int byte = 1; byte <= UINT8_MAX; byte++) {
      pile[at] = (char)byte;
      kernels_take(text);
    }
    pile[at] = original[at];
  }
}

TEST(scratchcards_aligned, leaves_warnings_and_large_numbers_to_the_parser) {
  ck_assert(!kernels_take(text_of("Card 1: 41 48 |  7 86 07")));
  ck_assert(!kernels_take(text_of("Card 1: 41 48 | 83 86\nCard 3: 41 48 | 83 86")));
  ck_assert(!kernels_take(text_of("Card 1: 4294967296 | 4294967296")));
}

TEST(scratchcards_aligned, takes_lines_up_to_its_longest) {
  Random random;
  random_from_seed(&random, "long lines");
  ck_assert(kernels_take(text_of(generate(&random, (PileShape){70, 60, 65, 999}))));
  ck_assert(!kernels_take(text_of(generate(&random, (PileShape){70, 60, 66, 999}))));
  ck_assert(kernels_take(text_of(scratch_format("Card 10:%s | 1", scratch_repeat(" 1", "", 250)))));
}

TEST(scratchcards_aligned, still_warns_of_wins_past_the_end) {
  Pile pile = empty_pile();
  PileAnswer answer;
  Text text = text_of("Card 4: 41 48 | 83 86\nCard 5: 41 48 | 83 41");
  REQUIRE_OK(aligned_read(&pile, isa_best(), &text, &(size_t){0}));
  REQUIRE_OK(pile_solve(&pile, &answer));
  ck_assert_uint_eq(report.warning_count, 1);
  ck_assert_uint_eq(report.warnings[0].line, 2);
  REQUIRE_CONTAINS(english(report.warnings[0].message), "Card 5 wins 1 card past");
}
