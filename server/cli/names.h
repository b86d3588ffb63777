// What routes and fields are called on the command line.
#pragma once

#include "handlers/routes.h"

typedef struct {
  char string[64];
} ShellName;

// "pin solve" for /v1/pin/solve; empty for a route that is no command.
ShellName command_name(const Route *route);

// "--min-distance" for min_distance.
ShellName flag_name(const char *key);

// What every command takes beside its route's fields.
extern const RouteField COMMAND_FLAGS[];
