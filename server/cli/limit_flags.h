// A command's limits. They have the server's flags and variables, but fewer apply by default.
#pragma once

#include <stdbool.h>

#include "handlers/limits.h"

enum { LIMIT_COUNT = sizeof(Limits) / sizeof(size_t) };

// What the flags say, in the order of LIMIT_TABLE. NULL where there was none.
typedef struct {
  char *values[LIMIT_COUNT];
} LimitFlags;

// Where this flag's value goes. NULL if it is no limit.
char **limit_flags_find(LimitFlags *flags, const char *flag);

// On a bad value, prints one line to standard error and returns false.
bool limit_flags_settle(const LimitFlags *flags, Limits *limits);
