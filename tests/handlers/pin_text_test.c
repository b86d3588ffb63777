// The fields and replies that go with a puzzle's text.
#include "solvers/language/language.h"
#include "tests/support/answer.h"

#define SOLVE "/v1/pin/solve"

TEST(pin_text, each_reading_can_be_posted_back) {
  Answer refused =
      answer_post(SOLVE, "4821 - 2 correct numbers, 1 in the wrong position\nIt is odd.");
  REQUIRE_PROBLEM(refused, 422, "invalid_text", NULL);
  ck_assert_uint_eq(answer_length(refused, "readings"), 2);
  for (int i = 0; i < 2; i++) {
    Answer solved =
        answer_post(SOLVE, "%s", answer_print(refused, scratch_format("readings/%d/puzzle", i)));
    ck_assert_uint_eq(answer_length(solved, "puzzle/rules"), 1);
    ck_assert_str_eq(answer_string(solved, "count"),
                     answer_string(refused, scratch_format("readings/%d/count", i)));
  }
}

TEST(pin_text, a_reading_names_the_lines_that_it_leaves_out) {
  static const char *const DOUBTFUL[] = {"4821 - 2 correct numbers, 1 in the wrong position",
                                         "6 8 2 1 0"};
  for (size_t i = 0; i < COUNT_OF(DOUBTFUL); i++) {
    Answer sound = answer_post(SOLVE, "%s", DOUBTFUL[i]);
    ck_assert_str_eq(answer_print(sound, "readings/0/unread"), "[]");
    Answer refused = answer_post(SOLVE, "%s\n\nThe code is my house number", DOUBTFUL[i]);
    ck_assert_str_eq(answer_print(refused, "readings/0/unread"), "[3]");
    ck_assert_str_eq(answer_print(refused, "readings/1/unread"), "[3]");
  }
}

TEST(pin_text, conditions_follow_the_rules_beside_them) {
  Answer answer = answer_post(SOLVE, "{\"text\": \"123 1 0\\nIts digits add up to 9.\", \"rules\": "
                                     "[{\"max_run\": 1}], \"reading\": true}");
  ck_assert_str_eq(answer_print(answer, "puzzle/rules"), "[{\"max_run\":1},{\"sum\":9}]");
  ck_assert_str_eq(answer_print(answer, "reading/1/rules"), "[1]");
}

TEST(pin_text, a_faulty_rule_is_blamed_on_its_line) {
  static const char *const LINES[] = {"Rule: {\"sum\": ", "Rule: {\"sun\": 3}"};
  for (size_t i = 0; i < COUNT_OF(LINES); i++) {
    Answer answer = answer_post(SOLVE, "123 1 0\n%s", LINES[i]);
    REQUIRE_PROBLEM(answer, 422, "invalid_text", NULL);
    ck_assert_int_eq(answer_integer(answer, "line"), 2);
  }
}

TEST(pin_text, an_old_rule_line_is_prose_only_beside_rules) {
  const char *text = "\"text\": \"Rule: The code must be one of the 9 listed entries.\\n123 1 0\"";
  ck_assert(answer_warns(answer_post(SOLVE, "{%s}", text), "unread_condition"));
  Answer beside = answer_post(SOLVE, "{%s, \"rules\": [{\"one_of\": [\"145\"]}]}", text);
  ck_assert(answer_warns(beside, "skipped_line") && !answer_warns(beside, "unread_condition"));
}

TEST(pin_text, hints_and_explanations_use_the_names) {
  const char *text = "Colours: red, green, blue\nred green blue: 0 3\ngreen blue red: 0 3";
  ck_assert_str_eq(answer_print(answer_post("/v1/pin/hint", "%s", text), "spelled"),
                   "[\"blue\",\"red\",\"green\"]");
  REQUIRE_CONTAINS(answer_string(answer_post("/v1/pin/explain", "%s", text), "steps/0/text"),
                   "red-green-blue");
  REQUIRE_PROBLEM(answer_post(SOLVE, "{\"legend\": {\"RG\": \"red\"}}"), 422, "invalid_field",
                  "/legend/RG");
}

static const char *const RULES[] = {
    "{\"order\": \"non_increasing\"}",
    "{\"run\": {\"min\": 2}}, {\"max_run\": 2}",
    "{\"not\": {\"max_repeats\": 1}}, {\"distinct\": 3}",
    "{\"steps\": [-2, 1, 3]}",
    "{\"not\": {\"sequence\": {\"length\": 2}}}, {\"sequence\": {\"length\": 3, \"steps\": "
    "\"any\"}}",
    "{\"count\": {\"of\": \"135\", \"min\": 1, \"max\": 2}}, {\"not\": {\"count\": {\"of\": \"0\", "
    "\"min\": 1}}}",
    "{\"sum\": {\"min\": 9, \"multiple_of\": 3}}, {\"sum\": {\"max\": 12, \"window\": 2}}",
    "{\"balanced\": true}, {\"multiple_of\": 7}",
    "{\"at\": {\"position\": 1, \"of\": \"24\"}}, {\"at\": {\"position\": -2, \"of\": \"7\"}}",
    "{\"any\": [{\"starts_with\": [\"1\", \"23\"]}, {\"all\": [{\"contains\": [\"9\"]}, {\"not\": "
    "{\"ends_with\": [\"9\"]}}]}]}",
    "{\"where\": \"A + B = C\"}, {\"matches\": \"\\\\d+[05]\"}",
};

// Without its clues, a sheet must allow just the codes that its rules do.
TEST_LOOP(pin_text, a_sheet_states_its_rules_in_every_language, COUNT_OF(RULES)) {
  const char *allowed = answer_string(answer_post(SOLVE, "{\"rules\": [%s]}", RULES[_i]), "count");
  for (size_t i = 0; i < language_count(); i++) {
    Answer made =
        answer_post("/v1/pin/generate",
                    "{\"style\": \"lock\", \"seed\": \"s\", \"language\": \"%s\", \"rules\": [%s]}",
                    language_at(i)->code, RULES[_i]);
    const char *sheet = answer_string(made, "text");
    Answer solved = answer_post(SOLVE, "%s", sheet);
    REQUIRE(solved.status == 200 && !answer_length(solved, "warnings"), "%s%s", sheet, solved.body);
    ck_assert_str_eq(answer_string(solved, "count"), "1");
    ck_assert_str_eq(answer_string(solved, "solutions/0"), answer_string(made, "secret"));
    Answer heading = answer_post(SOLVE, "%.*s", (int)(strstr(sheet, "\n\n") - sheet), sheet);
    ck_assert_str_eq(answer_string(heading, "count"), allowed);
  }
}
