#include "server/cli/names.h"

#include <stdio.h>
#include <string.h>

static ShellName respell(const char *prefix, const char *name, char from, char to) {
  ShellName respelt;
  snprintf(respelt.string, sizeof respelt.string, "%s%s", prefix, name);
  for (char *c = respelt.string; (c = strchr(c, from));)
    *c = to;
  return respelt;
}

ShellName command_name(const Route *route) {
  return respell("", route->input == INPUT_NONE ? "" : route->path + strlen("/v1/"), '/', ' ');
}

ShellName flag_name(const char *key) {
  return respell("--", key, '_', '-');
}

const RouteField *command_switches(const Route *route) {
  static const RouteField SWITCHES[] = {
      {"json", .meaning = "print the reply as JSON"},
      {"no_input", .meaning = "do not wait for a pipe on standard input"},
      {0}};
  return route && route->handle ? SWITCHES : &SWITCHES[COUNT_OF(SWITCHES) - 1];
}
