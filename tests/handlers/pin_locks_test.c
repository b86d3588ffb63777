// Real locks: names, words, class sets, and replies that are posted back whole.
#include "solvers/base/text.h"
#include "tests/support/answer.h"

enum { LANGUAGES = 7 };

#define SOME_WORDS                                                                              \
  "[\"Cat\", \"cot\", \"dog\", \"dig\", \"the\", \"one\", \"two\", \"not\", \"and\", \"red\", " \
  "\"ten\", \"it's\", \"horse\", \"cat\"]"

static Answer read_back(Answer made, const char *beside) {
  Answer read = answer_post("/v1/pin/solve", "{\"text\": %s, \"strict\": true%s}",
                            answer_print(made, "text"), beside);
  REQUIRE(read.status == 200 && !answer_length(read, "warnings") &&
              answer_length(read, "solutions") == 1 &&
              !strcmp(answer_string(read, "solutions/0"), answer_string(made, "secret")),
          "%.1500s\nwas read as %.800s", answer_string(made, "text"), read.body);
  return read;
}

TEST_LOOP(pin_locks, names_read_back, LANGUAGES) {
  static const char *const LEGENDS[] = {"[\"↑\", \"↓\", \"←\", \"→\"]",
                                        "[\"↑\", \"↓\", \"Ñ\", \"dark red\"]",
                                        "[\"N\", \"Ñ\", \"A\", \"Ä\", \"a\"]",
                                        "[\"dark\", \"red\", \"dark red\", \"black\", \"white\"]",
                                        "[\"1\", \"10\", \"11\", \"0\", \"one\"]",
                                        "[\"🔴\", \"🟩\", \"❤\", \"•\", \"—\"]",
                                        "[\"红\", \"深红\", \"красный\", \"not\", \"correct\"]",
                                        "[\"*\", \"#\", \"a, b\", \"-\", \"St. \\\"x\\\"\", \">\"]",
                                        "{\"#\": \"Ñ\"}, \"alphabet\": \"AN#*\""};
  static const char *const STYLES[] = {"lock", "exact", "pierre"};
  for (size_t i = 0; i < COUNT_OF(LEGENDS) * COUNT_OF(STYLES); i++) {
    Answer made = answer_post("/v1/pin/generate",
                              "{\"legend\": %s, \"style\": \"%s\", \"length\": %zu, \"seed\": %zu, "
                              "\"language\": \"%s\"}",
                              LEGENDS[i / 3], STYLES[i % 3], 2 + (i + (size_t)_i) % 3, i,
                              CATALOGUE_CODES[_i]);
    ck_assert_str_eq(answer_print(read_back(made, ""), "spelled/0"), answer_print(made, "spelled"));
  }
}

TEST(pin_locks, a_sheet_and_a_key_use_the_names) {
  const char *puzzle = "{\"legend\": [\"↑\", \"dark red\"], \"clues\": "
                       "[{\"guess\": [\"dark red\", \"↑\"], \"exact\": 0}]}";
  ck_assert(strstr(answer_post("/v1/pin/sheet", "%s", puzzle).body, "\\ndark red, ↑ - "));
  Answer key = answer_post("/v1/pin/explain", "%s", puzzle);
  ck_assert(strstr(answer_string(key, "steps/0/text"), "dark red"));
}

TEST_LOOP(pin_locks, listed_words_are_spelled_in_names, LANGUAGES) {
  Answer made =
      answer_post("/v1/pin/generate",
                  "{\"legend\": [\"Ñ\", \"Ä\", \"N\", \"A\", \"O\"], \"style\": \"lock\", "
                  "\"words\": [\"ÑAÑO\", \"NÄNO\", \"OÑAN\", \"AÑON\", \"ÄÑON\"], "
                  "\"seed\": 1, \"language\": \"%s\"}",
                  CATALOGUE_CODES[_i]);
  REQUIRE_CONTAINS(answer_string(made, "text"), "Ñ, A, Ñ, O");
  read_back(made, "");
}

TEST(pin_locks, words_are_explained_up_to_twelve_letters) {
  Answer answer =
      answer_post("/v1/pin/explain", "{\"words\": [\"eszycidpyopu\", \"dpamntyyawoi\"]}");
  ck_assert_str_eq(answer_string(answer, "count"), "2");
  answer = answer_post("/v1/pin/explain", "{\"words\": [\"eszycidpyopum\", \"dpamntyyawoix\"]}");
  REQUIRE_PROBLEM(answer, 422, "limit_exceeded", "/length");
}

TEST(pin_locks, a_barred_secret_is_blamed_on_the_list_of_guesses) {
  Answer answer = answer_post("/v1/pin/strategy", "{\"alphabet\": \"ab\", \"length\": 2, "
                                                  "\"guess_words\": [\"ab\", \"ba\"]}");
  REQUIRE_CONTAINS(answer_string(answer, "detail"), "guess_words");
}

TEST(pin_locks, names_that_look_like_formulas_read_back) {
  Answer read = answer_post("/v1/pin/solve", "%s",
                            "The code uses the symbols HR.\nNames: H = 1234, R = \"R2-D2\".\n"
                            "\"R2-D2\", 1234, \"R2-D2\", \"R2-D2\", \"R2-D2\": GGGGG\n");
  ck_assert_str_eq(answer_print(read, "solutions"), "[\"RHRRR\"]");
}

