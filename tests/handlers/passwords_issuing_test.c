// Sets of symbols, sites' password rules, check digits, weak PINs and long deny lists.
#include "solvers/base/buffer.h"
#include "tests/support/answer.h"
#include "tests/support/naive_rules.h"

#define COUNT "/v1/passwords/count"
#define SAMPLE "/v1/passwords/sample"
#define CHECK "/v1/passwords/check"

// JSON with ' in place of ".
static Answer ask(const char *path, const char *fields) {
  char *json = scratch_format("{%s}", fields);
  for (char *c = strchr(json, '\''); c; c = strchr(c, '\''))
    *c = '"';
  return answer_post(path, "%s", json);
}

static const char *warnings_of(Answer answer) {
  const char *codes = "";
  for (size_t i = 0; i < answer_length(answer, "warnings"); i++)
    codes = scratch_format("%s%s%s", codes, i ? " " : "",
                           answer_string(answer, scratch_format("warnings/%zu/code", i)));
  return codes;
}

TEST(passwords_issuing, counts_and_warnings) {
  static const char *const CASES[][3] = {
      {"'length':1,'alphabet':['A-H','2-9','_']", "17", ""},
      {"'length':1,'alphabet':[' -~']", "95", ""},
      {"'length':1,'alphabet':['---','a-a']", "2", ""},
      {"'length':1,'alphabet':['a-f','a-z']", "26", "repeated_symbol"},
      {"'length':1,'alphabet':['xa-f']", "4", "looks_like_range"},
      {"'length':1,'alphabet':'0-9'", "3", "looks_like_range"},
      {"'length':1,'alphabet':'9-0'", "3", ""},
      {"'length':1,'alphabet':'A-z'", "3", ""},
      {"'length':1,'alphabet':'9-A'", "3", ""},
      {"'length':1,'rules':[{'count':{'of':'1-5','min':1}}]", "2", "looks_like_range"},
      {"'length':1,'rules':[{'at':{'of':'1-5','position':0}}]", "2", "looks_like_range"},
      {"'length':2,'rules':[{'one_of':['12','1','1x']}]", "1", "impossible_word"},
      {"'range':{'max':20},'rules':[{'not':{'one_of':['07']}}]", "21", "impossible_word"},
      {"'length':1,'alphabet':'AB','rules':[{'one_of':['a'],'ignore_case':true}]", "1", ""},
      {"'length':2,'rules':[{'balanced':false}]", "90", ""},
      {"'length':8,'rules':[{'date':['YYYYMMDD']}]", "73049", ""},
      {"'length':4,'rules':[{'date':['DDMM','MMDD','YYYY']}]", "764", ""},
      {"'length':4,'rules':[{'date':[]}]", "0", ""},
      {"'length':60,'alphabet':'0','rules':[{'periodic':true},{'palindrome':true}]", "1", ""},
      {"'length':30,'alphabet':'01','rules':[{'periodic':true}]", "33814", ""},
      {"'pattern':'[0-9]{4} [0-9]{4} [0-9]{4}','rules':[{'check_digit':'verhoeff'}]",
       "100000000000", ""},
      {"'pattern':'(?!.*x)[0-9x]{2}','rules':[{'sum':1}]", "2", ""},
      {"'passwordrules':'','length':1", "95", ""},
      {"'passwordrules':'allowed: special','length':1", "33", ""},
      {"'passwordrules':' required: UPPER , [-]] ;allowed: ;\\n maxlength: 1'", "28", ""},
      {"'passwordrules':'allowed: [a-c]; maxlength: 1'", "2", "looks_like_range"},
      {"'passwordrules':'allowed: [;,[\xc3\xa9]; maxlength: 1'", "3", "ascii_only"},
      {"'passwordrules':'allowed: [ab]; minlength: 3; minlength: 2; maxlength: 3; maxlength: 9; "
       "maxlength: 0; max-consecutive: 2; max-consecutive: 5'",
       "6", ""},
      {"'passwordrules':'required: digit; required: digit; allowed: [a]','length':2", "120", ""},
      {"'passwordrules':'minlength: 9; maxlength: 8'", "0", ""},
      {"'passwordrules':'required: digit; allowed: lower; maxlength: 1','rules':[{'sum':3}]", "1",
       ""},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    Answer answer = ask(COUNT, CASES[i][0]);
    REQUIRE(answer.status == 200 && strcmp(answer_string(answer, "count"), CASES[i][1]) == 0 &&
                strcmp(warnings_of(answer), CASES[i][2]) == 0,
            "%s gave %s", CASES[i][0], answer.body);
  }
}

