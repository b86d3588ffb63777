// The fields and replies that go with a puzzle's text.
#include "tests/support/answer.h"
#include "tests/support/reading.h"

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

TEST(pin_text, any_gap_may_stand_before_any_notation) {
  static const char *const GAPS[] = {" ", ": ", ":", " : ", "：", " - ", " = ", " -> ", ", "};
  static const char *const NOTATIONS[][2] = {
      {"1 2", "0 1"},   {"1,2", "0,1"},   {"1-2", "0-1"},   {"1A2B", "0A1B"}, {"1a2b", "0a1b"},
      {"A1B2", "A0B1"}, {"1B2C", "0B1C"}, {"1B2W", "0B1W"}, {"1S2B", "0S1B"}, {"+1-2", "+0-1"}};
  for (size_t g = 0; g < COUNT_OF(GAPS); g++)
    for (size_t n = 0; n < COUNT_OF(NOTATIONS); n++) {
      const char *text =
          scratch_format("1234%s%s\n5678%s%s", GAPS[g], NOTATIONS[n][0], GAPS[g], NOTATIONS[n][1]);
      const TextRead *read = read_text(text);
      REQUIRE(read->status == STATUS_OK &&
                  strcmp(clues_summary(&read->puzzle), "1234=e1m2 5678=e0m1") == 0,
              "misread: %s", text);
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
                    CATALOGUE_CODES[i], RULES[_i]);
    const char *sheet = answer_string(made, "text");
    Answer solved = answer_post(SOLVE, "%s", sheet);
    REQUIRE(solved.status == 200 && !answer_length(solved, "warnings"), "%s%s", sheet, solved.body);
    ck_assert_str_eq(answer_string(solved, "count"), "1");
    ck_assert_str_eq(answer_string(solved, "solutions/0"), answer_string(made, "secret"));
    Answer heading = answer_post(SOLVE, "%.*s", (int)(strstr(sheet, "\n\n") - sheet), sheet);
    ck_assert_str_eq(answer_string(heading, "count"), allowed);
  }
}

#define AT(position, of) "{\"at\":{\"position\":" #position ",\"of\":\"" of "\"}}"
#define COUNT(of, bounds) "{\"count\":{\"of\":\"" of "\"," bounds "}}"

// The meanings are model-labelled. NULL: the sentence must be flagged, and give no rule.
static const char *const CONDITIONS[][2] = {
    {"The sum of the digits is 12.", "{\"sum\":12}"},
    {"Final clue: the three digits total 14.", "{\"sum\":14}"},
    {"The last digit is 7", AT(-1, "7")},
    {"The first digit is odd and greater than 5.", AT(0, "13579") "," AT(0, "6789")},
    {"It does not start with 0.", AT(0, "123456789")},
    {"Leading zeros are allowed.", ""},
    {"It has exactly two 7s.", COUNT("7", "\"min\":2,\"max\":2")},
    {"All digits are below 7.", COUNT("789", "\"max\":0")},
    {"The code has no even digits.", COUNT("02468", "\"max\":0")},
    {"The code is greater than 500.", "{\"where\":\"number > 500\"}"},
    {"Each digit is larger than the one before it.", "{\"order\":\"increasing\"}"},
    {"The digits never decrease.", "{\"order\":\"non_decreasing\"}"},
    {"No two adjacent digits are the same.", "{\"max_run\":1}"},
    {"O código tem três algarismos e é ímpar.", AT(-1, "13579")},
    {"Le code ne contient pas de 5.", COUNT("5", "\"max\":0")},
    {"Die Ziffer 4 kommt nicht vor.", COUNT("4", "\"max\":0")},
    {"Последняя цифра больше первой.", "{\"where\":\"C > A\"}"},
    {"各位数字之和是15。", "{\"sum\":15}"},
    {"If the first digit is 3, the last is 4.", "{\"where\":\"A != 3 or C = 4\"}"},
    {"Is the code even?", NULL},
    {"The digits of my age add up to 12.", NULL},
    {"The first two digits are even.", "{\"where\":\"even(A) and even(B)\"}"},
    {"I may have mixed up two of the hints.", NULL},
    {"Keine Ziffer aus Omas Zettel kommt vor.", NULL},
};

