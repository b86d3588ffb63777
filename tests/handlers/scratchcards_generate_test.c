#include <gmp.h>
#include <stdlib.h>

#include "solvers/scratchcards/generate.h"
#include "tests/support/answer.h"

#define GENERATE "/v1/scratchcards/generate"

enum { MOST_CARDS = 200, MOST_NUMBERS = 160 };

static const char *body_for(PileShape shape, int seed) {
  return scratch_format("{\"card_count\": %zu, \"winning_count\": %zu, \"number_count\": %zu, "
                        "\"max_number\": %u, \"seed\": %d}",
                        shape.card_count, shape.winning_count, shape.number_count, shape.max_number,
                        seed);
}

static void expect_string(const char **at, const char *string) {
  REQUIRE(strncmp(*at, string, strlen(string)) == 0, "no \"%s\" at: %.80s", string, *at);
  *at += strlen(string);
}

// A number from 1 to `max`, in a column that is just wide enough for any of them.
static size_t read_column(const char **at, size_t max) {
  const char *column_end = *at + 1;
  for (size_t rest = max; rest; rest /= 10)
    column_end++;
  char *end = NULL;
  size_t number = strtoul(*at, &end, 10);
  REQUIRE(**at == ' ' && end == column_end && number >= 1 && number <= max, "at: %.80s", *at);
  *at = end;
  return number;
}

static void read_side(const char **at, size_t count, size_t max, size_t *numbers) {
  for (size_t i = 0; i < count; i++) {
    numbers[i] = read_column(at, max);
    for (size_t j = 0; j < i; j++)
      REQUIRE(numbers[i] != numbers[j], "%zu is twice on a side", numbers[i]);
  }
}

static size_t read_matches(const char **at, PileShape shape, size_t id) {
  size_t winning[MOST_NUMBERS];
  size_t held[MOST_NUMBERS];
  expect_string(at, "Card");
  REQUIRE(read_column(at, shape.card_count) == id, "card %zu has another id", id);
  expect_string(at, ":");
  read_side(at, shape.winning_count, shape.max_number, winning);
  expect_string(at, " |");
  read_side(at, shape.number_count, shape.max_number, held);
  expect_string(at, "\n");
  size_t matches = 0;
  for (size_t i = 0; i < shape.winning_count; i++)
    for (size_t j = 0; j < shape.number_count; j++)
      matches += winning[i] == held[j];
  return matches;
}

static void require_part(Answer answer, const char *key, mpz_srcptr expected) {
  char *digits = scratch_alloc(mpz_sizeinbase(expected, 10) + 2);
  REQUIRE(strcmp(answer_string(answer, key), mpz_get_str(digits, 10, expected)) == 0,
          "%s should be %s", key, digits);
}

// Plays the text by the rules as they are told.
static void require_sound_pile(Answer answer, PileShape shape) {
  REQUIRE_STATUS(answer, 200);
  const char *at = answer_string(answer, "text");
  mpz_ptr part1 = bigint_new_mpz(test_budget(), 0);
  mpz_ptr part2 = bigint_new_mpz(test_budget(), 0);
  mpz_ptr points = bigint_new_mpz(test_budget(), 0);
  mpz_t copies[MOST_CARDS];
  bool seen[MOST_NUMBERS + 1] = {0};
  for (size_t i = 0; i < shape.card_count; i++)
    mpz_init_set_ui(copies[i], 1);
  for (size_t i = 0; i < shape.card_count; i++) {
    size_t matches = read_matches(&at, shape, i + 1);
    REQUIRE(i + matches < shape.card_count, "card %zu wins past the end", i + 1);
    seen[matches] = true;
    for (size_t won = i + 1; won <= i + matches; won++)
      mpz_add(copies[won], copies[won], copies[i]);
    mpz_ui_pow_ui(points, 2, matches);
    mpz_fdiv_q_ui(points, points, 2);
    mpz_add(part1, part1, points);
    mpz_add(part2, part2, copies[i]);
    mpz_clear(copies[i]);
  }
  REQUIRE(!*at, "text after the last card: %.80s", at);
  for (size_t m = 0; m <= MIN(shape.winning_count, shape.number_count) && m < shape.card_count; m++)
    REQUIRE(seen[m], "no card has %zu matches", m);
  require_part(answer, "part1", part1);
  require_part(answer, "part2", part2);
}

static void check_shape(PileShape shape, int seed) {
  BudgetMark mark = budget_mark(test_budget());
  Answer made = answer_post(GENERATE, "%s", body_for(shape, seed));
  require_sound_pile(made, shape);
  Answer solved = answer_post("/v1/scratchcards/solve", "%s", answer_string(made, "text"));
  REQUIRE_STATUS(solved, 200);
  REQUIRE(!answer_length(solved, "warnings"), "%s", solved.body);
  for (const char *const *key = (const char *const[]){"part1", "part2", NULL}; *key; key++) {
    const char *part = answer_string(made, *key);
    REQUIRE(strcmp(part, answer_string(solved, *key)) == 0, "%s differs", *key);
    REQUIRE(strlen(part) <= pile_answer_digits(shape), "%s is longer than foreseen", *key);
  }
  budget_rewind(test_budget(), mark);
}

