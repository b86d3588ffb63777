// Sheets read back in every language: the text allows just the codes that its puzzle does.
#include "handlers/pin/puzzle_json.h"
#include "tests/support/answer.h"
#include "tests/support/naive_rules.h"
#include "tests/support/naive_where.h"

enum { LANGUAGES = 7 };

static const char *codes_of(const char *fields) {
  Answer solved = answer_post("/v1/pin/solve", "{%s, \"limit\": 2000}", fields);
  return solved.status == 200 ? answer_print(solved, "solutions") : NULL;
}

static Answer sheet_of(const char *fields, int language) {
  return answer_post("/v1/pin/sheet", "{%s, \"language\": \"%s\"}", fields,
                     CATALOGUE_CODES[language]);
}

static Answer require_read_back(const char *fields, int language) {
  Answer sheet = sheet_of(fields, language);
  Answer read =
      answer_post("/v1/pin/solve", "{\"text\": %s, \"limit\": 2000}", answer_print(sheet, "text"));
  REQUIRE(read.status == 200 && !answer_warns(read, "skipped_line") &&
              !answer_warns(read, "unread_condition") &&
              strcmp(answer_print(read, "solutions"), codes_of(fields)) == 0,
          "%.800s\nwas written as\n%.1500s\nand read as %.1000s", fields,
          answer_string(sheet, "text"), read.body);
  return read;
}

// One to three rules of any kind, without the brackets of their list.
static const char *draw_rules(Random *random, const char *alphabet, int length) {
  int kind = random_int(random, strspn(alphabet, "0123456789") == strlen(alphabet) ? 4 : 2);
  if (kind < 2) {
    const char *list =
        (kind ? random_issuing_rules_json : random_rules_json)(random, alphabet, length);
    return scratch_format("%.*s", (int)strlen(list) - 2, list + 1);
  }
  const char *where = json_quoted(naive_where_text(naive_where_draw(random, length)));
  return scratch_format(kind == 2 ? "{\"where\": %s}"
                                  : "{\"any\": [{\"not\": {\"where\": %s}}, {\"sum\": 7}]}",
                        where);
}

// A rule is kept only if it rules out some codes and leaves others, so that a misread one shows.
TEST_LOOP(pin_sheet, random_rules_read_back, LANGUAGES) {
  static const char *const ALPHABETS[] = {"0123456789", "0123456789", "01259", "abcAB", "a1\"\\ #"};
  Random random;
  random_from_seed(&random, CATALOGUE_CODES[_i]);
  for (int round = 0; round < 60; round++) {
    const char *alphabet = ALPHABETS[(size_t)round % COUNT_OF(ALPHABETS)];
    int length = strlen(alphabet) > 6 ? 3 : 4;
    const char *space =
        scratch_format("\"length\": %d, \"alphabet\": %s", length, json_quoted(alphabet));
    const char *rules = "";
    const char *left = codes_of(space);
    for (int wanted = 2 + round % 3, tries = 0; wanted && tries < 40; tries++) {
      const char *more =
          scratch_format("%s%s%s", rules, *rules ? "," : "", draw_rules(&random, alphabet, length));
      const char *codes = codes_of(scratch_format("%s, \"rules\": [%s]", space, more));
      if (!codes || strcmp(codes, left) == 0 || strcmp(codes, "[]") == 0)
        continue;
      rules = more;
      left = codes;
      wanted--;
    }
    ck_assert_str_ne(rules, "");
    require_read_back(scratch_format("%s, \"rules\": [%s]", space, rules), _i);
  }
}

// With so many codes, the reader cannot solve two readings to see that they agree.
TEST_LOOP(pin_sheet, a_rule_on_a_long_code_has_one_reading, LANGUAGES) {
  Random random;
  random_from_seed(&random, CATALOGUE_CODES[_i]);
  for (int round = 0; round < 300; round++) {
    const char *clues = round % 2 ? "{\"guess\": \"123456789\", \"exact\": 1}" : "";
    Answer sheet = sheet_of(scratch_format("\"length\": 9, \"clues\": [%s], \"rules\": [%s]", clues,
                                           draw_rules(&random, "0123456789", 9)),
                            _i);
    REQUIRE(sheet.status == 200, "%.1000s", sheet.body);
    Answer read = answer_post("/v1/pin/sheet", "{\"text\": %s}", answer_print(sheet, "text"));
    REQUIRE(read.status == 200, "%.1000s", read.body);
  }
}