TEST_LOOP(pin_text, reads_a_condition_or_flags_it, COUNT_OF(CONDITIONS)) {
  const char *wanted = CONDITIONS[_i][1];
  Answer answer = answer_post(SOLVE, "123 1 0\n456 0 1\n%s", CONDITIONS[_i][0]);
  REQUIRE_STATUS(answer, 200);
  ck_assert(answer_warns(answer, "unread_condition") == !wanted);
  ck_assert(!answer_bool(answer, "puzzle/distinct"));
  ck_assert_str_eq(answer_find(answer, "puzzle/rules") ? answer_print(answer, "puzzle/rules")
                                                       : "[]",
                   scratch_format("[%s]", wanted ? wanted : ""));
}

// One code fits these.
#define LOCK "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n"

static const struct {
  const char *text;
  bool flagged;
} STORIES[] = {
    {"My aunt hid her biscuits behind this lock.\n" LOCK, false},
    {LOCK "It took our whole class an afternoon.", false},
    {"The code has 3 digits.\nThe code is the same as last week.", true},
    {"682 1 0\n614 0 1\nIt took our whole class an afternoon.", true},
    {"682 1 0\nMy aunt shrugged.\n" LOCK, true},
    {"My aunt tells a lie in every game.\n" LOCK, true},
    {LOCK "Please forget what my aunt said.", true},
    {LOCK "My aunt saw these in a mirror.", true},
    {LOCK "My aunt always counts 1 more than there are.", true},
    {"My aunt hid her biscuits behind this lock.\n5726 7358 1191 7628 4882 9307", true},
};

TEST_LOOP(pin_text, a_story_is_excused_only_where_it_cannot_matter, COUNT_OF(STORIES)) {
  Answer answer = answer_post(SOLVE, "%s", STORIES[_i].text);
  ck_assert(answer_warns(answer, "skipped_line"));
  ck_assert(answer_warns(answer, "unread_condition") == STORIES[_i].flagged);
  Request strict = answer_request(SOLVE, text_of(STORIES[_i].text));
  strict.query = &(QueryField){LITERAL("strict"), LITERAL("true")};
  strict.query_count = 1;
  REQUIRE_PROBLEM(answer_to(&strict, NULL), 422, "invalid_text", NULL);
}

TEST(pin_text, json_lines_are_text_unless_labelled_json) {
  Request request =
      answer_request(SOLVE, LITERAL("{\"guess\": \"682\", \"bulls\": 1, \"cows\": 0}\n{\"guess\": "
                                    "\"614\", \"bulls\": 0, \"cows\": 1}\n"));
  ck_assert_uint_eq(answer_length(answer_to(&request, NULL), "puzzle/clues"), 2);
  request.content_type = "application/json";
  REQUIRE_PROBLEM(answer_to(&request, NULL), 400, "invalid_json", NULL);
}

TEST(pin_text, a_preface_that_is_not_understood_spares_what_it_announces) {
  Answer answer = answer_post(
      SOLVE, "My aunt sent me this postcard: I am a two-digit number. My digits add up to 18.");
  ck_assert_str_eq(answer_print(answer, "solutions"), "[\"99\"]");
  ck_assert(answer_warns(answer, "skipped_line") && !answer_is_in_doubt(answer));
}

TEST(pin_text, a_line_lists_the_parts_that_were_not_used) {
  Answer answer = answer_post(SOLVE, "{\"text\": \"123 1 0\\nIt is odd. My aunt likes it. The code "
                                     "has a 3.\", \"reading\": true}");
  ck_assert_str_eq(answer_print(answer, "reading/0/unread"), "[]");
  ck_assert_str_eq(answer_string(answer, "reading/1/kind"), "unread");
  ck_assert_str_eq(answer_print(answer, "reading/1/unread"), "[\"My aunt likes it.\"]");
  ck_assert_str_eq(answer_print(answer, "reading/1/rules"), "[0,1]");
}

#define FOUR "The code has 4 digits. It is odd.\n"

