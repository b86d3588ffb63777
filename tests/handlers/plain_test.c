// format: "text".
#include "tests/support/answer.h"

static const struct {
  const char *path, *fields, *text;
} FORMS[] = {
    {"pin/solve", "\"length\":1,\"alphabet\":\"a\\\"\\\\\"", "\"\n\\\na\n"},
    {"pin/solve", "\"length\":2,\"alphabet\":\"1\",\"distinct\":true", ""},
    {"pin/score", "\"secret\":\"1123\",\"guess\":\"1311\"",
     "exact: 1\nmisplaced: 2\nmarks: GYY-\n"},
    {"pin/strategy", "\"length\":1,\"alphabet\":\"ab\",\"tree\":true",
     "first_guess: a\ntotal_guesses: 3\nmax_guesses: 2\naverage: 1.5\nby_turn: 1 1\n"
     "complete: true\n\na\n  exact: 0, misplaced: 0 -> b\n"},
    {"passwords/solve", "\"text\":\"172930-683082\"", "part1: 1675\npart2: 1142\n"},
    {"passwords/count", "\"length\":20", "100000000000000000000\n"},
    {"passwords/list", "\"length\":1,\"alphabet\":\",:]}n\"", ",\n:\n]\nn\n}\n"},
    {"passwords/list", "\"length\":2,\"alphabet\":\"\\\"\\\\\"", "\"\"\n\"\\\n\\\"\n\\\\\n"},
    {"passwords/near", "\"pattern\":\"1[01]\",\"code\":\"11\"", "11\t0\n10\t1\n"},
    {"passwords/count", "\"length\":1,\"rules\":[{\"sum\":{\"max\":1}}],\"breakdown\":true",
     "2\nwithout rule 0\t10\nposition 0\t0: 1\t1: 1\n"},
    {"passwords/check", "\"codes\":[\"a1\"],\"pattern\":\"A-1\",\"normalize\":true",
     "a1\tok\tA-1\n"},
    {"passwords/rank", "\"length\":3,\"code\":\"042\"", "42\n"},
    {"passwords/issue", "\"pattern\":\"null\",\"key\":\"000102030405060708090a0b0c0d0e0f\"",
     "null\n"},
    {"passwords/identify",
     "\"pattern\":\"a\",\"codes\":[\"a\",\"b\"],\"key\":\"000102030405060708090a0b0c0d0e0f\"",
     "a\t0\nb\tunknown\n"},
    {"passwords/sample", "\"pattern\":\"null\"", "null\n"},
    {"passwords/check", "\"codes\":[\"12\",\"1\"],\"length\":2",
     "12\tok\n1\tfails\tThe code must have 2 characters, but it has 1.\n"},
    {"scratchcards/solve", "\"text\":\"Card 7: 1 2 | 2 1\\nCard 8: 1 | 2\",\"details\":true",
     "part1: 2\npart2: 3\ncard_count: 2\nid: 7, matches: 2 1, points: 2, copies: 1\n"
     "id: 8, points: 0, copies: 2\n"},
};

static Answer in_text(const char *path, const char *fields) {
  Answer answer = answer_post(scratch_format("/v1/%s", path), "{%s,\"format\":\"text\"}", fields);
  REQUIRE_STATUS(answer, 200);
  ck_assert_str_eq(answer.content_type, "text/plain; charset=utf-8");
  return answer;
}

TEST_LOOP(plain, a_route_has_its_form, COUNT_OF(FORMS)) {
  ck_assert_str_eq(in_text(FORMS[_i].path, FORMS[_i].fields).body, FORMS[_i].text);
}

TEST_LOOP(plain, generate_gives_the_text_of_its_json_alone, 2) {
  const char *path = _i ? "pin/generate" : "scratchcards/generate";
  Answer json = answer_post(scratch_format("/v1/%s", path), "{\"seed\":1,\"format\":\"json\"}");
  ck_assert_str_eq(in_text(path, "\"seed\":1").body, answer_string(json, "text"));
}

TEST(plain, what_is_supposed_stands_apart) {
  Answer answer = in_text("pin/explain", "\"text\":\"5726 7358 1191 7628 4882 9307\"");
  REQUIRE_CONTAINS(answer.body, "\n2. Suppose 2 is not third.\n       Suppose also that 3 is");
  REQUIRE_CONTAINS(answer.body, "in place.\n     So, still supposing that 2 is not third");
  REQUIRE_CONTAINS(answer.body, "in place.\n   So the supposition fails: 2 is third.\n3. ");
}

TEST(plain, a_code_can_neither_add_a_line_nor_steer_a_terminal) {
  Answer answer = in_text("passwords/check", "\"codes\":[\"\\u001b\\n\\t\\u009b\\u007f\xc3\xa9\"]");
  REQUIRE_CONTAINS(answer.body, "\\u001b\\n\\u0009\\u009b\\u007f\xc3\xa9\tfails\t");
  ck_assert_uint_eq(strcspn(answer.body, "\n\x1b") + 1, strlen(answer.body));
}

TEST(plain, problems_stay_json) {
  REQUIRE_PROBLEM(answer_post("/v1/passwords/count", "{\"format\":\"text\"}"), 422, "missing_field",
                  "/length");
  REQUIRE_PROBLEM(answer_post("/v1/passwords/count", "{\"length\":1,\"format\":\"xml\"}"), 422,
                  "invalid_field", "/format");
}
