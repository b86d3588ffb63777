#include "server/config.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/cli/names.h"
#include "server/complain.h"
#include "server/http/cors.h"
#include "server/telemetry/log.h"
#include "server/work/resources.h"
#include "server/work/thread.h"
#include "solvers/base/isa.h"

enum { WORKERS_PER_CORE = 4, QUEUE_PER_WORKER = 4, MOST_IO_THREADS = 64 };

#define OPTION(member, ...) \
  {.name = #member, .offset = offsetof(Config, member), .kind = __VA_ARGS__}

// clang-format off
static const Option OPTIONS[] = {
  OPTION(host, STRING, "address to listen on"),
  OPTION(port, NUMBER, "port to listen on; 0 picks one", 0, 65535),
  OPTION(io_threads, NUMBER, "threads that serve connections", 1, 256, "one a core"),
  OPTION(workers, NUMBER, "threads that run heavy requests", 1, 1024, "four a core"),
  OPTION(max_queue, NUMBER, "heavy requests that may wait", 0, 65536, "four a worker, at least 32"),
  OPTION(max_connections, NUMBER, "open connections", 256, 1000000),
  OPTION(max_memory, BYTES, "uploads, solvers and replies together", MIB, 1024 * GIB,
         "half of the memory allowed, at most 4G"),
  OPTION(client_timeout_ms, NUMBER, "how long a client may idle or dawdle", 1, 3600000),
  OPTION(cors_origin, STRING, "origins that browsers may call from, with commas"),
  OPTION(token_file, STRING, "file with the bearer token for /v1/* and /metrics",
         .default_rule = "none is needed"),
  OPTION(log_level, CHOICE, "level of the request log: off, error, warn, info or debug",
         .default_rule = "info", LOG_LEVEL_NAMES),
  OPTION(isa, CHOICE, "instruction set: scalar, portable, avx2 or avx512",
         .default_rule = "the widest that the processor has", ISA_NAMES),
  {"health_check", ACTION_HEALTH_CHECK, ACTION, .meaning = "exit 0 if the server on --port is well"},
  // The rest apply to commands too.
  OPTION(word_list, REPEATED, "a word a line, for \"words\" to name; repeat it, or use commas",
         .default_rule = "none"),
  OPTION(charset, STRING, "of files that are not UTF-8, such as windows-1252",
         .default_rule = "none"),
#define X(name, unit, fallback, highest, meaning) \
  {#name, offsetof(Config, limits.name), unit, "limit: " meaning, 1, highest, NULL, NULL},
  LIMIT_TABLE(X)
#undef X
  {"version", ACTION_VERSION, ACTION, .meaning = "print the version"},
  {"help", ACTION_HELP, ACTION, .meaning = "print this"},
  {0},
};
// clang-format on
_Static_assert(COUNT_OF(OPTIONS) <= 64, "Config.given has a bit for each");

#define UNSET SIZE_MAX
// Out of reach as bytes and as milliseconds, yet safe to add up and to turn into nanoseconds.
#define NO_LIMIT MIN((uint64_t)1 << 40, SIZE_MAX / 512)

static Limits command_limits(void) {
  Limits limits = limits_default();
  limits.time_limit_ms = limits.max_body = limits.max_reply = NO_LIMIT;
  limits.max_json_values = limits.max_codes = NO_LIMIT;
  limits.max_solver_memory = MIN(resources_memory() / 2, GIB);
  return limits;
}

Config config_default(bool is_command) {
  return (Config){
      .is_command = is_command,
      .host = "127.0.0.1",
      .port = 8080,
      .io_threads = UNSET,
      .workers = UNSET,
      .max_queue = UNSET,
      .max_connections = 16384,
      .max_memory = UNSET,
      .client_timeout_ms = 15000,
      .cors_origin = "*",
      .log_level = LOG_INFO,
      .isa = isa_best(),
      .limits = is_command ? command_limits() : limits_default(),
  };
}

// What a limit on address space leaves once the program and its threads' stacks are mapped.
static size_t address_room(const Config *config, size_t cores) {
  enum { PROGRAM_SIZE = 32 * MIB, OTHER_THREADS = 3 };
  size_t threads = config->io_threads + config->workers + cores + OTHER_THREADS;
  size_t taken = PROGRAM_SIZE + threads * THREAD_STACK_SIZE;
  size_t limit = resources_address_space();
  return limit > taken ? limit - taken : 0;
}

// GMP aborts if an allocation fails, so the server's own limits must be met before the system's.
static bool fit_to_address_space(Config *config, size_t room) {
  enum { LEAST_ROOM = 16 * MIB, CONNECTION_SIZE = 72 * KIB }; // with any libmicrohttpd
  config->max_memory = MIN(config->max_memory, room / 4 * 3);
  config->max_connections = MIN(config->max_connections, room / 8 / CONNECTION_SIZE);
  return room >= LEAST_ROOM || config->action != ACTION_RUN ||
         complain("ulimit -v or -d leaves no memory for requests; raise it, or lower --workers");
}

static bool fit_to_machine(Config *config) {
  size_t cores = MIN(resources_cores(), MOST_IO_THREADS);
  if (config->io_threads == UNSET)
    config->io_threads = cores;
  if (config->workers == UNSET)
    config->workers = WORKERS_PER_CORE * cores;
  if (config->max_queue == UNSET)
    config->max_queue = MAX(QUEUE_PER_WORKER * config->workers, 32);
  size_t room = address_room(config, cores);
  size_t memory = resources_memory();
  if (config->max_memory == UNSET)
    config->max_memory = MIN(MIN(memory, room) / 2, 4 * GIB);
  return fit_to_address_space(config, room);
}

const Option *config_options(const Config *config) {
  const Option *first = OPTIONS;
  while (config->is_command && first->offset != offsetof(Config, word_list))
    first++;
  return first;
}

static ShellName variable_of(const Option *option) {
  ShellName variable = {"PINSMITH_"};
  char *end = variable.string + strlen(variable.string);
  for (const char *c = option->name; *c; c++)
    *end++ = (char)toupper((unsigned char)*c);
  return variable;
}

static void *value_of(Config *config, const Option *option) {
  return (char *)config + option->offset;
}

// 0 for a suffix that is not a unit.
static size_t unit_size(const char *suffix) {
  static const char UNITS[] = "KMG";
  if (!*suffix)
    return 1;
  const char *unit = strchr(UNITS, toupper((unsigned char)*suffix));
  const char *rest = suffix + 1;
  bool known = !*rest || !strcasecmp(rest, "i") || !strcasecmp(rest, "ib");
  return unit && known ? KIB << (10 * (unit - UNITS)) : 0;
}

static bool add_repeat(Repeated *values, const char *name, const char *value) {
  if (values->count == MOST_REPEATS)
    return complain("%s is given more than %d times; join some with commas", name, MOST_REPEATS);
  values->items[values->count++] = value;
  return *value || complain("%s is empty; give it a value or leave it out", name);
}

static bool set_option(Config *config, const Option *option, const char *name, const char *value) {
  config->given |= bit((int)(option - OPTIONS));
  if (option->kind == REPEATED)
    return add_repeat(value_of(config, option), name, value);
  if (option->kind == STRING) {
    *(const char **)value_of(config, option) = value;
    return *value || complain("%s is empty; give it a value or leave it out", name);
  }
  for (size_t i = 0; option->kind == CHOICE; i++) {
    if (!option->choices[i])
      return complain("%s cannot be \"%s\"; it is the %s", name, value, option->meaning);
    *(size_t *)value_of(config, option) = i;
    if (strcmp(option->choices[i], value) == 0)
      return true;
  }
  char *suffix = NULL;
  size_t number = strtoul(value, &suffix, 10);
  size_t unit = option->kind == BYTES ? unit_size(suffix) : !*suffix;
  if (!is_digit(*value) || !unit || number > option->highest / unit ||
      number * unit < option->lowest)
    return complain("%s must be a whole number from %zu to %zu%s, not \"%s\"", name, option->lowest,
                    option->highest, option->kind == BYTES ? " (K, M or G may follow)" : "", value);
  *(size_t *)value_of(config, option) = number * unit;
  return true;
}

bool config_set_flag(Config *config, const Option *option, const char *value) {
  if (value)
    return set_option(config, option, flag_name(option->name).string, value);
  config->given |= bit((int)(option - OPTIONS));
  return true;
}

static bool is_given(const Config *config, const char *name) {
  const Option *option = OPTIONS;
  while (strcmp(option->name, name) != 0)
    option++;
  return config->given & bit((int)(option - OPTIONS));
}

static bool read_variables(Config *config) {
  for (const Option *option = config_options(config); option->name; option++) {
    ShellName variable = variable_of(option);
    const char *value = getenv(variable.string);
    // A Kubernetes Service named pinsmith sets PINSMITH_PORT=tcp://... in every pod.
    if (option->kind == ACTION || !value || !*value || strncmp(value, "tcp://", 6) == 0)
      continue;
    if (!is_given(config, option->name) && !set_option(config, option, variable.string, value))
      return false;
  }
  return true;
}

bool config_settle(Config *config) {
  if (!read_variables(config))
    return false;
  if (config->charset)
    snprintf(config->content_type, sizeof config->content_type, "; charset=%s", config->charset);
  if (config->is_command)
    return true;
  // A limit on words that is set bounds codes too, unless they have their own.
  if (is_given(config, "max_words") && !is_given(config, "max_codes"))
    config->limits.max_codes = config->limits.max_words;
  if (!fit_to_machine(config) || !cors_check(config->cors_origin))
    return false;
  return config->isa <= isa_best() ||
         complain("this processor lacks %s; the widest --isa it has is %s", ISA_NAMES[config->isa],
                  ISA_NAMES[isa_best()]);
}

void config_print_default(FILE *out, int indent, const Option *option) {
  fprintf(out, "%*s%s, default: ", indent, "", variable_of(option).string);
  Config defaults = config_default(false);
  const void *value = value_of(&defaults, option);
  if (option->default_rule)
    fprintf(out, "%s\n", option->default_rule);
  else if (option->kind == STRING)
    fprintf(out, "%s\n", *(const char *const *)value);
  else if (option->kind == BYTES)
    fprintf(out, "%zuM\n", *(const size_t *)value / MIB);
  else
    fprintf(out, "%zu\n", *(const size_t *)value);
}
