// A command's flags and files, as the request that they stand for.
#pragma once

#include "handlers/service.h"

typedef struct {
  Request request;
  Limits limits;
  bool wants_help, wants_json;
} Invocation;

// `words` follow the command's name, and `budget` owns what is read. On a fault, prints one line
// to standard error and returns false.
bool arguments_read(Invocation *invocation, Budget *budget, const Route *route, int count,
                    char **words);