TEST(piles, any_shape_is_sound_and_reads_back) {
  static const PileShape EDGES[] = {
      {1, 0, 0, 1},   {3, 0, 1, 1},   {3, 1, 0, 1},         {1, 10, 25, 35},
      {100, 1, 1, 2}, {10, 5, 5, 10}, {200, 150, 160, 310}, {11, 10, 25, UINT32_MAX}};
  for (size_t i = 0; i < COUNT_OF(EDGES); i++)
    check_shape(EDGES[i], 1);
  Random random;
  random_from_seed(&random, "shapes");
  for (int seed = 0; seed < 150; seed++) {
    PileShape shape = {.card_count = 1 + random_below(&random, 120)};
    shape.winning_count = 1 + random_below(&random, 12);
    shape.number_count = 1 + random_below(&random, 30);
    shape.max_number = (uint32_t)(shape.winning_count + shape.number_count +
                                  random_below(&random, bit(seed % 32)));
    check_shape(shape, seed);
  }
}

TEST(piles, the_defaults_suit_a_plain_solution) {
  for (int seed = 0; seed < 100; seed++) {
    BudgetMark mark = budget_mark(test_budget());
    Answer answer = answer_post(GENERATE, "{\"seed\": %d}", seed);
    require_sound_pile(answer, (PileShape){200, 10, 25, 99});
    long part1 = strtol(answer_string(answer, "part1"), NULL, 10);
    long part2 = strtol(answer_string(answer, "part2"), NULL, 10);
    REQUIRE(part1 <= INT32_MAX && part2 >= 2047 && part2 < 1L << 28, "%ld, %ld", part1, part2);
    budget_rewind(test_budget(), mark);
  }
}

// With a generator that only ever gives its lowest or its highest value, luck cannot help.
static void all_low(void *context, uint64_t *words, size_t count) {
  (void)context;
  for (size_t i = 0; i < count; i++)
    words[i] = bit(40);
}

static void all_high(void *context, uint64_t *words, size_t count) {
  (void)context;
  memset(words, 0xff, count * sizeof *words);
}

TEST_LOOP(piles, the_bounds_hold_at_extreme_draws, 2) {
  Random random;
  random_from_source(&random, _i ? all_high : all_low, NULL);
  PrintedPile pile;
  REQUIRE_OK(pile_generate(test_budget(), &random, PILE_USUAL_SHAPE, &pile));
  ck_assert(!pile.part1.big && !pile.part2.big);
  ck_assert_uint_le(pile.part1.word, INT32_MAX);
  ck_assert_uint_ge(pile.part2.word, 2047);
  ck_assert_uint_lt(pile.part2.word, bit(28));
}

TEST(piles, a_seed_repeats_its_pile) {
  Answer picked = answer_post(GENERATE, "{}");
  const char *seed = answer_string(picked, "seed");
  ck_assert(strcmp(picked.body, answer_post(GENERATE, "{\"seed\": %s}", seed).body) == 0);
  Answer other = answer_post(GENERATE, "{\"seed\": \"%sx\"}", seed);
  ck_assert(strcmp(answer_string(picked, "text"), answer_string(other, "text")) != 0);
}

static const struct {
  const char *body, *code, *pointer, *reason;
} REFUSALS[] = {
    {"{\"max_number\": 24}", "unsatisfiable", NULL, "cannot hold 25 different"},
    {"{\"winning_count\": 100}", "unsatisfiable", NULL, "cannot hold 100 different"},
    {"{\"max_number\": 34}", "unsatisfiable", NULL, "share at least 1, so the last card"},
    {"{\"card_count\": 0}", "invalid_field", "/card_count", "1"},
    {"{\"number_count\": -1}", "invalid_field", "/number_count", "0"},
    {"{\"max_number\": 4294967296}", "invalid_field", "/max_number", "4294967295"},
    {"{\"card_count\": 999999999999999}", "limit_exceeded", "/card_count", "holds at most"},
    {"{\"card_count\": 999999999999999, \"number_count\": 4000000000, \"max_number\": 4294967295}",
     "limit_exceeded", NULL, "One such card"},
    {"{\"card_count\": 500000, \"time_limit_ms\": 1}", "budget_exceeded", NULL, "fewer"},
};

TEST_LOOP(piles, a_refusal_gives_its_reason, COUNT_OF(REFUSALS)) {
  Answer answer = answer_post(GENERATE, "%s", REFUSALS[_i].body);
  REQUIRE_PROBLEM(answer, 422, REFUSALS[_i].code, REFUSALS[_i].pointer);
  REQUIRE_CONTAINS(answer_string(answer, "detail"), REFUSALS[_i].reason);
}

// Only the early check names the field; a reply that overflows while it is written does not.
TEST(piles, a_pile_fits_the_reply_or_is_refused_before_it_is_made) {
  Request request = answer_request(GENERATE, text_of(body_for((PileShape){30, 10, 25, 99}, 7)));
  size_t size = strlen(answer_to(&request, NULL).body);
  Limits limits = limits_default();
  limits.max_reply = size - 1;
  REQUIRE_PROBLEM(answer_to(&request, &limits), 422, "limit_exceeded", "/card_count");
  limits.max_reply = size + 2 * pile_answer_digits(PILE_USUAL_SHAPE);
  REQUIRE_STATUS(answer_to(&request, &limits), 200);
}
