// Is each way of sampling uniform, and does it deliver where draw-and-retry would not?
#include <stdio.h>

#include "solvers/codes/rank_source.h"
#include "tests/support/answer.h"
#include "tests/support/naive_rules.h"

#define SAMPLE "/v1/passwords/sample"

// Codes start with one of 24 pairs, which are equally likely although their first digits are not.
#define LOPSIDED "{\"starts_with\":[\"0\",\"1\",\"20\",\"21\",\"22\",\"30\"]}"
// True of every code, but with a state for each remainder.
#define UNCOUNTABLE \
  "{\"any\":[{\"multiple_of\":999999999989},{\"not\":{\"multiple_of\":999999999989}}]}"

enum { PAIRS = 24, DRAWS = 2400 };

// A fair sampler exceeds this one time in a thousand, at 23 degrees of freedom.
static const double CHI_SQUARE_LIMIT = 49.73;

typedef struct {
  int of_pair[100];
} Tally;

static const cJSON *parse(const char *json) {
  return answer_of(200, NULL, text_of(json)).json;
}

static void tally_code(Tally *tally, const char *code) {
  tally->of_pair[10 * (code[0] - '0') + code[1] - '0']++;
}

static double chi_square(const Tally *tally) {
  const cJSON *rules = parse("[" LOPSIDED "]");
  double expected = (double)DRAWS / PAIRS;
  double sum = 0;
  int seen = 0;
  for (int pair = 0; pair < 100; pair++)
    if (naive_rules_hold(rules, scratch_format("%02d", pair))) {
      sum += (tally->of_pair[pair] - expected) * (tally->of_pair[pair] - expected) / expected;
      seen += tally->of_pair[pair];
    }
  ck_assert_int_eq(seen, DRAWS);
  return sum;
}

TEST_LOOP(passwords_sample, tables_and_rejection_are_uniform, 3) {
  static const char *const POLICIES[] = {
      "\"length\":8,\"rules\":[" LOPSIDED "]",
      "\"length\":40,\"rules\":[" LOPSIDED "]", // ranks of several words
      "\"length\":20,\"rules\":[" LOPSIDED "," UNCOUNTABLE "]",
  };
  Answer answer = answer_post(SAMPLE, "{%s,\"size\":%d,\"seed\":1}", POLICIES[_i], DRAWS);
  REQUIRE_STATUS(answer, 200);
  ck_assert_int_eq(cJSON_IsNull(answer_find(answer, "available")), _i == 2);
  Tally tally = {0};
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next)
    tally_code(&tally, code->valuestring);
  ck_assert_double_lt(chi_square(&tally), CHI_SQUARE_LIMIT);
}

TEST(passwords_sample, dealing_is_uniform_from_first_to_last) {
  Tally first = {0};
  Tally last = {0};
  for (int seed = 0; seed < DRAWS; seed++) {
    Answer answer = answer_post(
        SAMPLE, "{\"length\":2,\"rules\":[" LOPSIDED "],\"size\":20,\"seed\":%d}", seed);
    tally_code(&first, answer_string(answer, "codes/0"));
    tally_code(&last, answer_string(answer, "codes/19"));
  }
  ck_assert_double_lt(chi_square(&first), CHI_SQUARE_LIMIT);
  ck_assert_double_lt(chi_square(&last), CHI_SQUARE_LIMIT);
}

TEST(passwords_sample, choosing_each_next_symbol_uniformly_fails_the_same_test) {
  const cJSON *rules = parse("[" LOPSIDED "]");
  Random random;
  random_from_seed(&random, "1");
  Tally tally = {0};
  for (int i = 0; i < DRAWS; i++) {
    char code[3] = {(char)('0' + random_int(&random, 4))}; // the digits that can come first
    do
      code[1] = (char)('0' + random_int(&random, 10));
    while (!naive_rules_hold(rules, code));
    tally_code(&tally, code);
  }
  ck_assert_double_gt(chi_square(&tally), CHI_SQUARE_LIMIT);
}

