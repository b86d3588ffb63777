#include <stdio.h>

#include "solvers/base/random.h"
#include "solvers/base/text.h"
#include "solvers/scratchcards/cascade.h"
#include "solvers/scratchcards/match.h"
#include "solvers/scratchcards/parse.h"
#include "tests/support/suite.h"

enum { MOST_CARDS = 400, MOST_NUMBERS = 150, TEXT_SIZE = 2 << 20 };

static void require_figure(BigInt figure, mpz_srcptr expected) {
  bool same = figure.big ? !mpz_cmp(expected, figure.big) : !mpz_cmp_ui(expected, figure.word);
  REQUIRE(same, "a figure differs from its twin's");
}

// The rules as they are told: each card hands its copies to every card that it wins.
static void require_naive_answer(const uint32_t *counts, size_t size, const PileAnswer *answer) {
  mpz_ptr points = bigint_new_mpz(test_budget(), 0);
  mpz_ptr part1 = bigint_new_mpz(test_budget(), 0);
  mpz_ptr part2 = bigint_new_mpz(test_budget(), 0);
  mpz_t copies[MOST_CARDS];
  for (size_t i = 0; i < size; i++)
    mpz_init_set_ui(copies[i], 1);
  for (size_t i = 0; i < size; i++) {
    for (size_t won = i + 1; won <= i + counts[i] && won < size; won++)
      mpz_add(copies[won], copies[won], copies[i]);
    mpz_ui_pow_ui(points, 2, counts[i]);
    mpz_fdiv_q_ui(points, points, 2);
    mpz_add(part1, part1, points);
    mpz_add(part2, part2, copies[i]);
    require_figure(answer->copies[i], copies[i]);
    if (answer->points)
      require_figure(answer->points[i], points);
    mpz_clear(copies[i]);
  }
  require_figure(answer->part1, part1);
  require_figure(answer->part2, part2);
}

static void check_cascade(const uint32_t *counts, size_t size) {
  BigInt copies[MOST_CARDS];
  PileAnswer answer = {.copies = copies};
  REQUIRE_OK(cascade_points(test_budget(), counts, size, &answer.part1));
  REQUIRE_OK(cascade_copies(test_budget(), counts, size, copies, &answer.part2));
  require_naive_answer(counts, size, &answer);
}

TEST(scratchcards, cascade_agrees_with_its_twin) {
  Random random;
  random_from_seed(&random, "cascade");
  for (int round = 0; round < 200; round++) {
    uint32_t counts[MOST_CARDS];
    size_t size = random_below(&random, MOST_CARDS);
    int bound = 1 + random_int(&random, round % 2 ? 8 : 200);
    for (size_t i = 0; i < size; i++)
      counts[i] = (uint32_t)random_int(&random, bound);
    check_cascade(counts, size);
  }
}

// n cards that each win all the rest make 2^n - 1, the most there can be.
TEST(scratchcards, cascade_is_exact_at_the_edges_of_words) {
  uint32_t counts[MOST_CARDS] = {0};
  for (uint32_t size = 0; size < 200; size++) {
    for (uint32_t i = 0; i < size; i++)
      counts[i] = size - i; // the points also make 2^n - 1
    check_cascade(counts, size);
    counts[size] = 1;
    check_cascade(counts, size + 1);
  }
}

static void append_side(Random *random, NumberList *side, uint32_t lowest, char **end) {
  side->count = 0;
  int most = random_int(random, 4) ? 12 : MOST_NUMBERS;
  for (int left = random_int(random, most); left; left--) {
    uint32_t number = lowest + (uint32_t)random_int(random, 2 * most); // may wrap round to 0
    REQUIRE_OK(number_list_add(test_budget(), side, number));
    *end += snprintf(*end, 16, random_int(random, 2) ? " %2u" : "%u,", number);
    *(*end)++ = ' ';
  }
}

