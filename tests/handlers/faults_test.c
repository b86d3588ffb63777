// Fails each request at one point after another: a reservation, a poll of the budget or a malloc.
// Where there are too many points, an even spread is tried; FAULT_POINTS=N multiplies its size.
#include <errno.h>
#include <stdlib.h>

#include "server/library/pinsmith.h"
#include "tests/support/answer.h"

#define LOCK "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n"
#define KEY "'key': '000102030405060708090a0b0c0d0e0f'"
#define RULES "'rules': [{'max_run': 2}, {'any': [{'sum': 9}, {'not': {'contains': ['12', '3']}}]}]"

// JSON is written with ' for ". Costly requests get few points.
static const struct {
  const char *path;
  size_t points;
  const char *body;
} REQUESTS[] = {
    {"pin/solve", 200, "\xef\xbb\xbfOpen the lock\r\n" LOCK},
    {"pin/solve", 100, "5726 7358 1191 7628 4882 9307"},
    {"pin/solve", 60, "{'guesses': [123, 145], 'method': 'brute_force'}"},
    {"pin/solve", 60, "{'guesses': [123, 145], 'method': 'guess_enumeration'}"},
    {"pin/solve", 100, LOCK "042 0 0"},
    {"pin/solve", 100, "{'clues': [{'guess': '11', 'exact': 2}], 'distinct': true}"},
    {"pin/solve", 60, "{'clues': [{'guess': '123', 'marks': 'Y-G'}], " RULES "}"},
    {"pin/solve", 30, "{'clues': [{'guess': '012345678901234567890123', 'exact': 1}], 'limit': 0}"},
    {"pin/solve", 20,
     "9034211 ;2 correct\n7079422 ;0 correct\n3945833 ;2 correct\n3410944 ;1 correct\n"
     "5154555 ;2 correct\n1253166 ;1 correct\n3954217 ;6 correct\n"},
    {"pin/solve", 20, "12345678 2 6\n21436587 0 8\n13572468 4 4\n12572463 3 4\n12345687 2 6"},
    {"pin/generate", 30, "{'seed': 1}"},
    {"pin/generate", 30, "{'seed': 2, 'style': 'lock', 'length': 3, 'difficulty': 'medium'}"},
    {"pin/generate", 20, "{'seed': 3, 'style': 'exact', 'length': 3, 'clue_count': 7, " RULES "}"},
    {"pin/generate", 100, "{'seed': 4, 'length': 2, 'rules': [{'sum': 99}]}"},
    {"pin/explain", 100, LOCK},
    {"pin/sheet", 3, "{\"legend\":{\"R\":\"a,b\"},\"rules\":[{\"not\":{\"contains\":[\"R\"]}}]}"},
    {"pin/explain", 30, "5726 7358 1191 7628 4882 9307"},
    {"pin/explain", 60, LOCK "042 0 0"},
    {"pin/check", 60, "{'words': ['cat', 'cot', 'dog'], 'answer': 'CUT'}"},
    {"pin/score", 100, "{'secret': 'abbey', 'guess': 'kebab'}"},
    {"pin/score", 100, "{'secret': 'abbey', 'gues': 'kebab'}"},
    {"pin/hint", 60, "{'clues': [{'guess': '123', 'exact': 1}], 'strategy': 'entropy'}"},
    {"pin/hint", 30, "{'length': 3, 'feedback_type': 'marks', " RULES "}"},
    {"pin/hint", 10, "{'length': 4}"},
    {"pin/hint", 100, "{'clues': [{'guess': '12', 'exact': 2}, {'guess': '13', 'exact': 0}]}"},
    {"pin/review", 60, "{'words': ['cat', 'cot', 'dog'], 'text': 'DOG -G-\\nCOT GGG'}"},
    {"pin/strategy", 60, "{'length': 3, 'alphabet': '1234', 'tree': true}"},
    {"pin/strategy", 30, "{'length': 3, 'alphabet': '123', 'feedback_type': 'marks', " RULES "}"},
    {"pin/strategy", 60, "{'length': 3, 'alphabet': '1234567', 'strategy': 'optimal'}"},
    {"passwords/solve", 100, "Your puzzle input is 172,930 to 683,082."},
    {"passwords/solve", 100, "{'range': {'max': '123456789012345678901234567890123456789'}}"},
    {"passwords/count", 60, "{'length': {'max': 24}, " RULES "}"},
    {"passwords/count", 60, "{'length': 22, 'rules': [{'max_repeats': 3}]}"},
    {"passwords/list", 60, "{'length': 24, 'offset': '100000000000000000000', " RULES "}"},
    {"passwords/rank", 60, "{'range': {'min': 17, 'max': 54321}, 'code': '4455', " RULES "}"},
    {"passwords/issue", 60, "{'length': 4, 'size': 300, " KEY ", " RULES "}"},
    {"passwords/issue", 60, "{'length': 50, 'size': 2, 'from': 7, " KEY "}"},
    {"passwords/identify", 60, "{'length': 6, 'codes': ['123456', '?'], 'issued': 9, " KEY "}"},
    {"passwords/sample", 60, "{'length': 4, 'size': 300, 'exclude': ['1', '4455'], 'seed': 1}"},
    {"passwords/sample", 60, "{'length': 1, 'size': 8, 'seed': 1, " RULES "}"},
    {"passwords/sample", 30, "{'length': 24, 'size': 3, 'seed': 1, " RULES "}"},
    {"passwords/sample", 2,
     "{'length': 12, 'size': 9, 'seed': 1, 'rules': [{'not': {'multiple_of': 100000007}}]}"},
    {"passwords/count", 100, "{'pattern': '(?!.*00)[0-9]{2,4}|x+', 'length': {'max': 5}}"},
    {"passwords/count", 60,
     "{'length': 4, 'rules': [{'date': ['DDMM']}, {'check_digit': 'damm'}]}"},
    {"passwords/sample", 60, "{'passwordrules': 'required: digit; maxlength: 1', 'seed': 1}"},
    {"passwords/sample", 60, "{'length': 3, 'size': 70, 'min_distance': 2, 'seed': 1}"},
    {"passwords/sample", 60,
     "{'length': 9, 'size': 1, 'min_distance': 9, 'prefix_free': true, "
     "'alphabet': '012', 'exclude': ['000000000', '111111111'], 'unique_prefix': 2, 'seed': 1}"},
    {"passwords/near", 60,
     "{'length': {'max': 5}, 'code': '4455', 'distance': 2, 'limit': 9, " RULES "}"},
    {"passwords/count", 60, "{'length': {'max': 4}, 'breakdown': true, " RULES "}"},
    {"passwords/check", 60, "{'pattern': 'A-[01]+', 'codes': ['aol', 'b'], 'normalize': true}"},
    {"passwords/count", 60,
     "{'pattern': 'O[01]{3}', 'rules': [{'check_digit': 'luhn', 'over': '10'}, {'matches': "
     "'o.*'}]}"},
    {"passwords/check", 100, "{'pattern': 'a+', 'codes': ['a', 'ab'], 'prefix_free': true}"},
    {"passwords/check", 200,
     "{'length': 3, 'codes': ['333', '405', 'x'], 'exclude': ['405'], " RULES "}"},
    {"scratchcards/solve", 200, "Cards\nCard 1: 1 2 | 2 2\nCard 3: 4 | 4"},
    {"scratchcards/solve", 200, "Card 1: 11 12 | 12 13\nCard 2: 14 15 | 16 17\n"},
    {"scratchcards/solve", 200,
     "{'details': true, 'cards': [{'winning': [1], 'numbers': [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,"
     "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,"
     "1,1,1]}, {'winning': [2], 'numbers': []}]}"},
    {"scratchcards/generate", 60, "{'seed': 1, 'card_count': 20}"},
    {"info", 100, ""},
};

