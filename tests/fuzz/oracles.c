#include "tests/fuzz/oracles.h"

#include <stdlib.h>

#include "solvers/base/text.h"

#define PIN_SOLVE "/v1/pin/solve"

typedef struct {
  const Probe *probe;
  const cJSON *request; // NULL unless the body is JSON and holds every field
  const cJSON *reply;   // of a 200
} Exchange;

static const cJSON *at(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static void put(cJSON *object, const char *key, const cJSON *value) {
  if (value)
    cJSON_AddItemToObject(object, key, cJSON_Duplicate(value, true));
}

static cJSON *object_of(const char *key, const cJSON *value) {
  cJSON *object = probe_keep(cJSON_CreateObject());
  put(object, key, value);
  return object;
}

static cJSON *domain_of(const cJSON *request) {
  cJSON *domain = object_of("alphabet", at(request, "alphabet"));
  put(domain, "length", at(request, "length"));
  put(domain, "range", at(request, "range"));
  put(domain, "pattern", at(request, "pattern"));
  put(domain, "passwordrules", at(request, "passwordrules"));
  put(domain, "rules", at(request, "rules"));
  return domain;
}

static void expect_equal(const cJSON *a, const cJSON *b, const char *what) {
  if (a == b || cJSON_Compare(a, b, true))
    return;
  char *first = cJSON_PrintUnformatted(a);
  char *second = cJSON_PrintUnformatted(b);
  probe_expect(false, "%s: %.1500s against %.1500s", what, first ? first : "nothing",
               second ? second : "nothing");
  cJSON_free(first);
  cJSON_free(second);
}

// A second reply that the budget cut short proves nothing. A refusal is shown whole.
static void expect_field(const cJSON *second, const char *key, const cJSON *wanted) {
  if (second)
    expect_equal(wanted, at(second, "status") ? second : at(second, key), key);
}

static void kernels_agree(const Exchange *first) {
  Probe probe = *first->probe;
  for (probe.isa = ISA_SCALAR; probe.isa < first->probe->isa; probe.isa++) {
    const cJSON *reply = probe_ask(&probe);
    if (reply && !cJSON_IsFalse(at(reply, "complete")) &&
        !cJSON_IsFalse(at(first->reply, "complete")))
      expect_equal(first->reply, reply, ISA_NAMES[probe.isa]);
  }
}

static void puzzle_posts_back(const Exchange *first) {
  static const char *const METHODS[] = {"auto", "brute_force", "guess_enumeration"};
  const cJSON *solutions = at(first->reply, "solutions");
  for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
    cJSON *body = probe_keep(cJSON_Duplicate(at(first->reply, "puzzle"), true));
    cJSON_AddStringToObject(body, "method", METHODS[i]);
    cJSON_AddNumberToObject(body, "limit", cJSON_GetArraySize(solutions));
    const cJSON *reply = probe_post(PIN_SOLVE, body);
    expect_field(reply, "count", at(first->reply, "count"));
    expect_field(reply, "puzzle", at(first->reply, "puzzle"));
    if (solutions)
      expect_field(reply, "solutions", solutions);
  }
}

static void expect_only_answer(const cJSON *made) {
  cJSON *only = probe_keep(cJSON_CreateArray());
  cJSON_AddItemToArray(only, cJSON_Duplicate(at(made, "secret"), true));
  const cJSON *puzzle = at(made, "puzzle");
  expect_field(probe_post(PIN_SOLVE, puzzle), "solutions", only);
  cJSON *sheet = object_of("text", at(made, "text"));
  put(sheet, "rules", at(puzzle, "rules"));
  expect_field(probe_post(PIN_SOLVE, sheet), "solutions", only);
}

static void secret_is_the_only_answer(const Exchange *first) {
  const cJSON *set = at(first->reply, "puzzles");
  if (!set)
    expect_only_answer(first->reply);
  const cJSON *made = NULL;
  cJSON_ArrayForEach (made, set)
    expect_only_answer(made);
}

