// Wrong rules get a pointer, and limits and budgets hold, on all five routes.
#include "tests/support/answer.h"

static const struct {
  const char *path, *fields;
} ASKED[] = {
    {"/v1/passwords/count", ""},
    {"/v1/passwords/list", ""},
    {"/v1/passwords/rank", ",\"code\":\"1234\""},
    {"/v1/passwords/sample", ""},
    {"/v1/passwords/check", ",\"codes\":[\"1234\"]"},
};

static Answer ask(int route, const char *policy) {
  return answer_post(ASKED[route].path, "{%s%s}", policy, ASKED[route].fields);
}

static Answer ask_rules(int route, const char *rules) {
  return ask(route, scratch_format("\"length\":4,\"rules\":[%s]", rules));
}

TEST_LOOP(passwords_refusal, a_wrong_rule_gets_a_pointer, COUNT_OF(ASKED)) {
  static const struct {
    const char *rule, *code, *pointer;
  } WRONG[] = {
      {"7", "invalid_field", ""},
      {"{\"id\":\"alone\"}", "missing_field", ""},
      {"{\"run\":2,\"max_run\":3}", "invalid_field", ""},
      {"{\"maxrun\":2}", "unknown_field", "/maxrun"},
      {"{\"max_run\":-1}", "invalid_field", "/max_run"},
      {"{\"max_repeats\":1.5}", "invalid_field", "/max_repeats"},
      {"{\"order\":\"up\"}", "invalid_field", "/order"},
      {"{\"run\":{\"min\":3,\"max\":2}}", "invalid_field", "/run"},
      {"{\"steps\":[1,\"2\"]}", "invalid_field", "/steps/1"},
      {"{\"sequence\":{}}", "missing_field", "/sequence/length"},
      {"{\"sequence\":{\"length\":1}}", "invalid_field", "/sequence/length"},
      {"{\"count\":{\"min\":1}}", "missing_field", "/count/of"},
      {"{\"sum\":{\"window\":0}}", "invalid_field", "/sum/window"},
      {"{\"multiple_of\":0}", "invalid_field", "/multiple_of"},
      {"{\"at\":{\"of\":\"1\"}}", "missing_field", "/at/position"},
      {"{\"one_of\":[\"1\",42]}", "invalid_field", "/one_of/1"},
      {"{\"contains\":\"12\"}", "invalid_field", "/contains"},
      {"{\"count\":{\"of\":[\"9-0\"]}}", "invalid_field", "/count/of/0"},
      {"{\"at\":{\"position\":0,\"of\":[\"1\",2]}}", "invalid_field", "/at/of/1"},
      {"{\"matches\":\"(\"}", "invalid_field", "/matches"},
      {"{\"matches\":7}", "invalid_field", "/matches"},
      {"{\"palindrome\":\"yes\"}", "invalid_field", "/palindrome"},
      {"{\"date\":\"DDMM\"}", "invalid_field", "/date"},
      {"{\"date\":[\"DDMM\",\"DD-MM\"]}", "invalid_field", "/date/1"},
      {"{\"date\":[\"YYYYYY\"]}", "invalid_field", "/date/0"},
      {"{\"date\":[\"\"]}", "invalid_field", "/date/0"},
      {"{\"check_digit\":\"crc\"}", "invalid_field", "/check_digit"},
      {"{\"run\":2,\"ignore_case\":true}", "invalid_field", "/ignore_case"},
      {"{\"ignore_case\":true}", "missing_field", ""},
      {"{\"not\":[]}", "invalid_field", "/not"},
  };
  for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
    const char *rules = scratch_format("{\"run\":1},{\"any\":[{\"not\":%s}]}", WRONG[i].rule);
    REQUIRE_PROBLEM(ask_rules(_i, rules), 422, WRONG[i].code,
                    scratch_format("/rules/1/any/0/not%s", WRONG[i].pointer));
  }
  REQUIRE_PROBLEM(ask(_i, "\"length\":4,\"alphabet\":\"12a\",\"rules\":[{\"sum\":3}]"), 422,
                  "invalid_field", "/rules/0/sum");
}

TEST_LOOP(passwords_refusal, limits_are_exact, COUNT_OF(ASKED)) {
  REQUIRE_STATUS(ask(_i, "\"length\":10000,\"alphabet\":\"1\""), 200);
  REQUIRE_PROBLEM(ask(_i, "\"length\":10001"), 422, "limit_exceeded", "/length");
  REQUIRE_STATUS(ask_rules(_i, scratch_repeat("{\"max_run\":2}", ",", 256)), 200);
  REQUIRE_PROBLEM(ask_rules(_i, scratch_repeat("{\"max_run\":2}", ",", 257)), 422, "limit_exceeded",
                  "/rules");
  REQUIRE_PROBLEM(ask_rules(_i, scratch_repeat("{\"not\":{\"run\":2}}", ",", 129)), 422,
                  "limit_exceeded", NULL);
}

TEST(passwords_refusal, lists_and_replies_have_limits) {
  const char *words = scratch_repeat("\"1\"", ",", 100001);
  REQUIRE_PROBLEM(ask_rules(0, scratch_format("{\"one_of\":[%s]}", words)), 422, "limit_exceeded",
                  "/rules/0/one_of");
  REQUIRE_PROBLEM(answer_post("/v1/passwords/sample", "{\"length\":4,\"exclude\":[%s]}",
                              scratch_repeat("\"1\"", ",", 500001)),
                  422, "limit_exceeded", "/exclude");
  REQUIRE_PROBLEM(answer_post("/v1/passwords/list", "{\"length\":4,\"limit\":10001}"), 422,
                  "limit_exceeded", "/limit");
  REQUIRE_PROBLEM(answer_post("/v1/passwords/sample", "{\"length\":9,\"size\":1000001}"), 422,
                  "limit_exceeded", "/size");
}

#define EXPLODING "\"length\":60,\"rules\":[{\"multiple_of\":999999999989},{\"max_run\":2}]"

TEST_LOOP(passwords_refusal, exploding_rules_run_out_of_time, 4) {
  REQUIRE_PROBLEM(ask(_i, EXPLODING ",\"time_limit_ms\":30"), 422, "budget_exceeded", NULL);
}

TEST(passwords_refusal, exploding_rules_run_out_of_memory_with_advice) {
  Limits limits = limits_default();
  limits.max_solver_memory = 4 * MIB;
  Request request = answer_request("/v1/passwords/count", LITERAL("{" EXPLODING "}"));
  Answer answer = answer_to(&request, &limits);
  REQUIRE_PROBLEM(answer, 422, "budget_exceeded", NULL);
  REQUIRE_CONTAINS(answer_string(answer, "detail"), "multiple_of");
}
