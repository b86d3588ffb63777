// Codes that keep apart, against a comparison of all pairs.
#include "tests/support/answer.h"
#include "tests/support/naive_rules.h"

#include "solvers/base/buffer.h"

#define SAMPLE "/v1/passwords/sample"
#define CHECK "/v1/passwords/check"

typedef struct {
  size_t min_distance, unique_prefix;
  bool prefix_free;
} Apart;

static const char *fields_of(Apart apart) {
  return scratch_format("\"min_distance\":%s,\"unique_prefix\":%s,\"prefix_free\":%s",
                        apart.min_distance ? scratch_format("%zu", apart.min_distance) : "null",
                        apart.unique_prefix ? scratch_format("%zu", apart.unique_prefix) : "null",
                        apart.prefix_free ? "true" : "false");
}

// A bit for each field that the pair breaks, in the order of reporting.
static unsigned clashes(Apart apart, const char *a, const char *b) {
  size_t shorter = MIN(strlen(a), strlen(b));
  size_t distance = 0;
  for (size_t i = 0; i < shorter; i++)
    distance += a[i] != b[i];
  return (strlen(a) == strlen(b) && distance < apart.min_distance ? 1U : 0) |
         (apart.unique_prefix && strncmp(a, b, apart.unique_prefix) == 0 ? 2U : 0) |
         (apart.prefix_free && distance == 0 ? 4U : 0);
}

static unsigned clashes_with_any(Apart apart, const char *code, const char **others, size_t count) {
  unsigned all = 0;
  for (size_t i = 0; i < count; i++)
    all |= clashes(apart, code, others[i]);
  return all;
}

static const char *draw_code(Random *random, const char *head, const char *symbols, int length) {
  char *code = scratch_format("%s%*s", head, length, "");
  for (char *c = code + strlen(head); *c; c++)
    *c = symbols[random_below(random, strlen(symbols))];
  return code;
}

static const char *list_of(const char **codes, size_t count) {
  Buffer list = buffer_growing(test_budget());
  for (size_t i = 0; i < count; i++)
    buffer_printf(&list, "%s\"%s\"", i ? "," : "", codes[i]);
  return scratch_format("[%s]", list.data);
}

TEST_LOOP(passwords_apart, check_agrees_with_all_pairs, 8) {
  enum { CODES = 1500 };
  static const struct {
    const char *head, *symbols;
    int shortest, longest;
    Apart apart;
  } SHAPES[] = {
      {"", "0123456789", 5, 5, {2, 4, false}}, {"XMAS-", "ABCDEFGH", 7, 7, {3, 9, true}},
      {"", "01", 26, 26, {6, 12, false}},      {"", "012", 6, 12, {2, 8, true}},
      {"", "0123456789", 3, 4, {1, 0, true}},  {"", "01", 150, 150, {56, 0, false}},
      {"", "01", 200, 200, {78, 0, false}},    {"", "abcdefghijklmnop", 12, 12, {7, 0, false}},
  };
  static const char *const POINTERS[] = {"/min_distance", "/unique_prefix", "/prefix_free"};
  Random random;
  random_from_seed(&random, scratch_format("apart %d", _i));
  const char *codes[CODES];
  for (size_t i = 0; i < CODES; i++) {
    int length =
        SHAPES[_i].shortest + random_int(&random, SHAPES[_i].longest - SHAPES[_i].shortest + 1);
    codes[i] = draw_code(&random, SHAPES[_i].head, SHAPES[_i].symbols, length);
  }
  size_t at = _i % 2 ? CODES / 3 : 0;
  Answer answer =
      answer_post(CHECK, "{%s,\"exclude\":%s,\"codes\":%s}", fields_of(SHAPES[_i].apart),
                  list_of(codes, at), list_of(codes + at, CODES - at));
  size_t clashing = 0;
  ck_assert_uint_eq(answer_length(answer, "results"), CODES - at);
  for (const cJSON *result = answer_find(answer, "results")->child; result; result = result->next) {
    unsigned wanted = clashes_with_any(SHAPES[_i].apart, codes[at], codes, at);
    unsigned found = 0;
    for (const cJSON *failure = cJSON_GetObjectItem(result, "failed")->child; failure;
         failure = failure->next)
      for (unsigned i = 0; i < COUNT_OF(POINTERS); i++)
        if (strcmp(failure->child->valuestring, POINTERS[i]) == 0 && 1U << i > found)
          found |= 1U << i;
    REQUIRE(found == wanted, "code %zu, %s, clashes in %u and not %u", at, codes[at], wanted,
            found);
    clashing += wanted & 1;
    at++;
  }
  ck_assert(clashing > 10 && clashing < CODES - 300);
}