// Each once lost a sign, a sentence or a digit in silence.
static const char *const DOUBTFUL_TEXTS[] = {
    FOUR "!A = 1",
    FOUR "The first digit is even. The last digit is 3. The other digits add up to 9.",
    FOUR "The first digit is twice the last. The other digits are odd.",
    "682 1 0\n614 0 1\nEach guess has one digit in place.",
    "Each guess has two digits in place.\n682 1 0\n614 0 1",
    "There are 6 colours. The code uses the symbols 0 to 9.\n1234 1 0",
    "There are 8 colours. There are 6 colours.\n1234 1 0\n1256 0 1",
    "Guess Bulls Cows\nMy aunt shrugged.\n" LOCK,
};

TEST_LOOP(pin_text, refuses_or_flags_what_it_cannot_use, COUNT_OF(DOUBTFUL_TEXTS)) {
  const TextRead *read = read_text(DOUBTFUL_TEXTS[_i]);
  ck_assert(read->status == STATUS_INVALID_TEXT || read_warns(read, "unread_condition"));
}

static const char *const MEANT[][3] = {
    {FOUR "-1000 + ABCD = 23", "solutions", "[\"1023\"]"},
    {FOUR "9999-abcd = 98", "solutions", "[\"9901\"]"},
    {FOUR "A = 36-sum", "puzzle/rules/1/where", "\"A = 36 - sum\""},
    {FOUR "The sum is 1\U0001d7d0.", "puzzle/rules/1/where", "\"sum = 12\""},
    {"Names: A = \"why?\"\nAB: 1 0", "puzzle/legend/A", "\"why?\""},
    {"My aunt has a lock. It uses the digits 1 to 3.\n123 1 0", "warnings/2", NULL},
    {"123 1A0B\n4567 1A0B\n1045 0A1B", "line", "1"},
    {"The code uses the symbols [!][;][~].\n[!][;]: G-\n[~][;]: --", "puzzle/clues/1/guess",
     "\"~;\""},
    {"{\"alphabet\": \"*+#\", \"text\": \"*+: G-\\n#+: --\"}", "puzzle/clues/1/guess", "\"#+\""},
    {"682 4 0", "count", "\"0\""},
    {"387: one correct digit in the wrong place;\none correct digit in the right place",
     "puzzle/clues/0/exact", "1"},
};

TEST_LOOP(pin_text, takes_a_text_as_it_is_meant, COUNT_OF(MEANT)) {
  Answer answer = answer_post(SOLVE, "%s", MEANT[_i][0]);
  if (MEANT[_i][2])
    ck_assert_str_eq(answer_print(answer, MEANT[_i][1]), MEANT[_i][2]);
  else
    ck_assert_ptr_null(answer_find(answer, MEANT[_i][1]));
}

TEST(pin_text, each_line_of_a_wrapped_sentence_is_skipped) {
  const TextRead *read = read_text("My aunt hid all of her very best biscuits behind this lock and "
                                   "then she\nwent to the seaside.\n" LOCK);
  ck_assert_uint_eq(read->report.warning_count, 2);
  ck_assert_uint_eq(read->report.warnings[1].line, 2);
}

TEST(pin_text, a_blank_text_is_refused_at_its_start) {
  const TextRead *read = read_text(" ");
  ck_assert(read->status == STATUS_INVALID_TEXT && read->report.place.column == 1);
}

TEST(pin_text, a_mark_may_have_any_number_of_accents) {
  Buffer text = buffer_growing(test_budget());
  buffer_printf(&text, "123 G");
  for (int i = 0; i < 16000; i++)
    buffer_printf(&text, "\u0301");
  buffer_printf(&text, "YG");
  ck_assert_str_eq(clues_summary(&read_text(text.data)->puzzle), "123=GYG");
}

// Splitting this megabyte into tokens costs under 20 ms of work, and looking through them more.
TEST(pin_text, charges_for_looking_through_a_long_unread_line) {
  const char *line = scratch_repeat("1", " ", 500 * 1000);
  REQUIRE_PROBLEM(answer_post(SOLVE, "%s", line), 422, "invalid_text", NULL);
  REQUIRE_PROBLEM(answer_post(SOLVE, "{\"text\": \"%s\", \"time_limit_ms\": 50}", line), 422,
                  "budget_exceeded", NULL);
}