static void expect_total(const cJSON *list, const char *key, double wanted) {
  double total = 0;
  const cJSON *item = NULL;
  cJSON_ArrayForEach (item, list)
    total += cJSON_GetNumberValue(at(item, key));
  probe_expect(total == wanted, "the %ss come to %.0f and not %.0f", key, total, wanted);
}

static void partitions_hold_all(const Exchange *first) {
  const char *remaining = cJSON_GetStringValue(at(first->reply, "remaining"));
  const cJSON *partitions = at(first->reply, "partitions");
  if (remaining && cJSON_IsArray(partitions))
    expect_total(partitions, "size", strtod(remaining, NULL));
}

static void score_is_symmetric(const Exchange *first) {
  if (!cJSON_IsString(at(first->request, "guess")))
    return;
  cJSON *swapped = probe_keep(cJSON_Duplicate(first->request, true));
  cJSON_DeleteItemFromObjectCaseSensitive(swapped, "secret");
  cJSON_DeleteItemFromObjectCaseSensitive(swapped, "guess");
  put(swapped, "secret", at(first->request, "guess"));
  put(swapped, "guess", at(first->request, "secret"));
  const cJSON *reply = probe_post(first->probe->path, swapped);
  const char *refusal = cJSON_GetStringValue(at(reply, "message"));
  if (refusal && strcmp(refusal, "secret.not_a_word") == 0)
    return; // only the secret must be in the list
  expect_field(reply, "exact", at(first->reply, "exact"));
  expect_field(reply, "misplaced", at(first->reply, "misplaced"));
}

static void part1_is_a_count(const Exchange *first) {
  if (!cJSON_IsObject(at(first->request, "range")))
    return;
  cJSON *body = object_of("range", at(first->request, "range"));
  cJSON_AddRawToObject(body, "rules", "[{\"order\": \"non_decreasing\"}, {\"run\": {\"min\": 2}}]");
  expect_field(probe_post("/v1/passwords/count", body), "count", at(first->reply, "part1"));
}

static void codes_pass_check(const Exchange *first) {
  if (!first->request || !cJSON_GetArraySize(at(first->reply, "codes")))
    return;
  cJSON *body = domain_of(first->request);
  put(body, "codes", at(first->reply, "codes"));
  static const char *const OF_A_BATCH[] = {"exclude", "min_distance", "unique_prefix",
                                           "prefix_free"};
  for (size_t i = 0; i < COUNT_OF(OF_A_BATCH); i++)
    put(body, OF_A_BATCH[i], at(first->request, OF_A_BATCH[i]));
  const cJSON *reply = probe_post("/v1/passwords/check", body);
  expect_field(reply, "status", NULL);
  const cJSON *result = NULL;
  cJSON_ArrayForEach (result, at(reply, "results"))
    expect_equal(at(result, "failed"), probe_keep(cJSON_CreateArray()), "a code fails its check");
}

static void list_agrees(const Exchange *first) {
  if (!first->request)
    return;
  Exchange listing = *first;
  listing.reply = probe_post("/v1/passwords/list", domain_of(first->request));
  expect_field(listing.reply, "count", at(first->reply, "count"));
  codes_pass_check(&listing);
}

static void rank_finds_the_code(const Exchange *first) {
  if (!first->request)
    return;
  cJSON *body = domain_of(first->request);
  put(body, "offset", at(first->reply, "rank"));
  cJSON_AddNumberToObject(body, "limit", 1);
  const cJSON *reply = probe_post("/v1/passwords/list", body);
  bool found =
      cJSON_Compare(cJSON_GetArrayItem(at(reply, "codes"), 0), at(first->request, "code"), true);
  probe_expect(!reply || found == (bool)cJSON_IsTrue(at(first->reply, "valid")),
               "list and rank differ");
}