TEST_LOOP(passwords_sample, ranks_from_one_word_are_the_digits_of_one_uniform_draw, 5) {
  static const uint64_t BOUNDS[] = {3, 1000, 1000000, 2000000000, UINT64_MAX / 3 * 2};
  Random random;
  random_from_seed(&random, "1");
  Random twin = random;
  RankSource source = rank_source(&random, BOUNDS[_i]);
  for (int draw = 0; draw < 300; draw++) {
    uint64_t number = 0;
    for (int i = 0; i < source.per_word; i++)
      number = number * BOUNDS[_i] + rank_source_next(&source);
    ck_assert_uint_eq(number, random_below(&twin, source.power));
  }
}

static void require_valid_sample(const char *domain, const char *rules, size_t size) {
  Answer answer =
      answer_post(SAMPLE, "{%s,\"rules\":%s,\"size\":%zu,\"seed\":2}", domain, rules, size);
  ck_assert_uint_eq(answer_length(answer, "codes"), size);
  const cJSON *parsed = parse(rules);
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next) {
    REQUIRE(naive_rules_hold(parsed, code->valuestring), "%s is not valid", code->valuestring);
    for (const cJSON *later = code->next; later; later = later->next)
      REQUIRE(strcmp(code->valuestring, later->valuestring) != 0, "%s twice", code->valuestring);
  }
}

TEST(passwords_sample, finds_codes_rarer_than_one_in_10_to_the_27) {
  require_valid_sample("\"length\":30", "[{\"sum\":2}]", 465); // all that there are
  require_valid_sample("\"length\":40", "[{\"order\":\"non_decreasing\"}]", 100);
}

TEST(passwords_sample, delivers_where_the_states_are_too_many_to_count) {
  require_valid_sample("\"length\":16,\"alphabet\":\"0123456789abcdefghijklmnopqrstuvwxyz"
                       "ABCDEFGHIJKLMNOPQRSTUVWXYZ\"",
                       "[{\"max_repeats\":2},{\"not\":{\"sequence\":{\"length\":3}}}]", 200);
}

TEST(passwords_sample, writes_codes_with_and_without_escapes) {
  require_valid_sample("\"length\":3,\"alphabet\":\"a\\\"\\\\\"", "[]", 27);
}

TEST(passwords_sample, finds_the_one_code_left) {
  char *exclude = scratch_alloc(sizeof ",\"0000\"" * 10000);
  char *end = exclude;
  for (int code = 0; code < 10000; code++)
    if (code != 7301)
      end = stpcpy(end, scratch_format(",\"%04d\"", code));
  Answer answer = answer_post(SAMPLE, "{\"length\":4,\"exclude\":[%s]}", exclude + 1);
  ck_assert_str_eq(answer_print(answer, "codes"), "[\"7301\"]");
  ck_assert_str_eq(answer_string(answer, "available"), "1");
}

TEST(passwords_sample, counts_what_a_long_deny_list_leaves) {
  enum { WORDS = 100000 };
  char *words = scratch_alloc(sizeof ",\"00000000\"" * WORDS);
  char *end = words;
  for (int i = 0; i < WORDS; i++)
    end += sprintf(end, ",\"%08d\"", i * 997);
  Answer answer =
      answer_post(SAMPLE, "{\"length\":8,\"rules\":[{\"not\":{\"one_of\":[%s]}}]}", words + 1);
  ck_assert_str_eq(answer_string(answer, "available"), "99900000");
}

TEST(passwords_sample, counts_long_codes_whose_table_is_too_large) {
  // All but one of the 10^10000 codes hold a digit other than 0, and one of those is excluded.
  char *nines = scratch_alloc(10001);
  memset(nines, '9', 10000);
  nines[10000] = 0;
  Answer answer = answer_post(SAMPLE,
                              "{\"length\":10000,\"exclude\":[\"%s\"],"
                              "\"rules\":[{\"count\":{\"of\":\"123456789\",\"min\":1}}]}",
                              nines);
  nines[9999] = '8';
  REQUIRE(strcmp(answer_string(answer, "available"), nines) == 0, "expected 10^10000 - 2");
}

static const char *long_code(const char *seed) {
  return answer_string(answer_post(SAMPLE, "{\"length\":40,\"seed\":%s}", seed), "codes/0");
}

TEST(passwords_sample, only_a_seed_makes_it_repeat) {
  ck_assert_str_eq(long_code("7"), long_code("\"7\""));
  ck_assert_str_ne(long_code("7"), long_code("8"));
  ck_assert_str_ne(long_code("null"), long_code("null"));
}