TEST(passwords_issuing, refusals) {
  static const struct {
    const char *fields, *code, *pointer;
    int column;
  } CASES[] = {
      {"'length':1,'alphabet':[]", "invalid_field", "/alphabet", 0},
      {"'length':1,'alphabet':['z-a']", "invalid_field", "/alphabet/0", 0},
      {"'pattern':'a','range':5", "invalid_field", "/range", 0},
      {"'pattern':'a','passwordrules':''", "invalid_field", "/passwordrules", 0},
      {"'pattern':'A[0-9]','rules':[{'check_digit':'damm'}]", "invalid_field",
       "/rules/0/check_digit", 0},
      {"'pattern':'A-[0-9]','rules':[{'check_digit':'luhn'}]", "invalid_field",
       "/rules/0/check_digit", 0},
      {"'passwordrules':'minlength: 8'", "missing_field", "/length", 0},
      {"'passwordrules':'maxlength: 10001'", "limit_exceeded", "/passwordrules", 0},
      {"'passwordrules':'maxlength: 8; minimum: 2'", "invalid_field", "/passwordrules", 15},
      {"'passwordrules':'maxlength 8'", "invalid_field", "/passwordrules", 10},
      {"'passwordrules':'maxlength: 8x'", "invalid_field", "/passwordrules", 13},
      {"'passwordrules':'allowed: [\xc3\xa9], digits'", "invalid_field", "/passwordrules", 15},
      {"'passwordrules':'allowed: [ab'", "invalid_field", "/passwordrules", 10},
      {"'passwordrules':'allowed: [a]b]'", "invalid_field", "/passwordrules", 13},
      {"'passwordrules':'allowed: lower,'", "invalid_field", "/passwordrules", 16},
  };
  for (size_t i = 0; i < COUNT_OF(CASES); i++) {
    Answer answer = ask(COUNT, CASES[i].fields);
    REQUIRE_PROBLEM(answer, 422, CASES[i].code, CASES[i].pointer);
    ck_assert_int_eq(answer_find(answer, "column") ? answer_integer(answer, "column") : 0,
                     CASES[i].column);
  }
}

TEST(passwords_issuing, each_failure_has_a_sentence) {
  Answer answer =
      ask(CHECK, "'codes':['1212x'],'rules':[{'palindrome':true},{'periodic':true},"
                 "{'date':['DDMM','YYYY']},{'check_digit':'luhn'},{'not':{'matches':'.*'}},"
                 "{'not':{'contains':['X'],'ignore_case':true}}]");
  static const char *const SENTENCES[] = {
      "The code must read the same backwards (like 1221).",
      "The code must be a shorter block repeated (like 1111 or 1212).",
      "The code must be a date written as \"DDMM\" or \"YYYY\".",
      "The code must pass the Luhn check, which catches typing mistakes.",
      "The code must not match the pattern \".*\".",
      "The code must not contain \"X\", in capitals or not.",
  };
  ck_assert_uint_eq(answer_length(answer, "results/0/failed"), COUNT_OF(SENTENCES));
  for (size_t i = 0; i < COUNT_OF(SENTENCES); i++)
    ck_assert_str_eq(answer_string(answer, scratch_format("results/0/failed/%zu/detail", i)),
                     SENTENCES[i]);
}

TEST(passwords_issuing, a_site_reports_each_demand_even_of_a_code_outside_ascii) {
  Answer answer =
      ask(CHECK, "'codes':['\xc3\xa9\xc3\xa9"
                 "a'],'passwordrules':"
                 "'minlength: 4; required: lower; required: digit; max-consecutive: 1'");
  static const char *const DEMANDS[] = {"not contain", "at least 4 characters, but it has 3",
                                        "at least 1 digit", "twice in a row"};
  ck_assert_uint_eq(answer_length(answer, "results/0/failed"), COUNT_OF(DEMANDS));
  for (size_t i = 0; i < COUNT_OF(DEMANDS); i++)
    REQUIRE_CONTAINS(answer_string(answer, scratch_format("results/0/failed/%zu/detail", i)),
                     DEMANDS[i]);
}

