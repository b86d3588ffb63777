// Patterns as domains: against PCRE2, when they are broken, and when their automata explode.
// PATTERNS=20000 tries that many random ones in place of the usual few.
#include <stdlib.h>

#include "solvers/codes/paths.h"
#include "solvers/codes/survey.h"
#include "solvers/rules/regex/regex.h"
#include "tests/support/answer.h"
#include "tests/support/naive_rules.h"

#define COUNT "/v1/passwords/count"
#define SAMPLE "/v1/passwords/sample"
#define CHECK "/v1/passwords/check"
#define SYMBOLS "-1a"

enum { USUAL_PATTERNS = 400, LONGEST = 5, ALL_CODES = 3 + 9 + 27 + 81 + 243 };

// In order, shorter first.
static const char *nth_code(int number) {
  char *code = scratch_alloc(LONGEST + 1);
  char *start = code + LONGEST;
  for (; number >= 0; number = number / 3 - 1)
    *--start = SYMBOLS[number % 3];
  return start;
}

static Rule compiled(const char *pattern) {
  Rule rule = {.kind = RULE_MATCHES};
  Report *report = scratch_alloc(sizeof *report);
  report_init(report, test_budget());
  REQUIRE_OK(regex_compile(test_budget(), report, text_of(pattern), &rule));
  return rule;
}

typedef struct {
  const char *pattern;
  Bounds lengths;
  const char *codes[ALL_CODES];
  size_t count;
} Matches;

static void require_listed(const Matches *matches) {
  Answer answer = answer_post(
      "/v1/passwords/list", "{\"pattern\":%s,\"length\":{\"min\":%d,\"max\":%d},\"limit\":999}",
      json_quoted(matches->pattern), (int)matches->lengths.min, (int)matches->lengths.max);
  REQUIRE(answer_length(answer, "codes") == matches->count, "%s has %zu codes, but: %.900s",
          matches->pattern, matches->count, answer.body);
  size_t i = 0;
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next)
    REQUIRE(strcmp(code->valuestring, matches->codes[i++]) == 0, "%s lists %s", matches->pattern,
            code->valuestring);
}

static void require_surveyed(const Matches *matches) {
  Survey wanted = {.lengths = {UNBOUNDED, 0}};
  for (size_t i = 0; i < matches->count; i++) {
    int64_t length = (int64_t)strlen(matches->codes[i]);
    int separators = 0;
    for (const char *c = matches->codes[i]; *c; c++)
      separators += *c == '-';
    wanted.symbols |= symbols_of(matches->codes[i]);
    wanted.lengths = (Bounds){MIN(wanted.lengths.min, length), length};
    wanted.separator_counts |= (uint8_t)bit(separators);
  }
  Rule rule = compiled(matches->pattern);
  Survey found = {rule.nfa->symbols, .lengths = matches->lengths};
  REQUIRE_OK(survey_narrow(test_budget(), &rule, CHECK_SEPARATORS, &found));
  REQUIRE(found.exact && found.symbols == wanted.symbols &&
              found.lengths.min == wanted.lengths.min && found.lengths.max == wanted.lengths.max &&
              found.separator_counts == wanted.separator_counts,
          "the survey of %s is wrong", matches->pattern);
}

// Exactly one path is the first for each code, which is what makes drawing paths uniform.
static void require_one_path_each(const Matches *matches) {
  Rule rule = compiled(matches->pattern);
  Alphabet alphabet;
  alphabet_init(&alphabet, SYMBOLS);
  Domain domain =
      domain_of_lengths(&alphabet, (int)matches->lengths.min, (int)matches->lengths.max);
  domain.shape = &rule;
  Paths paths;
  REQUIRE_OK(paths_build(test_budget(), &domain, SIZE_MAX, &paths));
  if (rule.children.count > 1 || mpz_cmp_ui(paths.count, 5000) > 0)
    return;
  mpz_ptr rank = bigint_new_mpz(test_budget(), 64);
  mpz_ptr scratch = bigint_new_mpz(test_budget(), 64);
  CodeList codes = {.budget = test_budget()};
  for (unsigned long i = 0; i < mpz_get_ui(paths.count); i++) {
    bool first = false;
    mpz_set_ui(rank, i);
    REQUIRE_OK(paths_unrank(&paths, rank, scratch, &codes, &first));
    codes.count -= !first;
  }
  REQUIRE(codes.count == matches->count, "%s has %zu first paths", matches->pattern, codes.count);
  for (size_t i = 0, at = 0; i < matches->count; i++, at = 0) {
    while (at < codes.count && !text_equals(code_list_at(&codes, at), text_of(matches->codes[i])))
      at++;
    REQUIRE(at < codes.count, "%s has no first path for %s", matches->pattern, matches->codes[i]);
  }
}