// What random rules seldom or never hold.
static const char *const RARE_RULES[] = {
    "{\"any\": []}",
    "{\"all\": []}",
    "{\"one_of\": []}",
    "{\"steps\": []}",
    "{\"steps\": \"any\"}",
    "{\"sequence\": {\"length\": 3, \"steps\": [-1, 1, -37], \"wrap\": true}}",
    "{\"sequence\": {\"length\": \"whole\", \"steps\": \"any\", \"wrap\": true}}",
    "{\"count\": {\"of\": [\"0-9\"], \"min\": 1, \"max\": 2}}",
    "{\"count\": {\"of\": [\"a-z\"], \"max\": 0}}",
    "{\"at\": {\"position\": 1, \"of\": [\"A-Z\"]}}",
    "{\"where\": \"A / B = 2\"}",
    "{\"where\": \"A / B != 2\"}",
    "{\"where\": \"not A / B = 2\"}",
    "{\"where\": \"-A ^ 2 < (-B) ^ 2 - count(3) + 1\"}",
    "{\"where\": \"digit(-2) + digit(-1) = 3 * A or digit(100) = 1\"}",
    "{\"where\": \"A+B+C+A+B+C+A+B+C+A+B+C+A+B+C+A+B+C > 70\"}",
    "{\"check_digit\": \"mod97\"}",
    "{\"check_digit\": \"iban\"}",
    "{\"check_digit\": \"isbn10\"}",
    "{\"check_digit\": \"luhn\", \"over\": \"9753\\\"1\"}",
    "{\"date\": [\"MM\", \"DD\"]}",
};

TEST_LOOP(pin_sheet, rare_rules_read_back, LANGUAGES) {
  for (size_t i = 0; i < COUNT_OF(RARE_RULES); i++) {
    require_read_back(scratch_format("\"length\": 3, \"rules\": [%s]", RARE_RULES[i]), _i);
    require_read_back(scratch_format("\"length\": 3, \"rules\": [{\"not\": %s}]", RARE_RULES[i]),
                      _i);
  }
}

TEST_LOOP(pin_sheet, a_check_comes_back_whole, LANGUAGES) {
  Answer read = require_read_back(
      "\"length\": 3, \"alphabet\": \"ABC12\", \"rules\": [{\"check_digit\": \"luhn\", "
      "\"over\": \"BA21\"}, {\"not\": {\"check_digit\": \"iban\"}}, {\"not\": {\"check_digit\": "
      "\"isbn10\"}}]",
      _i);
  ck_assert_str_eq(answer_string(read, "puzzle/rules/0/over"), "BA21");
  ck_assert_str_eq(answer_string(read, "puzzle/rules/1/not/check_digit"), "iban");
  ck_assert_str_eq(answer_string(read, "puzzle/rules/2/not/check_digit"), "isbn10");
}

TEST_LOOP(pin_sheet, a_riddle_reads_back, LANGUAGES) {
  for (int seed = 0; seed < 20; seed++) {
    Answer made = answer_post("/v1/pin/generate",
                              "{\"style\": \"riddle\", \"seed\": \"%d\", \"language\": \"%s\"}",
                              seed, CATALOGUE_CODES[_i]);
    REQUIRE_CONTAINS(answer_string(made, "text"), answer_string(made, "puzzle/rules/0/text"));
    Answer read = answer_post("/v1/pin/solve", "%s", answer_string(made, "text"));
    ck_assert_str_eq(answer_print(read, "solutions"),
                     scratch_format("[\"%s\"]", answer_string(made, "secret")));
  }
}

