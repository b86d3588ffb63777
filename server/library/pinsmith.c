#include "server/library/pinsmith.h"

#include <cjson/cJSON.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "handlers/problem.h"
#include "handlers/target.h"

struct pinsmith {
  Service *service;
  locale_t plain; // the host's own could change how numbers are printed, and letters folded
};

static const pinsmith_reply NO_MEMORY = {503, PROBLEM_NO_MEMORY, sizeof PROBLEM_NO_MEMORY - 1,
                                         PROBLEM_TYPE, ""};

static bool set_limit(const cJSON *option, Limits *limits) {
  double value = cJSON_GetNumberValue(option);
  bool is_count = value >= 1 && value == floor(value);
#define X(name, unit, fallback, highest, meaning)                                     \
  if (is_count && strcmp(option->string, #name) == 0 && value <= (double)(highest)) { \
    limits->name = (size_t)fmin(value, (double)(SIZE_MAX / 2));                       \
    return true;                                                                      \
  }
  LIMIT_TABLE(X)
#undef X
  return false;
}

// They may also stand in "limits", as they do in /v1/info.
static bool set_limits(const cJSON *options, Limits *limits) {
  bool are_good = cJSON_IsObject(options);
  for (const cJSON *option = are_good ? options->child : NULL; option; option = option->next)
    are_good &= (strcmp(option->string, "limits") == 0 ? set_limits : set_limit)(option, limits);
  return are_good;
}

pinsmith *pinsmith_open(const char *options) {
  Limits limits = limits_default();
  cJSON *json = options ? cJSON_ParseWithOpts(options, NULL, true) : NULL;
  pinsmith *engine = !options || set_limits(json, &limits) ? malloc(sizeof *engine) : NULL;
  cJSON_Delete(json);
  if (!engine)
    return NULL;
  *engine = (pinsmith){service_create(&limits, isa_best()), newlocale(LC_ALL_MASK, "C", NULL)};
  if (engine->service && engine->plain)
    return engine;
  pinsmith_close(engine);
  return NULL;
}

pinsmith_reply *pinsmith_call(const pinsmith *engine, const char *path, const char *body,
                              size_t size) {
  locale_t hosts = uselocale(engine->plain);
  Request request = {.body = {size ? body : "", size}};
  Reply reply = target_answer(engine->service, path ? path : "", request);
  uselocale(hosts);
  const char *warnings = reply.caveats ? reply.caveats : "";
  pinsmith_reply *copy = malloc(sizeof *copy + reply.body.size + 1 + strlen(warnings) + 1);
  if (copy) {
    char *end = mempcpy(copy + 1, reply.body.data, reply.body.size);
    *end++ = '\0';
    *copy = (pinsmith_reply){(int)reply.status, (char *)(copy + 1), reply.body.size,
                             reply.content_type, memcpy(end, warnings, strlen(warnings) + 1)};
  }
  reply_free(&reply);
  return copy ? copy : (pinsmith_reply *)(uintptr_t)&NO_MEMORY;
}

void pinsmith_reply_free(pinsmith_reply *reply) {
  if (reply != &NO_MEMORY)
    free(reply);
}

void pinsmith_close(pinsmith *engine) {
  if (engine && engine->plain)
    freelocale(engine->plain);
  service_destroy(engine ? engine->service : NULL);
  free(engine);
}

const char *pinsmith_version(void) {
  return PINSMITH_VERSION;
}
