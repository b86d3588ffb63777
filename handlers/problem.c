#include "handlers/problem.h"

#include "handlers/json/message.h"
#include "solvers/base/text.h"

static const struct {
  const char *name;
  unsigned status;
  const char *title; // with the type about:blank, RFC 9457 wants the status's own phrase
} PROBLEMS[] = {
    [PROBLEM_INVALID_JSON] = {"invalid_json", 400, "Bad Request"},
    [PROBLEM_EMPTY_BODY] = {"empty_body", 400, "Bad Request"},
    [PROBLEM_INVALID_ENCODING] = {"invalid_encoding", 400, "Bad Request"},
    [PROBLEM_UNAUTHORIZED] = {"unauthorized", 401, "Unauthorized"},
    [PROBLEM_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {"body_too_large", 413, "Content Too Large"},
    [PROBLEM_UNSUPPORTED_ENCODING] = {"unsupported_encoding", 415, "Unsupported Media Type"},
    [PROBLEM_INVALID_FIELD] = {"invalid_field", 422, "Unprocessable Content"},
    [PROBLEM_UNKNOWN_FIELD] = {"unknown_field", 422, "Unprocessable Content"},
    [PROBLEM_MISSING_FIELD] = {"missing_field", 422, "Unprocessable Content"},
    [PROBLEM_INVALID_TEXT] = {"invalid_text", 422, "Unprocessable Content"},
    [PROBLEM_LIMIT_EXCEEDED] = {"limit_exceeded", 422, "Unprocessable Content"},
    [PROBLEM_BUDGET_EXCEEDED] = {"budget_exceeded", 422, "Unprocessable Content"},
    [PROBLEM_UNSATISFIABLE] = {"unsatisfiable", 422, "Unprocessable Content"},
    [PROBLEM_INTERNAL_ERROR] = {"internal_error", 500, "Internal Server Error"},
    [PROBLEM_OVERLOADED] = {"overloaded", 503, "Service Unavailable"},
    [PROBLEM_SHUTTING_DOWN] = {"shutting_down", 503, "Service Unavailable"},
};

static void write_problem(JsonWriter *out, const Problem *problem, const Catalogue *catalogue) {
  json_begin_object(out, NULL);
  json_string(out, "type", "about:blank");
  json_string(out, "title", PROBLEMS[problem->code].title);
  json_integer(out, "status", PROBLEMS[problem->code].status);
  json_message(out, catalogue, problem->message);
  json_string(out, "code", PROBLEMS[problem->code].name);
  if (problem->pointer)
    json_string(out, "pointer", problem->pointer);
  if (problem->place.line)
    json_integer(out, "line", (int64_t)problem->place.line);
  if (problem->place.column)
    json_integer(out, "column", (int64_t)problem->place.column);
  if (problem->readings.size)
    json_printed(out, "readings", problem->readings);
  json_end_object(out);
  json_finish(out);
}

Reply problem_reply_no_memory(void) {
  return (Reply){503, PROBLEM_TYPE, text_of(PROBLEM_NO_MEMORY),
                 .problem = PROBLEMS[PROBLEM_OVERLOADED].name};
}

Reply problem_reply(const Problem *problem, const Catalogue *catalogue) {
  // A budget of its own, since the request's may be the very thing that failed.
  Budget budget;
  size_t limit = MIB + problem->readings.size;
  budget_init(&budget, BUDGET_NO_DEADLINE, 4 * limit, NULL);
  JsonWriter out = {.budget = &budget, .limit = limit};
  write_problem(&out, problem, catalogue);

  Reply reply = problem_reply_no_memory();
  if (out.status == STATUS_OK && problem->message.id) {
    budget_detach(&budget, out.data);
    reply.status = PROBLEMS[problem->code].status;
    reply.body = (Text){out.data, out.size};
    reply.memory = out.data;
    reply.problem = PROBLEMS[problem->code].name;
  }
  budget_release(&budget);
  return reply;
}

Reply problem_reply_saying(ProblemCode code, Message message) {
  return problem_reply(&(Problem){code, .message = message}, catalogue_english());
}

Reply problem_reply_no_route(const char *path) {
  return problem_reply_saying(PROBLEM_NOT_FOUND,
                              MESSAGE("http.no_route", ARG("nearest", route_nearest(path)->path)));
}

Reply problem_reply_too_large(const Limits *limits) {
  return problem_reply_saying(PROBLEM_BODY_TOO_LARGE,
                              MESSAGE("body.too_large", ARG("limit", limits->max_body)));
}
