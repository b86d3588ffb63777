#include "tests/support/answer.h"

#include <stdlib.h>

static void delete_json(void *owner) {
  cJSON_Delete(*(cJSON **)owner);
}

Answer answer_of(unsigned status, const char *content_type, Text body) {
  char *copy = scratch_alloc(body.size + 1);
  if (body.size)
    memcpy(copy, body.data, body.size);
  cJSON **owner = scratch_alloc(sizeof(cJSON *));
  *owner = cJSON_ParseWithLengthOpts(copy, body.size + 1, NULL, true);
  budget_on_free(owner, delete_json);
  return (Answer){.status = status, .content_type = content_type, .body = copy, .json = *owner};
}

// Late enough that a test can set an arrival back.
#define ANSWER_START_NS (3600000 * NS_PER_MS)

Request answer_request(const char *path, Text body) {
  const Route *route = route_find(path);
  REQUIRE(route, "there is no route %s", path);
  return (Request){.route = route, .body = body, .arrived_ns = ANSWER_START_NS};
}

static Service *create_service(Limits limits) {
  Service *service = service_create(&limits, isa_best());
  REQUIRE(service, "no memory for the service");
  return service;
}

// Made once, since a test may post thousands of requests.
static const Service *default_service(void) {
  static Service *service;
  if (!service)
    service = create_service(limits_default());
  return service;
}

Reply answer_reply(const Service *service, Request request) {
  uint64_t clock = ANSWER_START_NS;
  request.hooks.work_clock = &clock;
  return service_answer(service, &request);
}

Answer answer_to(const Request *request, const Limits *limits) {
  Service *custom = limits ? create_service(*limits) : NULL;
  Reply reply = answer_reply(custom ? custom : default_service(), *request);
  Answer answer = answer_of(reply.status, reply.content_type, reply.body);
  answer.ran_out = reply.ran_out;
  reply_free(&reply);
  if (custom)
    service_destroy(custom);
  bool is_text = answer.status == 200 && strstr(answer.content_type, "text/plain");
  REQUIRE(answer.json || is_text, "the reply is not JSON: %.1500s", answer.body);
  return answer;
}

Answer answer_post(const char *path, const char *body_format, ...) {
  va_list arguments;
  va_start(arguments, body_format);
  const char *body = scratch_vformat(body_format, arguments);
  va_end(arguments);
  Request request = answer_request(path, text_of(body));
  return answer_to(&request, NULL);
}

static const cJSON *child_named(const cJSON *parent, Text name) {
  if (cJSON_IsArray(parent))
    return is_digit(*name.data) ? cJSON_GetArrayItem(parent, (int)strtol(name.data, NULL, 10))
                                : NULL;
  const cJSON *child = parent->child;
  while (child && !text_equals(text_of(child->string), name))
    child = child->next;
  return child;
}

const cJSON *answer_find(Answer answer, const char *path) {
  const cJSON *value = answer.json;
  while (value && *path) {
    size_t size = strcspn(path, "/");
    value = child_named(value, (Text){path, size});
    path += size + (path[size] == '/');
  }
  return value;
}

static const cJSON *find_typed(Answer answer, const char *path, int types, const char *noun) {
  const cJSON *value = answer_find(answer, path);
  REQUIRE(value && (value->type & types), "no %s at %s in: %.1500s", noun, path, answer.body);
  return value;
}

const char *answer_string(Answer answer, const char *path) {
  return find_typed(answer, path, cJSON_String, "string")->valuestring;
}

int64_t answer_integer(Answer answer, const char *path) {
  double number = find_typed(answer, path, cJSON_Number, "number")->valuedouble;
  REQUIRE((double)(int64_t)number == number, "%s is %f, not an integer", path, number);
  return (int64_t)number;
}

bool answer_bool(Answer answer, const char *path) {
  return cJSON_IsTrue(find_typed(answer, path, cJSON_True | cJSON_False, "boolean"));
}

size_t answer_length(Answer answer, const char *path) {
  return (size_t)cJSON_GetArraySize(find_typed(answer, path, cJSON_Array, "list"));
}

const char *answer_print(Answer answer, const char *path) {
  char *printed = cJSON_PrintUnformatted(find_typed(answer, path, ~0, "value"));
  const char *copy = scratch_format("%s", printed);
  cJSON_free(printed);
  return copy;
}

static bool has_string(const cJSON *object, const char *key, const char *expected) {
  const char *value = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
  return value && strcmp(value, expected) == 0;
}

bool answer_warns(Answer answer, const char *code) {
  const cJSON *warnings = find_typed(answer, "warnings", cJSON_Array, "list");
  for (const cJSON *warning = warnings->child; warning; warning = warning->next)
    if (has_string(warning, "code", code))
      return true;
  return false;
}

bool answer_is_problem(Answer answer, unsigned status, const char *code, const char *pointer) {
  return answer.status == status && answer.content_type &&
         strcmp(answer.content_type, "application/problem+json") == 0 &&
         has_string(answer.json, "type", "about:blank") && has_string(answer.json, "code", code) &&
         (!pointer || has_string(answer.json, "pointer", pointer)) &&
         answer_integer(answer, "status") == status && *answer_string(answer, "title") &&
         *answer_string(answer, "detail");
}