TEST(pin_locks, a_secret_is_names_or_letters) {
  static const char *const SECRETS[] = {"[\"A\", \"Ñ\", \"O\"]", "\"AÑO\"", "\"A, Ñ, O\""};
  for (size_t i = 0; i < COUNT_OF(SECRETS); i++) {
    Answer made =
        answer_post("/v1/pin/generate",
                    "{\"legend\": [\"A\", \"N\", \"Ñ\", \"O\"], \"secret\": %s}", SECRETS[i]);
    ck_assert_str_eq(answer_print(made, "spelled"), "[\"A\",\"Ñ\",\"O\"]");
  }
  Answer made = answer_post("/v1/pin/generate", "{\"secret\": \"LAMP\", \"seed\": 1}");
  ck_assert_str_eq(answer_string(made, "puzzle/alphabet"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

TEST_LOOP(pin_locks, a_word_lock_is_made_of_words, LANGUAGES) {
  Answer made =
      answer_post("/v1/pin/generate",
                  "{\"words\": " SOME_WORDS ", \"guess_words\": [\"ZOO\"], \"length\": 3, "
                  "\"style\": \"lock\", \"seed\": %d, \"language\": \"%s\"}",
                  _i, CATALOGUE_CODES[_i]);
  ck_assert_uint_eq(answer_length(made, "puzzle/words"), 11);
  ck_assert(!answer_find(made, "puzzle/rules"));
  for (size_t i = 0; i < answer_length(made, "puzzle/clues"); i++)
    ck_assert(strstr("cat cot dog dig the one two not and red ten zoo",
                     answer_string(made, scratch_format("puzzle/clues/%zu/guess", i))));
  read_back(made, "");
  read_back(made, ", \"words\": " SOME_WORDS);
}

static const char *many_words(int count) {
  const char *list = "";
  for (int i = 0; i < count; i++)
    list = scratch_format("%s%s\"%c%c%cks\"", list, i ? "," : "", 'b' + i % 7, 'a' + i / 7 % 5,
                          'l' + i / 35);
  return list;
}

TEST_LOOP(pin_locks, only_a_hundred_words_are_listed, LANGUAGES) {
  for (int count = 100; count <= 101; count++) {
    const char *words = scratch_format(", \"words\": [%s]", many_words(count));
    Answer made = answer_post("/v1/pin/generate",
                              "{\"style\": \"lock\", \"seed\": 1, \"language\": \"%s\"%s}",
                              CATALOGUE_CODES[_i], words);
    ck_assert(answer_string(made, "difficulty"));
    read_back(made, count == 100 ? "" : words);
    if (count > 100)
      REQUIRE_PROBLEM(answer_post("/v1/pin/solve", "{\"text\": %s}", answer_print(made, "text")),
                      422, "invalid_text", "/text");
  }
}

TEST(pin_locks, a_class_set_may_use_every_answer) {
  const char *request = "{\"alphabet\": \"123\", \"length\": 3, \"style\": \"lock\", \"seed\": 1";
  Answer set = answer_post("/v1/pin/generate", "%s, \"size\": 27}", request);
  const char *seen = "";
  for (int i = 0; i < 27; i++) {
    const char *secret = answer_string(set, scratch_format("puzzles/%d/secret", i));
    ck_assert(!strstr(seen, secret));
    seen = scratch_format("%s %s", seen, secret);
    Answer solved =
        answer_post("/v1/pin/solve", "%s", answer_print(set, scratch_format("puzzles/%d", i)));
    ck_assert_str_eq(answer_print(solved, "solutions"), scratch_format("[\"%s\"]", secret));
  }
  REQUIRE_PROBLEM(answer_post("/v1/pin/generate", "%s, \"size\": 28}", request), 422,
                  "unsatisfiable", "/size");
}

TEST(pin_locks, a_reply_posts_back_whole) {
  static const char *const REQUESTS[] = {
      "\"style\": \"riddle\", \"words\": [\"123\", \"456\", \"789\"], \"alphabet\": [\"0-9\"]",
      "\"style\": \"lock\", \"length\": 3, \"words\": " SOME_WORDS,
      "\"legend\": [\"↑\", \"↓\", \"←\", \"→\"]", "\"length\": 6, \"rules\": [{\"sum\": 20}]"};
  static const char *const PATHS[] = {"/v1/pin/explain", "/v1/pin/hint", "/v1/pin/sheet"};
  for (size_t i = 0; i < COUNT_OF(REQUESTS); i++) {
    Answer made = answer_post("/v1/pin/generate", "{\"seed\": 1, %s}", REQUESTS[i]);
    Answer solved = answer_post("/v1/pin/solve", "%s", made.body);
    Answer again = answer_post("/v1/pin/solve", "%s", solved.body);
    ck_assert_str_eq(answer_string(again, "count"), "1");
    ck_assert_str_eq(answer_string(again, "solutions/0"), answer_string(made, "secret"));
    for (size_t k = 0; k < COUNT_OF(PATHS); k++)
      REQUIRE_STATUS(answer_post(PATHS[k], "%s", solved.body), 200);
    Answer checked = answer_post("/v1/pin/check", "{\"answer\": %s, %s",
                                 answer_print(made, "secret"), made.body + 1);
    ck_assert(answer_bool(checked, "valid"));
  }
}

TEST(pin_locks, only_the_words_kept_count_against_the_limit) {
  Limits limits = limits_default();
  for (limits.max_words = 10; limits.max_words <= 11; limits.max_words++) {
    Request request =
        answer_request("/v1/pin/solve", text_of("{\"length\":3,\"words\":" SOME_WORDS "}"));
    REQUIRE_STATUS(answer_to(&request, &limits), limits.max_words == 10 ? 422U : 200U);
  }
}
