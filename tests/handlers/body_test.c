// How a body is decoded and parsed, whatever its route.
#include "tests/support/answer.h"

#define PIN "/v1/pin/solve"
#define GUESSES "\"guesses\": [\"5726\", \"7358\", \"1191\", \"7628\", \"4882\", \"9307\"]"

static Answer post_as(const char *content_type, Text body) {
  Request request = answer_request(PIN, body);
  request.content_type = content_type;
  return answer_to(&request, NULL);
}

#define REQUIRE_PIERRES_PIN(answer) \
  ck_assert_str_eq(answer_print(answer, "solutions"), "[\"4321\"]")

static Text utf16(const char *ascii, bool big_endian) {
  size_t size = 2 + 2 * strlen(ascii);
  char *bytes = scratch_alloc(size);
  bytes[big_endian] = '\xff';
  bytes[!big_endian] = '\xfe';
  for (size_t i = 0; ascii[i]; i++)
    bytes[2 + 2 * i + big_endian] = ascii[i];
  return (Text){bytes, size};
}

static const char *const UNTIDY[] = {
    "5726\n7358\n1191\n7628\n4882\n9307",
    "5726\r\n7358\r\n1191\r\n7628\r\n4882\r\n9307\r\n",
    "5726\r7358\r1191\r7628\r4882\r9307\r",
    "\n\n5726\t7358\n \t\n1191 7628\n\n4882\t\t9307 \n",
    "\ufeff5726\u00a07358\u00a01191 7628 4882 9307",
    ("\ufeff \r\n{" GUESSES "}\r\n"),
    "{\"text\": \"\\ufeff5726\\r7358\\t1191\\u00a07628\\r\\n4882 9307\"}",
};

TEST_LOOP(body, untidy_text_reads_as_clean_text, COUNT_OF(UNTIDY)) {
  Answer answer = answer_post(PIN, "%s", UNTIDY[_i]);
  REQUIRE_PIERRES_PIN(answer);
  ck_assert_uint_eq(answer_length(answer, "warnings"), 0);
}

TEST_LOOP(body, utf16_is_read_in_either_byte_order, 2) {
  REQUIRE_PIERRES_PIN(post_as(NULL, utf16(UNTIDY[1], _i)));
  REQUIRE_PIERRES_PIN(post_as("application/json", utf16("{" GUESSES "}", _i)));
}

TEST_LOOP(body, a_charset_stands_in_for_the_byte_order_mark, 2) {
  Text marked = utf16(UNTIDY[1], _i);
  Text bare = {marked.data + 2, marked.size - 2};
  REQUIRE_PIERRES_PIN(
      post_as(_i ? "text/plain;charset=UTF-16BE" : "text/plain; charset=\"utf-16le\"", bare));
  REQUIRE_PIERRES_PIN(post_as("text/plain; a=b; Charset=utf-16", bare));
  REQUIRE_PIERRES_PIN(post_as("text/plain; charset=iso-8859-1", marked));
}

TEST(body, latin1_is_read_and_so_is_utf8_under_its_label) {
  const char *label = "application/json; charset=ISO-8859-1";
  REQUIRE_PROBLEM(post_as(label, LITERAL("{\"\xe9\x80\": 1}")), 422, "unknown_field", "/é€");
  REQUIRE_PROBLEM(post_as(label, LITERAL("{\"é\": 1}")), 422, "unknown_field", "/é");
}

TEST(body, an_encoding_has_all_its_whatwg_labels) {
  const char *labels[] = {"cp1252", "ISO_8859-1", "l1", "us-ascii", "iso_8859-1:1987"};
  for (size_t i = 0; i < COUNT_OF(labels); i++)
    REQUIRE_PROBLEM(post_as(scratch_format("application/json; charset=%s", labels[i]),
                            LITERAL("{\"\xe9\x80\": 1}")),
                    422, "unknown_field", "/é€");
  REQUIRE_PROBLEM(post_as("text/plain; charset=latin", LITERAL("\xe9")), 415,
                  "unsupported_encoding", NULL);
}

TEST(body, an_unknown_charset_is_refused_unless_the_text_is_utf8) {
  const char *label = "text/plain; charset=koi8-r";
  REQUIRE_PROBLEM(post_as(label, LITERAL("5726 \xe9")), 415, "unsupported_encoding", NULL);
  REQUIRE_PIERRES_PIN(post_as(label, text_of(UNTIDY[4])));
  REQUIRE_PROBLEM(post_as("text/plain; charset=utf-8", LITERAL("\xe9")), 400, "invalid_encoding",
                  NULL);
}