TEST(passwords_pattern, random_ones_agree_with_pcre2) {
  const char *asked = getenv("PATTERNS");
  long patterns = asked ? strtol(asked, NULL, 10) : USUAL_PATTERNS;
  long telling = 0;
  Random random;
  random_from_seed(&random, "patterns");
  for (long round = 0; round < patterns; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Matches matches = {random_pattern(&random, SYMBOLS, true), .lengths = {1, LONGEST}};
    if (round % 2)
      matches.lengths = (Bounds){2 + round / 2 % 2, 3};
    for (int number = 0; number < ALL_CODES; number++) {
      const char *code = nth_code(number);
      if (bounds_hold(matches.lengths, (int64_t)strlen(code)) &&
          naive_matches(matches.pattern, code))
        matches.codes[matches.count++] = code;
    }
    require_listed(&matches);
    require_surveyed(&matches);
    require_one_path_each(&matches);
    telling += matches.count > 0;
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(telling, patterns / 3);
}

TEST(passwords_pattern, the_corners_of_the_syntax_agree_with_pcre2) {
  static const char *const PATTERNS[] = {"[]a]",      "[^]a]",      "[a-]",
                                         "[-a]",      "[a-c-e]",    "[--/]",
                                         "[\\]-a]",   "[[a]",       "[a^$.*]",
                                         "a{|}|]",    "\\{a?",      "[^\\t\\n\\d]",
                                         "[\\w-]",    "\\ ",        "[^\\S]",
                                         "[\\W\\d]",  "(|a)()b?",   "a{0}b",
                                         "[\\x00-!]", "[}-\\xff]",  "[:a]",
                                         "[[:a]",     "[a[:[:]",    "[+-[]",
                                         "\\_",       "(?!a)a|a|b", "(?=(a$|b)c?)[ab]c?"};
  Alphabet printable;
  alphabet_init_set(&printable, SYMBOLS_PRINTABLE);
  for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
    const char *wanted = "";
    for (int first = -1; first < ALPHABET_MAX; first++)
      for (int last = 0; last < ALPHABET_MAX; last++) {
        char code[] = {printable.symbols[MAX(first, 0)], printable.symbols[last], '\0'};
        if (naive_matches(PATTERNS[i], code + (first < 0)))
          wanted =
              scratch_format("%s%s%s", wanted, *wanted ? "," : "", json_quoted(code + (first < 0)));
      }
    Answer answer = answer_post("/v1/passwords/list", "{\"pattern\":%s}", json_quoted(PATTERNS[i]));
    ck_assert_str_eq(answer_print(answer, "codes"), scratch_format("[%s]", wanted));
  }
}

// PCRE2 refuses it, as a collating element.
TEST(passwords_pattern, a_class_of_punctuation_may_start_and_end_alike) {
  Answer answer = answer_post("/v1/passwords/list", "{\"pattern\": \"[.,;.]\"}");
  ck_assert_str_eq(answer_print(answer, "codes"), "[\",\",\".\",\";\"]");
  answer = answer_post("/v1/passwords/list", "{\"pattern\": \"[.a-b.]\"}");
  ck_assert_str_eq(answer_print(answer, "codes"), "[\".\",\"a\",\"b\"]");
}