// Long codes, whose separators vary in number. The sample and the check use different tables.
TEST_LOOP(passwords_issuing, check_digits_agree_with_their_twin, 6) {
  static const char *const SCHEMES[] = {"luhn", "verhoeff", "damm", "gtin", "mod97", "luhn"};
  const char *digits = _i < 5 ? "0123456789" : "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
  const char *domain =
      scratch_format("'pattern':'[%s]{9}-?[%s]{5}( [%s]{3})?'", digits, digits, digits);
  const char *rule = scratch_format("'rules':[{'check_digit':'%s'}]", SCHEMES[_i]);
  Answer valid = ask(SAMPLE, scratch_format("%s,%s,'size':200,'seed':1", domain, rule));
  ck_assert_uint_eq(answer_length(valid, "codes"), 200);
  for (const cJSON *code = answer_find(valid, "codes")->child; code; code = code->next)
    REQUIRE(naive_check_digit(SCHEMES[_i], digits, code->valuestring), "drew %s",
            code->valuestring);
  Answer any = ask(SAMPLE, scratch_format("%s,'size':2000,'seed':1", domain));
  Answer checked =
      ask(CHECK, scratch_format("%s,%s,'codes':%s", domain, rule, answer_print(any, "codes")));
  ck_assert_uint_eq(answer_length(checked, "results"), 2000);
  for (const cJSON *result = answer_find(checked, "results")->child; result; result = result->next)
    REQUIRE(naive_check_digit(SCHEMES[_i], digits, result->child->valuestring) ==
                (bool)cJSON_IsTrue(cJSON_GetObjectItem(result, "valid")),
            "%s", result->child->valuestring);
}

TEST(passwords_issuing, the_pin_routes_take_the_same_rules) {
  Random random;
  random_from_seed(&random, "pin");
  for (int round = 0; round < 200; round++) {
    BudgetMark mark = budget_mark(test_budget());
    const char *alphabet = round % 2 ? "0129" : "aAbB";
    const char *rules = random_issuing_rules_json(&random, alphabet, 4);
    const cJSON *parsed = answer_of(200, NULL, text_of(rules)).json;
    int count = 0;
    for (int n = 0; n < 256; n++) {
      char code[] = {alphabet[n >> 6], alphabet[n >> 4 & 3], alphabet[n >> 2 & 3], alphabet[n & 3],
                     0};
      count += (n >> 6 == 0) + ((n >> 4 & 3) == 1) + ((n >> 2 & 3) == 2) + ((n & 3) == 3) == 1 &&
               naive_rules_hold(parsed, code);
    }
    const char *puzzle = scratch_format(
        "\"alphabet\":[\"%s\"],\"clues\":[{\"guess\":\"%s\",\"exact\":1}],\"rules\":%s", alphabet,
        alphabet, rules);
    Answer solved = answer_post("/v1/pin/solve", "{%s}", puzzle);
    REQUIRE(strcmp(answer_string(solved, "count"), scratch_format("%d", count)) == 0, "%s", puzzle);
    Answer hint = answer_post("/v1/pin/hint", "{%s}", puzzle);
    ck_assert_str_eq(answer_string(hint, "remaining"), answer_string(solved, "count"));
    REQUIRE_STATUS(answer_post("/v1/pin/explain", "{%s}", puzzle), 200);
    budget_rewind(test_budget(), mark);
  }
}

TEST(passwords_issuing, one_warning_counts_the_impossible_words_and_gives_an_example) {
  Answer answer = ask("/v1/pin/solve",
                      "'length':3,'alphabet':['A-Z'],'rules':[{'one_of':['cat','DOGS','COD']}]");
  ck_assert_str_eq(warnings_of(answer), "impossible_word");
  REQUIRE_CONTAINS(answer_string(answer, "warnings/0/detail"), "2 words");
  REQUIRE_CONTAINS(answer_string(answer, "warnings/0/detail"),
                   "\"cat\" has letters in the wrong case");
  ck_assert_str_eq(warnings_of(ask(CHECK, "'codes':['1'],'rules':[{'one_of':['cat','DOGS']}]")),
                   "");
}

TEST(passwords_issuing, a_long_deny_list_is_drawn_past_with_little_work) {
  Random random;
  random_from_seed(&random, "words");
  Buffer words = buffer_growing(test_budget());
  for (int i = 0; i < 40000; i++) {
    char word[9] = "";
    for (int at = 0; at < (i < 2000 ? 3 : 8); at++)
      word[at] = (char)('a' + random_int(&random, 26));
    buffer_printf(&words, "%s\"%s\"", i ? "," : "", word);
  }
  const char *rules = scratch_format("[{\"max_run\":2},{\"not\":{\"contains\":[%s]}}]", words.data);
  Answer answer = answer_post(
      SAMPLE,
      "{\"length\":16,\"alphabet\":[\"a-z\"],\"rules\":%s,\"size\":9,\"time_limit_ms\":100}",
      rules);
  ck_assert_uint_eq(answer_length(answer, "codes"), 9);
  const cJSON *parsed = answer_of(200, NULL, text_of(rules)).json;
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next)
    ck_assert(naive_rules_hold(parsed, code->valuestring));
}
