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

// The flags without a value that a command has beside its fields. A batch and the server have none.
const RouteField *command_switches(const Route *route);