TEST(passwords_pattern, a_broken_one_names_its_column) {
  static const struct {
    const char *pattern;
    int column;
    const char *advice;
  } BROKEN[] = {
      {"[[:<:]]a", 2, "POSIX"},   {"[+-[:alpha:]]", 4, "POSIX"}, {"[a[.-.]]", 3, "POSIX"},
      {"a(b", 2, "closed"},       {"ab)", 3, "closes"},          {"a[bc", 2, "closed"},
      {"a[]", 2, "closed"},       {"[z-a]", 2, "backwards"},     {"[\\d-z]", 2, "range"},
      {"*a", 1, "repeat"},        {"a|+", 3, "repeat"},          {"a**", 3, "repeat"},
      {"a++", 3, "possessive"},   {"a{3,2}", 2, "Swap"},         {"a{,2}", 2, "{4,8}"},
      {"a{2", 2, "{4,8}"},        {"a\\", 2, "backslash"},       {"(a)\\1", 4, "max_run"},
      {"a\\b", 2, "escape"},      {"a(?i)a", 2, "very start"},   {"a(?<=a)", 2, "ends_with"},
      {"a(?=b)b", 2, "contains"}, {"(?=(?!a))", 4, "start"},     {"(?=a)*", 6, "repeat"},
      {"a^", 2, "first"},         {"a$|b", 2, "last"},           {"(a$)", 3, "last"},
      {"(?=a$b)", 5, "last"},     {"[[:digit:]]", 2, "POSIX"},   {"(?<n>a)", 1, "Named"},
      {"ab\xc3\xa9", 3, "ASCII"}, {"a\\n", 2, "ASCII"},          {"(?>a)", 1, "special"},
  };
  for (size_t i = 0; i < COUNT_OF(BROKEN); i++) {
    Answer answer = answer_post(COUNT, "{\"pattern\":%s}", json_quoted(BROKEN[i].pattern));
    REQUIRE_PROBLEM(answer, 422, "invalid_field", "/pattern");
    REQUIRE(answer_integer(answer, "column") == BROKEN[i].column, "%s: %s", BROKEN[i].pattern,
            answer.body);
    REQUIRE_CONTAINS(answer_string(answer, "detail"), BROKEN[i].advice);
  }
}

TEST(passwords_pattern, a_huge_one_is_refused) {
  const char *huge[] = {"a{65536}",
                        "(a{1000}){1000}",
                        "a{10001}",
                        scratch_repeat("a?", "", 2000),
                        scratch_repeat("(", "", 5000),
                        scratch_repeat("(?=a)", "", 65)};
  for (size_t i = 0; i < COUNT_OF(huge); i++)
    REQUIRE_PROBLEM(answer_post(COUNT, "{\"pattern\":\"%s\"}", huge[i]), 422, "limit_exceeded",
                    "/pattern");
  Answer answer = answer_post(COUNT, "{\"pattern\":\"((){60000}){60000}(a?){10000}\"}");
  ck_assert_str_eq(answer_string(answer, "count"), "10000");
}

TEST(passwords_pattern, length_needs_a_max_only_where_no_code_is_the_longest) {
  static const char *const BOUNDED[][2] = {
      {"\"pattern\":\"(?=.{2,3}$)a*\"", "2"},
      {"\"pattern\":\"(?!.{4})a+\"", "3"},
      {"\"pattern\":\"(?!.*b)(a*b|c)\"", "1"},
      {"\"pattern\":\"a[^ -~]*\"", "1"},
      {"\"pattern\":\"a{1,5}\",\"length\":{\"min\":4}", "2"},
      {"\"pattern\":\"a{2}\",\"length\":3", "0"},
      {"\"pattern\":\"\"", "0"},
      {"\"passwordrules\":\"allowed: [a]; max-consecutive: 3\"", "3"},
  };
  for (size_t i = 0; i < COUNT_OF(BOUNDED); i++)
    ck_assert_str_eq(answer_string(answer_post(COUNT, "{%s}", BOUNDED[i][0]), "total"),
                     BOUNDED[i][1]);
  REQUIRE_PROBLEM(answer_post(COUNT, "{\"pattern\":\"(?=.*a)(ab{70})*\"}"), 422, "missing_field",
                  "/length");
  REQUIRE_PROBLEM(answer_post(COUNT, "{\"pattern\":\"a+\",\"length\":{\"min\":2}}"), 422,
                  "missing_field", "/length/max");
}

