// --help, from the tables of routes, fields and limits. A command or a flag takes one line, which
// starts with two spaces: the manual page and the shell's completion are made from those.
#pragma once

#include <stdio.h>

#include "handlers/routes.h"
#include "server/config.h"

// The commands whose names start with `prefix`.
void help_print_commands(FILE *out, const char *prefix);

void help_print_command(FILE *out, const Route *route, const Config *config);
void help_print_server(FILE *out, const Config *config);