TEST(body, a_surrogate_pair_may_straddle_a_step_of_the_conversion) {
  for (int padding = 8185; padding < 8195; padding++) {
    Text body = utf16(scratch_format("%*s{\"ab\": 1}", padding, ""), false);
    memcpy((char *)(uintptr_t)body.data + 2 * padding + 6, "\x3d\xd8\x00\xde", 4);
    REQUIRE_PROBLEM(post_as(NULL, body), 422, "unknown_field", "/\U0001F600");
  }
}

TEST(body, a_number_is_judged_by_its_value_and_not_its_spelling) {
  const char *zeros = scratch_repeat("0", "", 70);
  const char *fours[] = {"400e-002", "0.04E+0002", "4000000000000000000e-18",
                         scratch_format("4.%s", zeros), scratch_format("0.%s4e71", zeros)};
  for (size_t i = 0; i < COUNT_OF(fours); i++) {
    Answer answer = answer_post("/v1/passwords/count", "{\"length\": %s}", fours[i]);
    ck_assert_str_eq(answer_string(answer, "count"), "10000");
  }
  const char *refused[][2] = {{"-9999999999999999", "at least"},
                              {"9999999999999999", "at most"},
                              {"-1e999", "at least"},
                              {"1e99999999999999999999", "at most"},
                              {"41e-1", "whole"},
                              {"4e-999", "whole"},
                              {"4.00000000000000000001", "whole"},
                              {"400000000000000000001e-20", "whole"},
                              {"4e-99999999999999999999", "whole"}};
  for (size_t i = 0; i < COUNT_OF(refused); i++) {
    Answer answer = answer_post("/v1/passwords/count", "{\"length\": %s}", refused[i][0]);
    REQUIRE_CONTAINS(answer_string(answer, "detail"), refused[i][1]);
  }
}

TEST(body, a_title_is_skipped_with_a_warning) {
  Answer answer = answer_post(PIN, "Forgotten PIN\n%s", UNTIDY[0]);
  REQUIRE_PIERRES_PIN(answer);
  ck_assert_str_eq(answer_string(answer, "warnings/0/code"), "skipped_line");
  ck_assert_int_eq(answer_integer(answer, "warnings/0/line"), 1);
}

TEST(body, broken_encodings_are_refused) {
  const Text broken[] = {
      LITERAL("5726 \xff 7358"),           LITERAL("{\"guesses\": [\"57\xc0\xaf\"]}"),
      LITERAL("{\"\xed\xa0\x80\": 1}"),    LITERAL("5726\0 7358"),
      LITERAL("\xff\xfe\x35\x00\x37"),     // half a unit
      LITERAL("\xff\xfe\x00\xd8\x35\x00"), // half a surrogate pair
  };
  for (size_t i = 0; i < COUNT_OF(broken); i++)
    REQUIRE_PROBLEM(post_as(NULL, broken[i]), 400, "invalid_encoding", NULL);
}

TEST(body, a_brace_means_json_whatever_the_label) {
  REQUIRE_PIERRES_PIN(post_as("application/x-www-form-urlencoded", LITERAL("{" GUESSES "}")));
  REQUIRE_PIERRES_PIN(post_as("text/plain", LITERAL("\n {" GUESSES "}")));
}

TEST(body, json_must_be_an_object) {
  REQUIRE_PROBLEM(post_as("Application/JSON; charset=utf-8", text_of(UNTIDY[0])), 400,
                  "invalid_json", NULL);
  REQUIRE_PROBLEM(post_as("application/json", LITERAL("5726")), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post(PIN, "[5726, 7358]"), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post("/v1/pin/generate", "four digits"), 400, "invalid_json", NULL);
}

TEST(body, an_empty_body_is_refused) {
  REQUIRE_PROBLEM(post_as(NULL, (Text){NULL, 0}), 400, "empty_body", NULL);
  REQUIRE_PROBLEM(post_as("application/json", LITERAL(" \r\n")), 400, "empty_body", NULL);
}

TEST(body, a_syntax_error_has_its_line_and_column) {
  Answer answer = answer_post(PIN, "{\n  \"é\": [1, oops]\n}");
  REQUIRE_PROBLEM(answer, 400, "invalid_json", NULL);
  ck_assert_int_eq(answer_integer(answer, "line"), 2);
  ck_assert_int_eq(answer_integer(answer, "column"), 12);
}

TEST(body, nothing_may_follow_the_object) {
  REQUIRE_PROBLEM(answer_post(PIN, "{" GUESSES "} junk"), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post(PIN, "{" GUESSES "}{}"), 400, "invalid_json", NULL);
}

