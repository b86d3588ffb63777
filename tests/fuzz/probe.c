#include "tests/fuzz/probe.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "solvers/base/text.h"

// Work is limited by polls and not by the clock, so an input does the same on a busy machine.
enum { POLLS_ALLOWED = 60 };

typedef struct {
  size_t polls, held;
} Meter;

static char fault[4096];
static bool has_fault;
static cJSON *kept;

void probe_expect(bool holds, const char *format, ...) {
  if (holds || has_fault)
    return;
  has_fault = true;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(fault, sizeof fault, format, arguments);
  va_end(arguments);
}

cJSON *probe_keep(cJSON *json) {
  if (!kept)
    kept = cJSON_CreateArray();
  cJSON_AddItemToArray(kept, json);
  return json;
}

const char *probe_finish(void) {
  cJSON_Delete(kept);
  kept = NULL;
  bool had_fault = has_fault;
  has_fault = false;
  return had_fault ? fault : NULL;
}

static bool reserve(void *context, size_t bytes) {
  ((Meter *)context)->held += bytes;
  return true;
}

static void unreserve(void *context, size_t bytes) {
  ((Meter *)context)->held -= bytes;
}

static Status count_poll(void *context, uint64_t now_ns) {
  (void)now_ns;
  return ++((Meter *)context)->polls % POLLS_ALLOWED ? STATUS_OK : STATUS_OUT_OF_TIME;
}

static const Service *service_on(Isa isa) {
  static Service *services[ISA_AVX512 + 1];
  Limits limits = limits_default();
  if (!services[isa])
    services[isa] = service_create(&limits, isa);
  if (!services[isa])
    abort();
  return services[isa];
}

// cJSON takes control characters and broken UTF-8 in strings, which JSON does not.
static bool is_printable_utf8(Text text, bool has_lines) {
  uint32_t character = 0;
  for (size_t at = 0, size = 0; at < text.size; at += size) {
    size = text_character(text_between(text.data + at, text_end(text)), &character);
    bool is_layout = has_lines && (character == '\n' || character == '\t');
    if (!size || (character < ' ' && !is_layout && at + 1 < text.size))
      return false;
  }
  return true;
}

static bool is_well_formed(const Reply *reply, const cJSON *json) {
  if (strstr(reply->content_type, "text/plain"))
    return reply->status == 200 && is_printable_utf8(reply->body, true);
  if (!cJSON_IsObject(json) || !is_printable_utf8(reply->body, false))
    return false;
  if (reply->status == 200)
    return cJSON_IsArray(cJSON_GetObjectItem(json, "warnings"));
  const char *detail = cJSON_GetStringValue(cJSON_GetObjectItem(json, "detail"));
  return (reply->status == 400 || reply->status == 422) && detail && *detail;
}

const cJSON *probe_ask(const Probe *probe) {
  const Service *service = service_on(probe->isa);
  Meter meter = {0};
  Request request = {.route = route_find(probe->path),
                     .body = probe->body,
                     .query = probe->query,
                     .query_count = probe->query_count,
                     .hooks = {.reserve = reserve,
                               .unreserve = unreserve,
                               .poll = count_poll,
                               .context = &meter,
                               .work_clock = &(uint64_t){0}}};
  Reply reply = service_answer(service, &request);
  const cJSON *json = probe_keep(cJSON_ParseWithLength(reply.body.data, reply.body.size));
  probe_expect(is_well_formed(&reply, json), "%s gave a malformed %u: %.*s", probe->path,
               reply.status, (int)reply.body.size, reply.body.data);
  probe_expect(!meter.held, "%s kept %zu bytes", probe->path, meter.held);
  bool gave_up = reply.problem && strcmp(reply.problem, "budget_exceeded") == 0;
  reply_free(&reply);
  bool is_json = strstr(reply.content_type, "json");
  return reply.ran_out == STATUS_OK && !gave_up && is_json ? json : NULL;
}

const cJSON *probe_post(const char *path, const cJSON *body) {
  char *printed = cJSON_PrintUnformatted(body);
  const cJSON *reply =
      probe_ask(&(Probe){.path = path, .body = text_of(printed), .isa = isa_best()});
  cJSON_free(printed);
  return reply;
}
