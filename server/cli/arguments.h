// Flags and files, as the configuration and the request that they stand for.
#pragma once

#include "handlers/service.h"
#include "server/config.h"

typedef struct {
  Request request;
  Config config;
  const char *file; // of the body, or NULL
  bool wants_json;
} Invocation;

// `words` follow the command's name, and `budget` owns what is read. The server has neither route
// nor budget. On a fault, prints one line to standard error and returns false.
bool arguments_read(Invocation *invocation, Budget *budget, const Route *route, int count,
                    char **words);