TEST(body, a_body_cut_anywhere_is_invalid_json) {
  Text whole = LITERAL("{\"limit\": 1e1, \"alphabet\": \"\\u0030\\\\\", " GUESSES "}");
  for (size_t size = 1; size < whole.size; size++) {
    char *exact = memcpy(scratch_alloc(size), whole.data, size); // so that overruns are seen
    REQUIRE_PROBLEM(post_as(NULL, (Text){exact, size}), 400, "invalid_json", NULL);
  }
}

// cJSON would end the string at the escape, and the request would pass as another.
TEST(body, no_escape_cuts_a_string_short) {
  REQUIRE_PROBLEM(answer_post(PIN, "{\"guesses\": [\"5726\\u0000x\"]}"), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post(PIN, "{\"guesses\\u0000x\": [5726]}"), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post(PIN, "{\"guesses\": [\"5726\\uZZZZ\"]}"), 400, "invalid_json", NULL);
  REQUIRE_PROBLEM(answer_post(PIN, "{\"\\\\u0000\": 1}"), 422, "unknown_field", "/\\u0000");
}

// cJSON refuses these too, but the message would then blame commas and brackets.
TEST(body, half_a_surrogate_pair_is_named) {
  static const char *const HALVES[] = {"\\ud83d", "\\uDE00", "\\ud83d\\u0041", "\\ud83d\\ud83d"};
  for (size_t i = 0; i < COUNT_OF(HALVES); i++) {
    Answer answer = answer_post(PIN, "{\"%s\": 1}", HALVES[i]);
    REQUIRE_PROBLEM(answer, 400, "invalid_json", NULL);
    ck_assert_ptr_nonnull(strstr(answer_string(answer, "detail"), "surrogate"));
  }
  REQUIRE_PROBLEM(answer_post(PIN, "{\"\\ud83d\\uDE00\": 1}"), 422, "unknown_field", "/\U0001F600");
}

static Answer post_nested(size_t depth) {
  return answer_post(PIN, "{\"guesses\": %s%s}", scratch_repeat("[", "", depth - 1),
                     scratch_repeat("]", "", depth - 1));
}

TEST(body, nesting_is_limited) {
  REQUIRE_PROBLEM(post_nested(64), 422, "invalid_field", "/guesses/0");
  REQUIRE_PROBLEM(post_nested(65), 422, "limit_exceeded", NULL);
  REQUIRE_PROBLEM(post_nested(100000), 422, "limit_exceeded", NULL);
}

static bool count_reserved(void *total, size_t bytes) {
  *(size_t *)total += bytes;
  return true;
}

TEST(body, values_are_counted_before_they_are_parsed) {
  Text body = text_of(scratch_format("{\"unread\": [%s]}", scratch_repeat("1", ",", 1000000)));
  size_t reserved = 0;
  Request request = answer_request(PIN, body);
  request.hooks = (BudgetHooks){.reserve = count_reserved, .context = &reserved};
  REQUIRE_PROBLEM(answer_to(&request, NULL), 422, "limit_exceeded", NULL);
  ck_assert_uint_lt(reserved, 8 * body.size); // parsed, it would take 40 times its size
}

TEST(body, stray_colons_do_not_make_a_parse_free) {
  Text body = text_of(scratch_format("{\"unread\": [%s%s]}", scratch_repeat("1", ",", 10000),
                                     scratch_repeat(":", "", 10000)));
  size_t reserved = 0;
  Request request = answer_request(PIN, body);
  request.hooks = (BudgetHooks){.reserve = count_reserved, .context = &reserved};
  REQUIRE_PROBLEM(answer_to(&request, NULL), 400, "invalid_json", NULL);
  ck_assert_uint_gt(reserved, 10000 * sizeof(cJSON));
}

TEST(body, punctuation_in_a_string_is_not_counted) {
  Limits limits = limits_default();
  limits.max_json_values = 10;
  const char *body = scratch_format("{\"unread\": \"%s\"}", scratch_repeat("[{\\\"", ",", 100));
  Request request = answer_request(PIN, text_of(body));
  REQUIRE_PROBLEM(answer_to(&request, &limits), 422, "unknown_field", "/unread");
}

TEST(body, a_common_slip_in_json_is_named_where_it_stands) {
  static const struct {
    const char *body, *advice;
    int column;
  } SLIPS[] = {
      {"{\"length\": 4, }", "no comma", 13},
      {"{length: 4}", "double quotes", 2},
      {"{'length': 4}", "double quotes", 2},
      {"{\"distinct\": True}", "double quotes", 14},
  };
  for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
    Answer answer = answer_post("/v1/pin/solve", "%s", SLIPS[i].body);
    REQUIRE_PROBLEM(answer, 400, "invalid_json", NULL);
    REQUIRE_CONTAINS(answer_string(answer, "detail"), SLIPS[i].advice);
    ck_assert_int_eq(answer_integer(answer, "column"), SLIPS[i].column);
  }
}
