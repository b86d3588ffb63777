#include "server/cli/names.h"

#include <stdio.h>
#include <string.h>

const RouteField COMMAND_FLAGS[] = {
    {"json", .type = FLAG_BOOL, .meaning = "print the reply as JSON"},
    {"no_input", .type = FLAG_BOOL, .meaning = "do not wait for a pipe on standard input"},
    {"charset", .type = FLAG_STRING,
     .meaning = "of files that are not UTF-8, such as windows-1252"},
    {0}};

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
