// What a reply says when the budget is short.
#include "tests/support/answer.h"

static Answer solve_within(int time_limit_ms) {
  return answer_post(
      "/v1/pin/solve",
      "{\"distinct\": true, \"time_limit_ms\": %d, \"clues\": ["
      "{\"guess\": \"0123456789\", \"exact\": 2}, {\"guess\": \"1234567890\", \"exact\": 3},"
      "{\"guess\": \"2345678901\", \"exact\": 1}, {\"guess\": \"7700000000\", \"exact\": 4}]}",
      time_limit_ms);
}

TEST(diagnosis, an_unfinished_one_says_so) {
  Answer hurried = solve_within(1);
  ck_assert_str_eq(answer_string(hurried, "count"), "0");
  ck_assert(answer_warns(hurried, "diagnosis_unfinished"));
  Answer whole = solve_within(10000);
  ck_assert(answer_warns(whole, "needs_repeats"));
  ck_assert(!answer_warns(whole, "diagnosis_unfinished"));
}

TEST_LOOP(diagnosis, a_time_out_blames_a_long_wait_and_not_a_short_one, 2) {
  Request request = answer_request(
      "/v1/passwords/count",
      LITERAL("{\"length\": 3000, \"rules\": [{\"multiple_of\": 99991}], \"time_limit_ms\": 20}"));
  request.queued_ns = (_i ? 15 : 1) * NS_PER_MS;
  REQUIRE_CONTAINS(answer_string(answer_to(&request, NULL), "detail"),
                   _i ? "waited for a worker for 15 ms" : "needs more than its time limit");
}