typedef enum { FAULT_RESERVE, FAULT_POLL, FAULT_MALLOC, FAULT_KINDS } FaultKind;

// Only one point fails, so a failure that the code forgets shows as a wrong answer.
static struct {
  FaultKind kind;
  size_t passed, failing; // points; `failing` counts from 1, and is 0 for none
  size_t held;
  Status reason; // that a failing poll gives
} fault;

static bool strikes(FaultKind kind) {
  return kind == fault.kind && ++fault.passed == fault.failing;
}

static bool reserve(void *context, size_t bytes) {
  (void)context;
  if (strikes(FAULT_RESERVE))
    return false;
  fault.held += bytes;
  return true;
}

static void unreserve(void *context, size_t bytes) {
  (void)context;
  fault.held -= bytes;
}

static Status poll_budget(void *context, uint64_t now_ns) {
  (void)context;
  (void)now_ns;
  return strikes(FAULT_POLL) ? fault.reason : STATUS_OK;
}

// The linker's --wrap sends the project's own calls here.
#define WRAP(name, parameters, arguments)                          \
  void *__real_##name parameters;                                  \
  void *__wrap_##name parameters;                                  \
  void *__wrap_##name parameters {                                 \
    return strikes(FAULT_MALLOC) ? NULL : __real_##name arguments; \
  }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *memory, size_t size), (memory, size))