static const char EVERY_CLUE[] =
    "\"alphabet\": \"#BGR\", \"legend\": {\"R\": \"dark red\", \"#\": \"a \\\"=\\\", b\"}, "
    "\"clues\": ["
    "{\"guess\": \"RGB\", \"exact\": 1}, {\"guess\": \"RG#\", \"exact\": 1, \"misplaced\": 1},"
    "{\"guess\": \"BBB\", \"marks\": \"---\"}, {\"guess\": \"GGR\", \"present\": 2},"
    "{\"guess\": \"RRR\", \"exact\": {\"min\": 1, \"max\": 2}, \"misplaced\": {\"max\": 1}},"
    "{\"guess\": \"GRG\", \"misplaced\": {\"min\": 1}}, {\"guess\": \"###\"}]";

TEST(pin_sheet, has_a_line_for_any_clue) {
  ck_assert_str_eq(
      answer_string(sheet_of(EVERY_CLUE, 0), "text"),
      "The code has 3 symbols.\n"
      "The code uses the symbols [#][B][G][R].\n"
      "Names: [#] = \"a \\\"=\\\", b\", R = dark red.\n"
      "A symbol may repeat.\n\n"
      "dark red, G, B - Exactly one symbol is in the right place.\n"
      "dark red, G, \"a \\\"=\\\", b\" - Two symbols are correct, but only one is in the right "
      "place.\n"
      "B, B, B: ---\n"
      "G, G, dark red - Exactly 2 in the code in total.\n"
      "dark red, dark red, dark red - 1 to 2 in place, at most 1 misplaced.\n"
      "G, dark red, G - At least 1 misplaced.\n"
      "\"a \\\"=\\\", b\", \"a \\\"=\\\", b\", \"a \\\"=\\\", b\" - No feedback is given.\n");
}

TEST_LOOP(pin_sheet, any_clue_and_name_reads_back, LANGUAGES) {
  Answer read = require_read_back(EVERY_CLUE, _i);
  ck_assert_str_eq(answer_print(read, "puzzle"),
                   answer_print(answer_post("/v1/pin/solve", "{%s}", EVERY_CLUE), "puzzle"));
}

TEST_LOOP(pin_sheet, names_that_look_like_markup_read_back, LANGUAGES) {
  static const char FIELDS[] =
      "\"legend\": {\"A\": \"[b]\", \"B\": \"**b**\", \"C\": \"<b>\", \"D\": \"”\", \"E\": "
      "\"“b”\"}, "
      "\"clues\": [{\"guess\": \"ABC\", \"exact\": 1}, {\"guess\": \"DEA\", \"exact\": 1}]";
  ck_assert_str_eq(answer_print(require_read_back(FIELDS, _i), "puzzle"),
                   answer_print(answer_post("/v1/pin/solve", "{%s}", FIELDS), "puzzle"));
}

TEST(pin_sheet, a_rule_is_a_sentence_that_leaves_nothing_out) {
  Answer sheet = sheet_of("\"rules\": [{\"contains\": [\"1\", \"2\", \"3\", \"4\", \"5\", "
                          "\"\\\"\\\\\"], \"ignore_case\": true}]",
                          0);
  REQUIRE_CONTAINS(answer_string(sheet, "text"),
                   "\nThe code must contain \"1\", \"2\", \"3\", \"4\", \"5\" or \"\\\"\\\\\", in "
                   "capitals or not.\n");
}

TEST(pin_sheet, a_text_is_translated) {
  Answer answer = answer_post(
      "/v1/pin/sheet",
      "{\"text\": \"682 - un chiffre est correct et bien placé\", \"language\": \"de\"}");
  REQUIRE_CONTAINS(answer_string(answer, "text"),
                   "682 - Eine Ziffer ist richtig und an der richtigen Stelle.");
  REQUIRE_PROBLEM(answer_post("/v1/pin/sheet", "{\"language\": \"it\"}"), 422, "invalid_field",
                  "/language");
}

TEST(pin_sheet, every_language_is_tested) {
  ck_assert(CATALOGUE_CODES[LANGUAGES - 1] && !CATALOGUE_CODES[LANGUAGES]);
}
