#include "handlers/target.h"

#include <ctype.h>
#include <stdlib.h>

#include "handlers/body.h"
#include "handlers/fields/fields.h"
#include "solvers/base/text.h"

// Decodes as a form is, up to the first of `ends`. `*to` has room for all that is left.
static Text take_decoded(const char **at, const char *ends, char **to) {
  const char *start = *to;
  for (const char *end = *at + strcspn(*at, ends); *at < end;) {
    const char *c = *at;
    bool is_escape = *c == '%' && isxdigit((uint8_t)c[1]) && isxdigit((uint8_t)c[2]);
    *(*to)++ = (char)(is_escape ? strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c == '+' ? ' ' : *c);
    *at += is_escape ? 3 : 1;
  }
  return text_between(start, *to);
}

static size_t read_query(const char *at, char *space, QueryField *query) {
  size_t count = 0;
  while (*at && count < MAX_QUERY_FIELDS) {
    at++; // past "?" or "&"
    query[count].name = take_decoded(&at, "=&", &space);
    at += *at == '=';
    query[count].value = take_decoded(&at, "&", &space);
    count += query[count].name.size || query[count].value.size;
  }
  return count;
}

Reply target_answer(const Service *service, const char *target, Request request) {
  char *path = strdup(target);
  if (!path)
    return problem_reply_no_memory();
  size_t path_size = strcspn(path, "?");
  path[path_size] = '\0';
  QueryField query[MAX_QUERY_FIELDS];
  request.route = route_find(path);
  request.query = query;
  request.query_count = read_query(target + path_size, path + path_size + 1, query);
  request.arrived_ns = budget_now_ns();
  Reply reply = !request.route ? problem_reply_no_route(path)
                : request.body.size > service->limits.max_body
                    ? problem_reply_too_large(&service->limits)
                    : service_answer(service, &request);
  free(path);
  return reply;
}

Reply target_answer_envelope(const Service *service, Request request) {
  static const RouteField FIELDS[] = {{.key = "path"}, {"body", .type = FLAG_SECRET}, {0}};
  if (request.body.size > service->limits.max_body)
    return problem_reply_too_large(&service->limits);
  request.route = &(Route){.input = INPUT_JSON, .fields = FIELDS};
  request.arrived_ns = budget_now_ns();
  Call call;
  service_open_call(&call, service, &request);
  body_read(&call);
  Field root = field_root(&call);
  const char *target = field_string(field_required(field_get(&root, "path"), "missing.path"));
  Field body = field_get(&root, "body");
  Request inner = {.body = text_of(""), .hooks = request.hooks, .lender = request.lender};
  if (cJSON_IsString(body.json)) {
    inner.body = text_of(body.json->valuestring);
  } else if (cJSON_IsObject(body.json)) {
    inner.body = request.body; // for its size, and a glance at its time limit
    inner.parsed_body = body.json;
  } else if (body.json) {
    FIELD_REFUSE(body, "body.not_object_or_text");
  }
  Reply reply = call_failed(&call) ? problem_reply(&call.problem, catalogue_english())
                                   : target_answer(service, target, inner);
  service_close_call(&call);
  return reply;
}
