// Flags and PINSMITH_* variables. One table in config.c defines both, and --help.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "handlers/limits.h"

typedef enum { ACTION_RUN, ACTION_HELP, ACTION_VERSION, ACTION_HEALTH_CHECK } Action;

enum { MOST_REPEATS = 64 };

// The values of a flag that may be given several times.
typedef struct {
  const char *items[MOST_REPEATS];
  size_t count;
} Repeated;

typedef struct {
  Action action;
  bool is_command; // which has only word lists and limits, and fewer of them by default
  uint64_t given;  // a bit for each option that a flag has set
  const char *host;
  size_t port;
  size_t io_threads, workers, max_queue, max_connections;
  size_t max_memory;
  size_t client_timeout_ms;
  const char *cors_origin;
  const char *token_file; // or NULL
  Repeated word_list;
  const char *charset;   // or NULL
  char content_type[64]; // the charset, as a request would name it
  size_t log_level;      // a LogLevel
  size_t isa;            // an Isa
  Limits limits;
} Config;

typedef enum { NUMBER, BYTES, STRING, REPEATED, CHOICE, ACTION } OptionKind;

typedef struct {
  const char *name; // max_body is --max-body and PINSMITH_MAX_BODY
  size_t offset;    // in Config; for an ACTION, the action
  OptionKind kind;
  const char *meaning;
  size_t lowest, highest;     // of a NUMBER or BYTES
  const char *default_rule;   // where the default is not a constant
  const char *const *choices; // a CHOICE is stored as its index
} Option;

Config config_default(bool is_command);

// The options that apply, up to one without a name.
const Option *config_options(const Config *config);

// On a bad value, these two print one line to standard error and return false.
// A NULL value keeps the default, whatever the variable says.
bool config_set_flag(Config *config, const Option *option, const char *value);
// Fills in what no flag has set, from the variables and the machine.
bool config_settle(Config *config);

// A line of help: the option's variable and its default.
void config_print_default(FILE *out, int indent, const Option *option);
