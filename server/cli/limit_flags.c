#include "server/cli/limit_flags.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "server/cli/names.h"
#include "server/config.h"
#include "server/work/resources.h"

// Out of reach as bytes and as milliseconds, yet safe to add up and to turn into nanoseconds.
#define NO_LIMIT MIN((uint64_t)1 << 40, SIZE_MAX / 512)

#define X(name, unit, fallback, highest, meaning) {#name, offsetof(Limits, name)},
static const struct {
  const char *name;
  size_t offset;
} LIMITS[] = {LIMIT_TABLE(X)};
#undef X

char **limit_flags_find(LimitFlags *flags, const char *flag) {
  for (size_t i = 0; i < LIMIT_COUNT; i++)
    if (strcmp(flag_name(LIMITS[i].name).string, flag) == 0)
      return &flags->values[i];
  return NULL;
}

static bool has_variable(const char *name) {
  ShellName variable;
  snprintf(variable.string, sizeof variable.string, "PINSMITH_%s", name);
  for (char *c = variable.string; *c; c++)
    *c = (char)toupper(*c);
  const char *value = getenv(variable.string);
  return value && *value;
}

static Limits command_defaults(void) {
  Limits limits = limits_default();
  limits.time_limit_ms = limits.max_body = limits.max_reply = NO_LIMIT;
  limits.max_json_values = limits.max_codes = NO_LIMIT;
  limits.max_solver_memory = MIN(resources_memory() / 2, GIB);
  return limits;
}

// The server's reader does the parsing. --time-limit-ms is left to the handler, as a field.
bool limit_flags_settle(const LimitFlags *flags, Limits *limits) {
  ShellName names[LIMIT_COUNT];
  char *words[1 + 2 * LIMIT_COUNT] = {0};
  int count = 1;
  bool given[LIMIT_COUNT];
  bool any = false;
  for (size_t i = 0; i < LIMIT_COUNT; i++) {
    bool is_field = LIMITS[i].offset == offsetof(Limits, time_limit_ms);
    given[i] = flags->values[i] ? !is_field : has_variable(LIMITS[i].name);
    any |= given[i];
    if (given[i] && flags->values[i]) {
      names[i] = flag_name(LIMITS[i].name);
      words[count++] = names[i].string;
      words[count++] = flags->values[i];
    }
  }
  *limits = command_defaults();
  Config config;
  if (any && !config_read(&config, count, words))
    return false;
  for (size_t i = 0; i < LIMIT_COUNT; i++)
    if (given[i])
      memcpy((char *)limits + LIMITS[i].offset, (char *)&config.limits + LIMITS[i].offset,
             sizeof(size_t));
  return true;
}