static Answer post_failing(const Service *service, Request request, FaultKind kind, size_t point) {
  request.hooks = (BudgetHooks){.reserve = reserve,
                                .unreserve = unreserve,
                                .poll = poll_budget,
                                .poll_interval = kind == FAULT_POLL};
  fault.kind = kind;
  fault.passed = 0;
  fault.failing = point;
  Reply reply = answer_reply(service, request);
  fault.kind = FAULT_KINDS;
  REQUIRE(!fault.held, "%zu bytes were not given back after point %zu", fault.held, point);
  Answer answer = answer_of(reply.status, reply.content_type, reply.body);
  reply_free(&reply);
  return answer;
}

static bool has_item(const cJSON *list, const cJSON *wanted) {
  const cJSON *item = list->child;
  while (item && !cJSON_Compare(item, wanted, true))
    item = item->next;
  return item;
}

static bool is_warning(const cJSON *item, const char *code) {
  const char *own = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(item, "code"));
  return own && !strcmp(own, code);
}

// Is each field of a partial answer true, or else null?
static bool is_part_of(Answer partial, Answer whole) {
  bool complete = answer_bool(partial, "complete");
  bool unfinished = cJSON_IsNull(answer_find(partial, "conflict_rules"));
  if (unfinished != answer_warns(partial, "diagnosis_unfinished"))
    return false;
  for (const cJSON *field = partial.json->child; field; field = field->next) {
    const char *key = field->string;
    const cJSON *truth = answer_find(whole, key);
    if (!strcmp(key, "warnings") || (!complete && strstr("solutions turns", key))) {
      for (const cJSON *item = field->child; item; item = item->next)
        if (!has_item(truth, item) && !(unfinished && is_warning(item, "diagnosis_unfinished")))
          return false;
    } else if (!complete && !strcmp(key, "truncated")) {
      if (!cJSON_IsTrue(field))
        return false;
    } else if (!cJSON_Compare(field, truth, true)) {
      bool unknown =
          cJSON_IsNull(field) && (!complete || strstr("conflict conflict_rules fixes", key));
      if (!unknown && (complete || !strstr("complete method examined", key)))
        return false;
    }
  }
  return true;
}

// A hint that was cut short may name any guess, but what it says of that guess must be true.
static bool is_true_in_part(const Request *request, Answer partial, Answer whole) {
  const cJSON *guess = answer_find(partial, "guess");
  if (!answer_find(whole, "complete"))
    return false;
  if (answer_find(partial, "lower_bound") && !answer_bool(partial, "complete"))
    return bounds_hold(
        (Bounds){answer_integer(partial, "lower_bound"), answer_integer(partial, "total_guesses")},
        answer_integer(whole, "total_guesses"));
  if (!guess || answer_bool(partial, "complete"))
    return is_part_of(partial, whole);
  if (cJSON_IsNull(guess))
    return !answer_bool(partial, "possible") && cJSON_IsNull(answer_find(partial, "partitions"));
  return is_part_of(partial, answer_post(request->route->path,
                                         "{\"guess_rules\": [{\"one_of\": [\"%s\"]}], %s",
                                         guess->valuestring, request->body.data + 1));
}

static void try_points(const Service *service, const Request *request, FaultKind kind,
                       size_t most) {
  Answer whole = post_failing(service, *request, kind, 0);
  size_t total = fault.passed;
  size_t tries = MIN(total, most);
  REQUIRE(total && (whole.status == 200 || answer_is_problem(whole, 422, "unsatisfiable", NULL) ||
                    answer_is_problem(whole, 422, "unknown_field", "/gues")),
          "without a fault: %s", whole.body);
  for (size_t i = 1; i <= tries; i++) {
    BudgetMark mark = budget_mark(test_budget());
    size_t point = i * total / tries;
    fault.reason = i % 5 ? STATUS_OUT_OF_TIME : i % 2 ? STATUS_CANCELLED : STATUS_OUT_OF_MEMORY;
    Answer answer = post_failing(service, *request, kind, point);
    bool refused = kind == FAULT_POLL ? answer_is_problem(answer, 422, "budget_exceeded", NULL)
                                      : answer_is_problem(answer, 503, "overloaded", NULL);
    REQUIRE(refused || !strcmp(answer.body, whole.body) ||
                (answer.status == 200 && answer.json && is_true_in_part(request, answer, whole)),
            "fault %d at point %zu of %zu in %s gave %.1200s\nand not %.1200s", kind, point, total,
            request->body.data, answer.body, whole.body);
    budget_rewind(test_budget(), mark);
  }
}

static Request request_at(int index) {
  char *body = scratch_format("%s", REQUESTS[index].body);
  for (char *quote = strchr(body, '\''); quote; quote = strchr(quote, '\''))
    *quote = '"';
  return answer_request(scratch_format("/v1/%s", REQUESTS[index].path), text_of(body));
}