static bool any_left(Apart apart, char *code, int length, Bounds lengths, const char **held,
                     size_t count) {
  code[length] = '\0';
  if (length >= lengths.min && !strstr(code, "22") && !clashes_with_any(apart, code, held, count))
    return true;
  for (char symbol = '0'; length < lengths.max && symbol <= '2'; symbol++) {
    code[length] = symbol;
    if (any_left(apart, code, length + 1, lengths, held, count))
      return true;
  }
  return false;
}

// Codes are drawn one at a time, each beside those before it.
TEST(passwords_apart, a_sample_keeps_apart_and_is_refused_only_when_none_is_left) {
  Random random;
  random_from_seed(&random, "placing");
  int refusals = 0;
  for (int round = 0; round < 150; round++) {
    BudgetMark mark = budget_mark(test_budget());
    Bounds lengths = {1 + random_int(&random, 9), 9};
    Apart apart = {(size_t)random_int(&random, 10), (size_t)random_int(&random, 4), round % 2};
    apart.unique_prefix += apart.min_distance < 5 && !apart.unique_prefix;
    const char *held[400];
    size_t count = (size_t)random_int(&random, 12);
    for (size_t i = 0; i < count; i++)
      held[i] = draw_code(&random, "", "0120120x", 1 + random_int(&random, 10));
    for (bool left = true; left && count < 30;) {
      Answer answer =
          answer_post(SAMPLE,
                      "{\"alphabet\":\"012\",\"length\":{\"min\":%d,\"max\":9},%s,\"seed\":1,"
                      "\"rules\":[{\"not\":{\"contains\":[\"22\"]}}],\"exclude\":%s}",
                      (int)lengths.min, fields_of(apart), list_of(held, count));
      left = answer.status == 200;
      if (left) {
        held[count] = answer_string(answer, "codes/0");
        REQUIRE(!clashes_with_any(apart, held[count], held, count) && !strstr(held[count], "22"),
                "round %d drew %s", round, held[count]);
        count++;
      } else {
        REQUIRE_PROBLEM(answer, 422, "unsatisfiable", NULL);
        REQUIRE(!any_left(apart, (char[10]){0}, 0, lengths, held, count), "round %d gave up",
                round);
        refusals++;
      }
    }
    budget_rewind(test_budget(), mark);
  }
  ck_assert_int_gt(refusals, 100);
}

TEST_LOOP(passwords_apart, a_crowded_batch_keeps_apart, 4) {
  static const struct {
    const char *domain;
    Apart apart;
    size_t size;
  } BATCHES[] = {
      {"\"length\":5", {3, 0, false}, 380},
      {"\"length\":40", {0, 3, false}, 1000},
      {"\"length\":12", {12, 0, false}, 10},
      {"\"pattern\":\"A\\\\d{30}|[B-Z]\"", {0, 1, true}, 26},
  };
  Answer answer = answer_post(SAMPLE, "{%s,%s,\"size\":%zu,\"seed\":1}", BATCHES[_i].domain,
                              fields_of(BATCHES[_i].apart), BATCHES[_i].size);
  ck_assert_uint_eq(answer_length(answer, "codes"), BATCHES[_i].size);
  for (const cJSON *code = answer_find(answer, "codes")->child; code; code = code->next)
    for (const cJSON *later = code->next; later; later = later->next)
      REQUIRE(!clashes(BATCHES[_i].apart, code->valuestring, later->valuestring), "%s and %s",
              code->valuestring, later->valuestring);
}