static uint32_t append_naive_matches(const Card *card, NumberList *matches) {
  uint32_t count = 0;
  for (size_t h = 0; h < card->held.count; h++) {
    bool wins = false;
    for (size_t w = 0; w < card->winning.count; w++)
      wins |= card->winning.items[w] == card->held.items[h];
    if (wins)
      REQUIRE_OK(number_list_add(test_budget(), matches, card->held.items[h]));
    count += wins;
  }
  return count;
}

TEST_LOOP(scratchcards, text_piles_agree_with_their_twin, 8) {
  static const uint32_t LOWEST[] = {0, 120, 1000000, UINT32_MAX - 10};
  static Report report;
  Random random;
  random_from_seed(&random, (char[]){(char)('a' + _i), '\0'});
  char *text = budget_alloc_raw(test_budget(), TEXT_SIZE, 1);
  char *end = text;
  uint32_t counts[MOST_CARDS];
  NumberList matches = {0};
  Card card = {0};
  for (int i = 0; i < MOST_CARDS; i++) {
    end += snprintf(end, 16, "%sCard %3d:", random_int(&random, 2) ? "\n" : "", i + 1);
    append_side(&random, &card.winning, LOWEST[_i % 4], &end);
    *end++ = '|';
    append_side(&random, &card.held, LOWEST[_i % 4], &end);
    counts[i] = append_naive_matches(&card, &matches);
  }

  report_init(&report, test_budget());
  Pile pile = {.budget = test_budget(), .report = &report, .details = true};
  PileAnswer answer;
  REQUIRE_OK(parse_cards(&pile, isa_best(), text_between(text, end)));
  REQUIRE_OK(pile_solve(&pile, &answer));
  ck_assert_uint_eq(pile_size(&pile), MOST_CARDS);
  ck_assert_uint_eq(pile.matches.count, matches.count);
  ck_assert_mem_eq(pile.matches.items, matches.items, matches.count * sizeof *matches.items);
  require_naive_answer(counts, MOST_CARDS, &answer);
}

TEST(scratchcards, a_huge_card_is_matched) {
  enum { SIDE = 200000 };
  Card card = {0};
  for (uint32_t i = 0; i < SIDE; i++) {
    REQUIRE_OK(number_list_add(test_budget(), &card.winning, 2 * i << 12));
    REQUIRE_OK(number_list_add(test_budget(), &card.held, 3 * i << 12));
  }
  NumberList matches = {0};
  int64_t repeat = 0;
  REQUIRE_OK(match_card(test_budget(), &card, &matches, &repeat));
  ck_assert_uint_eq(matches.count, (SIDE + 2) / 3);
  ck_assert_int_eq(repeat, -1);
}

TEST(scratchcards, long_figures_are_kept_only_on_request) {
  enum { CARDS = 10000 };
  uint32_t *counts = budget_alloc(test_budget(), CARDS, sizeof *counts);
  BigInt *copies = budget_alloc(test_budget(), CARDS, sizeof *copies);
  for (size_t i = 0; i < CARDS; i++)
    counts[i] = 2;
  // Card n has F(n + 2) - 1 copies, and these add up to F(n + 4) - n - 3.
  mpz_ptr expected = bigint_new_mpz(test_budget(), CARDS);
  mpz_fib_ui(expected, CARDS + 4);
  mpz_sub_ui(expected, expected, CARDS + 3);

  Budget budget;
  BigInt total;
  budget_init(&budget, BUDGET_NO_DEADLINE, 1 << 18, NULL);
  REQUIRE_OK(cascade_copies(&budget, counts, CARDS, NULL, &total));
  require_figure(total, expected);
  ck_assert_int_eq(cascade_copies(&budget, counts, CARDS, copies, &total), STATUS_OUT_OF_MEMORY);
  budget_release(&budget);

  budget_init(&budget, 0, 1 << 18, NULL);
  ck_assert_int_eq(cascade_copies(&budget, counts, CARDS, NULL, &total), STATUS_OUT_OF_TIME);
  budget_release(&budget);
}
