#include "handlers/service.h"

#include <stdlib.h>

#include "handlers/body.h"
#include "handlers/fields/fields.h"
#include "handlers/fields/wrapper.h"
#include "handlers/json/message.h"
#include "handlers/plain/caveats.h"
#include "solvers/base/words.h"

// Reading and printing may run on for a twentieth of the time limit. They always get a few
// milliseconds, so that a request that waited out its time still gets its route's kind of answer.
enum { IO_GRACE_DIVISOR = 20, IO_LEAST_MS = 20 };

Service *service_create(const Limits *limits, Isa isa) {
  Service *service = malloc(sizeof *service);
  if (!service)
    return NULL;
  *service = (Service){.limits = *limits, .isa = isa};
  budget_init(&service->budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  return service;
}

void service_destroy(Service *service) {
  if (service)
    budget_release(&service->budget);
  free(service);
}

void reply_free(Reply *reply) {
  budget_free_detached(reply->memory);
  reply->memory = NULL;
}

// The number that `text` starts with, after any JSON punctuation, unless that is 0 or over `most`.
static size_t leading_limit(Text text, size_t most) {
  const char *c = text.data;
  while (c < text_end(text) && is_one_of(*c, ": \t\r\n"))
    c++;
  size_t value = 0;
  for (; c < text_end(text) && is_digit(*c) && value <= most; c++)
    value = value * 10 + (size_t)(*c - '0');
  bool goes_on = c < text_end(text) && (*c == '.' || is_letter(*c));
  return value && value <= most && !goes_on ? value : most;
}

// In valid JSON the quoted name can only be a key: inside a string, its quotes would be escaped.
// A spelling that this misses is still honoured, but only once the body has been parsed.
static size_t peek_time_limit(const Service *service, const Request *request) {
  static const char KEY[] = "\"time_limit_ms\"";
  size_t most = service->limits.time_limit_ms;
  for (size_t i = 0; i < request->query_count; i++)
    if (text_equals(request->query[i].name, text_of("time_limit_ms")))
      return leading_limit(request->query[i].value, most);
  Text body = request->body;
  const char *quote = body.size ? memchr(body.data, '"', body.size) : NULL; // far quicker on text
  const char *key =
      quote ? memmem(quote, (size_t)(text_end(body) - quote), KEY, strlen(KEY)) : NULL;
  return key ? leading_limit(text_between(key + strlen(KEY), text_end(body)), most) : most;
}

uint64_t service_deadline_ns(const Service *service, const Request *request) {
  return request->arrived_ns + peek_time_limit(service, request) * NS_PER_MS;
}

static void set_time_limit(Call *call, size_t time_limit_ms) {
  const Request *request = call->request;
  call->time_limit_ms = time_limit_ms;
  uint64_t limit_ns = time_limit_ms * NS_PER_MS;
  uint64_t deadline = request->arrived_ns + limit_ns;
  if (request->trial_end_ns) {
    call->budget.deadline_ns = MIN(deadline, request->trial_end_ns);
    call->io_budget.deadline_ns = request->trial_end_ns;
  } else {
    uint64_t soonest = budget_time_ns(&call->budget) + IO_LEAST_MS * NS_PER_MS;
    call->budget.deadline_ns = deadline;
    call->io_budget.deadline_ns = MAX(deadline + limit_ns / IO_GRACE_DIVISOR, soonest);
  }
}

void service_open_call(Call *call, const Service *service, const Request *request) {
  const Limits *limits = &service->limits;
  uint64_t io_memory = 8 * (uint64_t)limits->max_body + 2 * (uint64_t)limits->max_reply + MIB +
                       BYTES_PER_JSON_VALUE * (uint64_t)limits->max_json_values;
  memset(call, 0, offsetof(Call, report));
  call->service = service;
  call->limits = limits;
  call->request = request;
  budget_init(&call->budget, 0, limits->max_solver_memory, &request->hooks);
  budget_init(&call->io_budget, 0, (size_t)MIN(io_memory, SIZE_MAX / 2), &request->hooks);
  call->io_budget.wipes = route_takes_secret(request->route);
  if (request->door == DOOR_COMMAND)
    call->io_budget.hooks.poll = NULL;
  set_time_limit(call,
                 request->trial_end_ns ? limits->time_limit_ms : peek_time_limit(service, request));
  budget_init(&call->report_budget, BUDGET_NO_DEADLINE, MIB, NULL);
  report_init(&call->report, &call->report_budget);
  call->arena = (Arena){.budget = &call->io_budget};
  call->out = (JsonWriter){.budget = &call->io_budget, .limit = limits->max_reply};
}

void service_close_call(Call *call) {
  budget_release(&call->io_budget);
  budget_release(&call->report_budget);
}

static void read_post(Call *call) {
  body_read(call);
  wrapper_open(call);
  Field root = {.call = call, .json = call->root};
  call->wants_text = field_choice(field_get(&root, "format"), KEYS("json", "text"), 0) &&
                     call->request->door == DOOR_HTTP;
  call->reply_language = field_catalogue(field_get(&root, "reply_language"));
  int64_t most = (int64_t)call->limits->time_limit_ms;
  int64_t asked = field_integer(field_get(&root, "time_limit_ms"), 1, FIELD_MAX_INTEGER, most);
  if (asked > most)
    report_warn(&call->report, "time_limit_capped", 0,
                MESSAGE("time_limit.capped", ARG("limit_ms", call->limits->time_limit_ms),
                        FIELD("field", "time_limit_ms")));
  if (!call_failed(call))
    set_time_limit(call, (size_t)MIN(asked, most));
}

static const Catalogue *wording_of(const Request *request) {
  return request->wording ? request->wording : catalogue_english();
}

static void write_warnings(JsonWriter *out, const Report *report, const Catalogue *wording) {
  json_begin_list(out, "warnings");
  for (size_t i = 0; i < report->warning_count; i++) {
    const Warning *warning = &report->warnings[i];
    json_begin_object(out, NULL);
    json_string(out, "code", warning->code);
    json_message(out, wording, warning->message);
    if (warning->line)
      json_integer(out, "line", (int64_t)warning->line);
    json_end_object(out);
  }
  json_end_list(out);
}

static void run_handler(Call *call) {
  const Route *route = call->request->route;
  JsonWriter *out = &call->out;
  if (route->input != INPUT_NONE)
    read_post(call);
  if (call_failed(call))
    return;
  json_begin_object(out, NULL);
  route->handle(call);
  if (route->input != INPUT_NONE)
    write_warnings(out, &call->report, wording_of(call->request));
  json_end_object(out);
  json_finish(out);
  if (out->status == STATUS_CAP_REACHED)
    call_fail(call, PROBLEM_LIMIT_EXCEEDED, NOWHERE,
              MESSAGE("reply.too_large", ARG("limit", out->limit)));
  call_check(call, out->status);
  call_check(call, call->report_budget.status);
}

static Reply refusal(Call *call) {
  Problem *problem = &call->problem;
  bool is_in_text = problem->place.line || problem->code == PROBLEM_INVALID_TEXT;
  if (is_in_text && !problem->pointer && cJSON_GetObjectItemCaseSensitive(call->root, "text"))
    problem->pointer = "/text";
  if (is_in_text && !problem->pointer && call->wrapper && !call->body_text.data)
    problem->pointer = "/puzzle/text";
  return problem_reply(problem, wording_of(call->request));
}

// The caveats follow the body in the same block.
static Reply text_reply(Call *call) {
  JsonView json = {call->out.data};
  Buffer text = buffer_growing(&call->io_budget);
  call->request->route->print(&text, json);
  size_t size = text.size;
  print_caveats(&text, json);
  if (!call_check(call, call->io_budget.status))
    return refusal(call);
  budget_detach(&call->io_budget, text.data);
  return (Reply){200,
                 "text/plain; charset=utf-8",
                 {text.data, size},
                 .memory = text.data,
                 .caveats = text.size > size ? text.data + size : NULL};
}

Reply service_answer(const Service *service, const Request *request) {
  Call call;
  service_open_call(&call, service, request);
  run_handler(&call);
  Status ran_out = call.budget.status;
  budget_release(&call.budget); // first, since the reply may need its memory

  Reply reply = {.status = 200, .content_type = "application/json"};
  if (call_failed(&call)) {
    reply = refusal(&call);
  } else if (call.wants_text) {
    reply = text_reply(&call);
  } else {
    budget_detach(&call.io_budget, call.out.data);
    reply.body = (Text){call.out.data, call.out.size};
    reply.memory = call.out.data;
  }
  reply.ran_out = ran_out != STATUS_OK ? ran_out : call.io_budget.status;
  service_close_call(&call);
  return reply;
}