TEST(passwords_pattern, check_reports_the_pattern_and_then_the_length) {
  Answer answer =
      answer_post(CHECK, "{\"pattern\":\"a*\",\"length\":{\"min\":2},\"exclude\":[\"ab\"],"
                         "\"codes\":[\"aaa\",\"b\",\"a\",\"\",\"a\xc3\xa9\"]}");
  ck_assert(answer_bool(answer, "results/0/valid") && answer_warns(answer, "outside_domain"));
  ck_assert_str_eq(answer_string(answer, "results/1/failed/0/detail"),
                   "The code must match the pattern \"a*\".");
  ck_assert_str_eq(answer_string(answer, "results/1/failed/1/pointer"), "/length");
  ck_assert_str_eq(answer_string(answer, "results/2/failed/0/pointer"), "/length");
  ck_assert_str_eq(answer_string(answer, "results/3/failed/0/pointer"), "/pattern");
  ck_assert_str_eq(answer_string(answer, "results/4/failed/0/pointer"), "/pattern");
}

TEST_LOOP(passwords_pattern, one_that_explodes_cannot_be_counted_but_is_sampled_and_checked, 3) {
  static const char *const PATTERNS[] = {"[ab]*a[ab]{60}", "SALE-(?:[ab]|xyz)*a[ab]{40}b[ab]*",
                                         "(?!.*aaaaaaa)(a|a|b|b)*a[ab]{60}"};
  const char *domain = scratch_format("\"pattern\":\"%s\",\"length\":{\"max\":120}", PATTERNS[_i]);
  REQUIRE_PROBLEM(answer_post(COUNT, "{%s,\"time_limit_ms\":60}", domain), 422, "budget_exceeded",
                  NULL);
  Answer sample = answer_post(SAMPLE, "{%s,\"size\":20,\"seed\":1}", domain);
  ck_assert_uint_eq(answer_length(sample, "codes"), 20);
  Answer check = answer_post(CHECK, "{%s,\"codes\":%s}", domain, answer_print(sample, "codes"));
  for (int i = 0; i < 20; i++) {
    ck_assert(naive_matches(PATTERNS[_i], answer_string(sample, scratch_format("codes/%d", i))));
    ck_assert(answer_bool(check, scratch_format("results/%d/valid", i)));
  }
}

// Codes start with one of ten heads, some of which match in many more ways than others.
TEST_LOOP(passwords_pattern, sampling_is_uniform_over_codes_and_not_over_matches, 2) {
  enum { HEADS = 10, DRAWS = 3000 };
  const double limit = 27.88; // a fair sampler passes it one time in a thousand
  static const char *const TAILS[] = {"[a-z]{9}\"", "-[ab]*a[ab]{30}\",\"length\":70"};
  Answer answer = answer_post(SAMPLE,
                              "{\"pattern\":\"(0?0?0?|[0-4]|[0-1]|\\\\d)x?%s,\"size\":%d,"
                              "\"rules\":[{\"matches\":\"\\\\dx[^x]*\"}],\"seed\":1}",
                              TAILS[_i], DRAWS);
  ck_assert_uint_eq(answer_length(answer, "codes"), DRAWS);
  ck_assert_int_eq(cJSON_IsNull(answer_find(answer, "available")), _i);
  int of_head[HEADS] = {0};
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next)
    of_head[*code->valuestring - '0']++;
  double chi_square = 0;
  for (int head = 0, expected = DRAWS / HEADS; head < HEADS; head++)
    chi_square += (double)(of_head[head] - expected) * (of_head[head] - expected) / expected;
  ck_assert_double_lt(chi_square, limit);
}