TEST_LOOP(faults, a_fault_at_any_point_gives_a_refusal_or_the_truth, COUNT_OF(REQUESTS)) {
  Request request = request_at(_i);
  const char *factor = getenv("FAULT_POINTS");
  size_t most = REQUESTS[_i].points * (factor ? strtoul(factor, NULL, 10) : 1);
  Limits limits = limits_default();
  Service *service = service_create(&limits, isa_best());
  for (FaultKind kind = 0; kind < FAULT_KINDS; kind++)
    try_points(service, &request, kind, most);
  service_destroy(service);
}

static void *allocate_for_cjson(size_t size) {
  void *memory = malloc(size);
  errno = memory ? errno : ENOMEM;
  return memory;
}

// From opening to the reply. No status means that it did not open.
static Answer call_library(const Request *request, size_t point) {
  fault.kind = FAULT_MALLOC;
  fault.passed = 0;
  fault.failing = point;
  pinsmith *engine = pinsmith_open("{\"time_limit_ms\": 600000}");
  pinsmith_reply *reply =
      engine ? pinsmith_call(engine, request->route->path, request->body.data, request->body.size)
             : NULL;
  fault.kind = FAULT_KINDS;
  Answer answer =
      reply ? answer_of((unsigned)reply->status, reply->content_type, text_of(reply->body))
            : (Answer){0};
  pinsmith_reply_free(reply);
  pinsmith_close(engine);
  return answer;
}

// Of a costly request, only as many from the start as the test above spreads over all of it.
TEST_LOOP(faults, the_library_outlives_each_allocation_failing, COUNT_OF(REQUESTS)) {
  Request request = request_at(_i);
  cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, free});
  Answer whole = call_library(&request, 0);
  REQUIRE(whole.body, "no reply to %s", request.body.data);
  size_t points = REQUESTS[_i].points;
  size_t total = points < 60 ? MIN(fault.passed, points) : fault.passed;
  for (size_t point = 1; point <= total; point++) {
    BudgetMark mark = budget_mark(test_budget());
    Answer answer = call_library(&request, point);
    REQUIRE(!answer.status || answer_is_problem(answer, 503, "overloaded", NULL) ||
                !strcmp(answer.body, whole.body) ||
                (answer.status == 200 && is_true_in_part(&request, answer, whole)),
            "allocation %zu in %s gave %.1200s", point, request.body.data, answer.body);
    budget_rewind(test_budget(), mark);
  }
  cJSON_InitHooks(NULL);
}

// Listing half a million partitions once took a hint far past its time limit.
TEST(faults, a_hint_out_of_time_leaves_very_many_partitions_unlisted) {
  Limits limits = limits_default();
  Service *service = service_create(&limits, isa_best());
  Request request = answer_request(
      "/v1/pin/hint",
      LITERAL("{\"alphabet\": \"01\", \"length\": 13, \"feedback_type\": \"marks\"}"));
  ck_assert_uint_eq(answer_length(post_failing(service, request, FAULT_POLL, 0), "partitions"),
                    8192);
  fault.reason = STATUS_OUT_OF_TIME;
  size_t too_early = 0;
  size_t measured = fault.passed;
  while (measured - too_early > 1) {
    size_t point = (too_early + measured) / 2;
    Answer answer = post_failing(service, request, FAULT_POLL, point);
    *(cJSON_IsNull(answer_find(answer, "largest_partition")) ? &too_early : &measured) = point;
  }
  Answer answer = post_failing(service, request, FAULT_POLL, measured);
  ck_assert(!answer_bool(answer, "complete"));
  ck_assert_str_eq(answer_print(answer, "partitions"), "null");
  service_destroy(service);
}

TEST(faults, the_service_may_fail_to_start) {
  Limits limits = limits_default();
  Service *service = NULL;
  for (fault.failing = 1; !service; fault.failing++) {
    fault.kind = FAULT_MALLOC;
    fault.passed = 0;
    service = service_create(&limits, isa_best());
    fault.kind = FAULT_KINDS;
    REQUIRE(!service == (fault.passed >= fault.failing), "malloc %zu is unchecked", fault.failing);
  }
  service_destroy(service);
}

TEST(faults, every_route_is_tried) {
  for (size_t route = 0; route < ROUTE_COUNT; route++) {
    size_t i = 0;
    while (i < COUNT_OF(REQUESTS) && !strstr(ROUTES[route].path, REQUESTS[i].path))
      i++;
    REQUIRE(i < COUNT_OF(REQUESTS), "add a request for %s", ROUTES[route].path);
  }
}