static void neighbours_pass_check(const Exchange *first) {
  Exchange listing = *first;
  cJSON *reply = probe_keep(cJSON_CreateObject());
  cJSON *codes = cJSON_AddArrayToObject(reply, "codes");
  const cJSON *result = NULL;
  cJSON_ArrayForEach (result, at(first->reply, "results"))
    cJSON_AddItemToArray(codes, cJSON_Duplicate(at(result, "code"), false));
  listing.reply = reply;
  codes_pass_check(&listing);
}

static void codes_come_back(const Exchange *first) {
  if (!first->request)
    return;
  cJSON *body = domain_of(first->request);
  put(body, "key", at(first->request, "key"));
  put(body, "tweak", at(first->request, "tweak"));
  put(body, "codes", at(first->reply, "codes"));
  const cJSON *results = at(probe_post("/v1/passwords/identify", body), "results");
  uint64_t before = 0;
  for (const cJSON *result = results ? results->child : NULL; result; result = result->next) {
    const char *digits = cJSON_GetStringValue(at(result, "serial"));
    uint64_t serial = 0; // it may wrap
    for (const char *c = digits; c && *c; c++)
      serial = 10 * serial + (uint64_t)(*c - '0');
    probe_expect(digits && (result == results->child || serial == before + 1),
                 "an issued code has lost its serial");
    before = serial;
  }
}

static void serial_issues_the_code(const Exchange *first) {
  const cJSON *result = cJSON_GetArrayItem(at(first->reply, "results"), 0);
  if (!first->request || !cJSON_IsString(at(result, "serial")))
    return;
  cJSON *body = domain_of(first->request);
  put(body, "key", at(first->request, "key"));
  put(body, "tweak", at(first->request, "tweak"));
  put(body, "from", at(result, "serial"));
  const cJSON *reply = probe_post("/v1/passwords/issue", body);
  const cJSON *judged = at(result, "normalized") ? at(result, "normalized") : at(result, "code");
  if (reply)
    expect_equal(cJSON_GetArrayItem(at(reply, "codes"), 0), judged, "the serial's code");
}

static void pile_solves_cleanly(const Exchange *first) {
  const cJSON *reply =
      probe_post("/v1/scratchcards/solve", object_of("text", at(first->reply, "text")));
  expect_field(reply, "part1", at(first->reply, "part1"));
  expect_field(reply, "part2", at(first->reply, "part2"));
  expect_field(reply, "warnings", probe_keep(cJSON_CreateArray()));
}

static const struct {
  const char *path;
  void (*check)(const Exchange *first);
} ORACLES[] = {
    {PIN_SOLVE, puzzle_posts_back},
    {"/v1/pin/explain", puzzle_posts_back},
    {"/v1/pin/generate", secret_is_the_only_answer},
    {"/v1/pin/score", score_is_symmetric},
    {"/v1/pin/hint", partitions_hold_all},
    {"/v1/pin/hint", kernels_agree},
    {"/v1/pin/review", kernels_agree},
    {"/v1/pin/strategy", kernels_agree},
    {"/v1/passwords/solve", part1_is_a_count},
    {"/v1/passwords/count", list_agrees},
    {"/v1/passwords/list", codes_pass_check},
    {"/v1/passwords/sample", codes_pass_check},
    {"/v1/passwords/rank", rank_finds_the_code},
    {"/v1/passwords/near", neighbours_pass_check},
    {"/v1/passwords/issue", codes_pass_check},
    {"/v1/passwords/issue", codes_come_back},
    {"/v1/passwords/identify", serial_issues_the_code},
    {"/v1/scratchcards/solve", kernels_agree},
    {"/v1/scratchcards/generate", pile_solves_cleanly},
};

void oracles_consult(const Probe *probe) {
  Exchange first = {.probe = probe, .reply = probe_ask(probe)};
  if (!first.reply || at(first.reply, "status"))
    return;
  if (!probe->query_count && probe->body.data[0] == '{')
    first.request = probe_keep(cJSON_ParseWithLength(probe->body.data, probe->body.size));
  for (size_t i = 0; i < COUNT_OF(ORACLES); i++)
    if (strcmp(ORACLES[i].path, probe->path) == 0)
      ORACLES[i].check(&first);
}
