// The default limits, and what a request gets when its budget ends.
#include "tests/support/answer.h"

#define PIN "/v1/pin/solve"
#define PASSWORDS "/v1/passwords/solve"
#define ENDLESS_FIELDS \
  "\"guesses\": [\"12345678901234\"], \"distinct\": false, \"method\": \"brute_force\""

static Answer post_guesses(size_t length, size_t count) {
  const char *guess = scratch_format("\"%s\"", scratch_repeat("1", "", length));
  return answer_post(PIN, "{\"guesses\": [%s], \"alphabet\": \"1\", \"distinct\": false}",
                     scratch_repeat(guess, ",", count));
}

TEST(limits, a_pin_has_up_to_64_positions) {
  REQUIRE_STATUS(post_guesses(64, 1), 200);
  REQUIRE_PROBLEM(post_guesses(65, 1), 422, "limit_exceeded", NULL);
}

TEST(limits, a_puzzle_has_up_to_128_clues) {
  REQUIRE_STATUS(post_guesses(1, 128), 200);
  REQUIRE_PROBLEM(post_guesses(1, 129), 422, "limit_exceeded", "/guesses");
  REQUIRE_PROBLEM(answer_post(PIN, "%s", scratch_repeat("1234", "\n", 129)), 422, "limit_exceeded",
                  NULL);
}

TEST(limits, a_puzzle_has_up_to_64_symbols) {
  const char *symbols = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+=";
  Answer answer = answer_post(PIN, "{\"guesses\": [\"az\"], \"alphabet\": \"%s\"}", symbols);
  ck_assert_str_eq(answer_string(answer, "count"), "124");
  REQUIRE_PROBLEM(answer_post(PIN, "{\"guesses\": [\"az\"], \"alphabet\": \"%s!\"}", symbols), 422,
                  "limit_exceeded", "/alphabet");
}

TEST(limits, up_to_10000_solutions_are_listed) {
  Answer answer = answer_post(PIN, "{\"guesses\": [123456], \"limit\": 10000}");
  ck_assert_uint_eq(answer_length(answer, "solutions"), 10000);
  REQUIRE_PROBLEM(answer_post(PIN, "{\"guesses\": [123456], \"limit\": 10001}"), 422,
                  "limit_exceeded", "/limit");
}

TEST(limits, a_range_has_up_to_10000_digits) {
  const char *nines = scratch_repeat("9", "", 10000);
  ck_assert_str_eq(answer_string(answer_post(PASSWORDS, "%s-%s", nines, nines), "part1"), "1");
  REQUIRE_PROBLEM(answer_post(PASSWORDS, "1-9%s", nines), 422, "limit_exceeded", NULL);
}

TEST(limits, a_reply_too_large_is_refused_and_not_cut) {
  Limits limits = limits_default();
  limits.max_reply = KIB;
  Request request = answer_request(PIN, LITERAL("{\"guesses\": [1234], \"limit\": 1000}"));
  REQUIRE_PROBLEM(answer_to(&request, &limits), 422, "limit_exceeded", NULL);
}

static void require_partial(Answer answer) {
  ck_assert(!answer_bool(answer, "complete"));
  ck_assert(answer_bool(answer, "truncated"));
  ck_assert_str_eq(answer_print(answer, "count"), "null");
  ck_assert_int_eq(answer.ran_out, STATUS_OUT_OF_TIME);
}

TEST(limits, out_of_time_a_search_gives_no_count) {
  require_partial(answer_post(PIN, "{" ENDLESS_FIELDS ", \"time_limit_ms\": 50}"));
}

TEST(limits, a_request_cannot_raise_the_time_limit) {
  Limits limits = limits_default();
  limits.time_limit_ms = 50;
  Request request = answer_request(PIN, LITERAL("{" ENDLESS_FIELDS ", \"time_limit_ms\": 900000}"));
  require_partial(answer_to(&request, &limits));
}

TEST(limits, waiting_counts_against_the_time_limit) {
  const char *body = scratch_format("1-%s", scratch_repeat("9", "", 10000));
  Request request = answer_request(PASSWORDS, text_of(body));
  request.arrived_ns -= limits_default().time_limit_ms * NS_PER_MS;
  REQUIRE_PROBLEM(answer_to(&request, NULL), 422, "budget_exceeded", NULL);
}

TEST(limits, a_trial_that_runs_out_says_so) {
  Request request = answer_request(PIN, LITERAL("{" ENDLESS_FIELDS "}"));
  request.trial_end_ns = request.arrived_ns + NS_PER_MS;
  ck_assert_int_eq(answer_to(&request, NULL).ran_out, STATUS_OUT_OF_TIME);
}

// Clues that say nothing leave every turn as long as the first.
TEST(limits, a_review_out_of_time_gives_the_turns_that_it_finished) {
  const char *clues = scratch_repeat("{\"guess\": \"1234\"}", ",", 128);
  Answer answer = answer_post("/v1/pin/review", "{\"clues\": [%s], \"time_limit_ms\": 100}", clues);
  size_t turns = answer_length(answer, "turns");
  ck_assert(turns > 0 && turns < 128 && !answer_bool(answer, "complete"));
  ck_assert_str_eq(answer_print(answer, scratch_format("turns/%zu", turns - 1)),
                   answer_print(answer, "turns/0"));
}