TEST(passwords_apart, a_refusal_says_how_many_were_placed) {
  static const char *const REFUSED[][2] = {
      {"\"length\":40,\"unique_prefix\":2,\"size\":101", "placed 100 codes"},
      {"\"length\":30,\"min_distance\":31,\"size\":2", "placed 1 code,"},
      {"\"length\":2,\"min_distance\":2,\"size\":500", "placed 10 codes"},
      {"\"length\":20,\"prefix_free\":true,\"exclude\":[\"\"]", "placed 0 codes"},
  };
  for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
    Answer answer = answer_post(SAMPLE, "{%s}", REFUSED[i][0]);
    REQUIRE_PROBLEM(answer, 422, "unsatisfiable", NULL);
    REQUIRE_CONTAINS(answer_string(answer, "detail"), REFUSED[i][1]);
  }
  REQUIRE_PROBLEM(
      answer_post(SAMPLE,
                  "{\"length\":14,\"min_distance\":10,\"size\":9000,\"time_limit_ms\":200}"),
      422, "budget_exceeded", NULL);
}

// The first few codes are compared one by one, and later ones looked up.
TEST(passwords_apart, short_codes_clash_alike_early_and_late) {
  static const char *POOL[] = {"1", "12", "13", "123", "124", "1234", "2", "223"};
  Apart apart = {2, 2, true};
  for (size_t i = 0; i < COUNT_OF(POOL); i++)
    for (size_t j = 0; j < COUNT_OF(POOL); j++)
      for (size_t early = 0; early <= 6; early += 6) {
        const char *codes[7] = {"xxxxx", "xxxxx", "xxxxx", "xxxxx", "xxxxx", "xxxxx"};
        codes[early] = POOL[j];
        Answer answer = answer_post(CHECK, "{%s,\"exclude\":%s,\"codes\":%s}", fields_of(apart),
                                    list_of(&POOL[i], 1), list_of(codes, early + 1));
        ck_assert_uint_eq(answer_length(answer, scratch_format("results/%zu/failed", early)),
                          (size_t)count_bits(clashes(apart, POOL[i], POOL[j])) + (i == j));
      }
}

TEST(passwords_apart, entries_outside_the_domain_count_but_available_does_not_change) {
  Answer answer = answer_post(SAMPLE, "{\"alphabet\":\"01\",\"length\":3,\"min_distance\":3,"
                                      "\"exclude\":[\"0\xc3\xa9"
                                      "0\",\"x0x\"]}");
  ck_assert_str_eq(answer_print(answer, "codes"), "[\"111\"]");
  ck_assert_str_eq(answer_string(answer, "available"), "8");
}

// Twelve codes are allowed: found by drawing, by trying all, and in a narrowed table.
TEST_LOOP(passwords_apart, each_code_is_uniform_among_those_allowed, 3) {
  enum { ALLOWED = 12, DRAWS = 600 };
  const double limit = 31.26; // a fair sampler passes it one time in a thousand
  static const char *const POLICIES[] = {
      "\"pattern\":\"A[a-z]|B[a-k]|Cl\",\"unique_prefix\":1",
      "\"pattern\":\"A[a-y]{2}[0-5]|B[a-k]|Cl\",\"unique_prefix\":1,\"min_distance\":1",
      "\"pattern\":\"A\\\\d{20}|B[a-k]|Cl\",\"prefix_free\":true",
  };
  int of_code[ALLOWED] = {0};
  for (int seed = 0; seed < DRAWS; seed++) {
    Answer answer = answer_post(SAMPLE, "{%s,\"exclude\":[\"A\"],\"seed\":%d}", POLICIES[_i], seed);
    of_code[answer_string(answer, "codes/0")[1] - 'a']++;
  }
  double chi_square = 0;
  for (int code = 0, expected = DRAWS / ALLOWED; code < ALLOWED; code++)
    chi_square += (double)(of_code[code] - expected) * (of_code[code] - expected) / expected;
  ck_assert_double_lt(chi_square, limit);
}
