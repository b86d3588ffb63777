#include "solvers/scratchcards/aligned.h"
#include "solvers/scratchcards/generate.h"
#include "solvers/scratchcards/parse.h"
#include "tests/support/scratch.h"

static Report report;

static Pile empty_pile(void) {
  report_init(&report);
  return (Pile){.budget = test_budget(), .report = &report};
}

static void require_same_cards(const Pile *a, const Pile *b) {
  REQUIRE(pile_size(a) == pile_size(b), "%zu cards against %zu", pile_size(a), pile_size(b));
  for (size_t i = 0; i < pile_size(a); i++)
    REQUIRE(a->match_counts.items[i] == b->match_counts.items[i] &&
                a->labels[i].id == b->labels[i].id && a->labels[i].line == b->labels[i].line,
            "card %zu differs", i);
}

// Whether the kernels take the text. All must decide alike, and if they take it, the general parser
// must find the same cards and nothing to say.
static bool kernels_take(Text original) {
  BudgetMark mark = budget_mark(test_budget());
  char *copy = budget_alloc_raw(test_budget(), original.size, 1); // sanitizers watch its end
  Text text = {memcpy(copy, original.data, original.size), original.size};
  Pile general = empty_pile();
  bool clean = parse_cards(&general, ISA_SCALAR, text) == STATUS_OK && !report.warning_count;
  bool taken = false;
  for (Isa isa = ISA_PORTABLE; isa <= isa_best(); isa++) {
    Pile pile = empty_pile();
    Status status = aligned_read(&pile, isa, text);
    taken = isa == ISA_PORTABLE ? status == STATUS_OK : taken;
    REQUIRE(status == (taken ? STATUS_OK : STATUS_DECLINED) && (clean || !taken),
            "%s gave status %d for: %.*s", ISA_NAMES[isa], status, (int)MIN(text.size, 1500), copy);
    require_same_cards(&pile, taken ? &general : &(Pile){0});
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

TEST(scratchcards_aligned, agrees_with_the_parser_on_seeded_piles_and_their_mutations) {
  static const char BYTES[] = "0123456789  \n|:,c/";
  Random random;
  random_from_seed(&random, "aligned");
  for (int round = 0; round < 100; round++) {
    char *pile = generate(&random, random_shape(&random));
    Text text = text_of(pile);
    REQUIRE(kernels_take(text) && kernels_take((Text){pile, text.size - 1}), "%.1500s", pile);
    for (int mutation = 0; mutation < 20; mutation++) {
      size_t at = random_below(&random, text.size);
      char before = pile[at];
      pile[at] = BYTES[random_below(&random, strlen(BYTES))];
      kernels_take(text);
      pile[at] = before;
    }
  }
}

static const char *const SMALL_PILES[] = {
    "Card  9: 41  8 83 | 83 86  6  8\nCard 10: 13 32  0 | 61 30 00  3\n",
    "Card 1: 141   8 | 241  41   8\nCard 2:  13 320 | 320  32 113\n",
    "Card 7: 1 2 3 | 3 4 5\nCard 8: 0 9 9 | 9 0 1",
};

TEST_LOOP(scratchcards_aligned, agrees_on_every_change_of_a_byte_and_every_cut,
          COUNT_OF(SMALL_PILES)) {
  char *pile = scratch_format("%s", SMALL_PILES[_i]);
  Text text = text_of(pile);
  ck_assert(kernels_take(text));
  for (size_t at = 0; at < text.size; at++) {
    kernels_take((Text){pile, at});
    for (int byte = 1; byte <= UINT8_MAX; byte++) {
      pile[at] = (char)byte;
      kernels_take(text);
    }
    pile[at] = SMALL_PILES[_i][at];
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
  REQUIRE_OK(
      aligned_read(&pile, isa_best(), text_of("Card 4: 41 48 | 83 86\nCard 5: 41 48 | 83 41")));
  REQUIRE_OK(pile_solve(&pile, &answer));
  ck_assert_uint_eq(report.warning_count, 1);
  ck_assert_uint_eq(report.warnings[0].line, 2);
  REQUIRE_CONTAINS(report.warnings[0].detail, "Card 5 wins 1 card past");
}
