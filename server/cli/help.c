#include "server/cli/help.h"

#include <string.h>

#include "server/cli/batch.h"
#include "server/cli/names.h"

enum { MEANING_COLUMN = 30 };

static const char *const PLACEHOLDERS[] = {
    [FLAG_BOOL] = "[BOOL]",      [FLAG_NUMBER] = "N",     [FLAG_STRING] = "TEXT",
    [FLAG_BOUNDS] = "N|JSON",    [FLAG_JSON] = "JSON",    [FLAG_SYMBOLS] = "TEXT|JSON",
    [FLAG_CODES] = "JSON|@FILE", [FLAG_SECRET] = "@FILE", [FLAG_WORDS] = "JSON|@FILE",
};

static void print_row(FILE *out, const char *name, const char *placeholder, const char *meaning) {
  int width = fprintf(out, "  %s %s", name, placeholder);
  fprintf(out, "%*s%s\n", MAX(MEANING_COLUMN - width, 2), "", meaning);
}

static void print_option(FILE *out, const Option *option) {
  static const char *const VALUES[] = {"N", "BYTES", "TEXT", "NAME=FILE", "NAME", ""};
  print_row(out, flag_name(option->name).string, VALUES[option->kind], option->meaning);
}

void help_print_commands(FILE *out, const char *prefix) {
  fputs("Usage: pinsmith COMMAND [FLAG]... [FILE]\n"
        "Solves, counts and makes code puzzles. A command's --help lists its flags.\n\n"
        "Commands:\n",
        out);
  for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++) {
    ShellName name = command_name(route);
    if (*name.string && strncmp(name.string, prefix, strlen(prefix)) == 0)
      print_row(out, name.string, "", route->summary);
  }
  if (!*prefix) {
    print_row(out, "batch", "", BATCH.summary);
    print_row(out, "serve", "", "Answer all of these over HTTP (the default)");
  }
  fputc('\n', out);
}

void help_print_command(FILE *out, const Route *route, const Config *config) {
  fprintf(out,
          "Usage: pinsmith %s [FLAG]... [FILE]\n%s.\n\n"
          "FILE holds %s.\n"
          "Standard input is read for \"-\", or if it is a pipe.\n\nFlags:\n",
          command_name(route).string, route->summary,
          route == &BATCH
              ? "lines such as {\"path\": \"/v1/pin/solve\", \"body\": {...} or \"text\"}"
          : route->input == INPUT_JSON ? "the fields as a JSON object"
                                       : "the puzzle as text, or the fields as a JSON object");
  for (const RouteField *field = route->fields; field->key; field++)
    print_row(out, flag_name(field->key).string, PLACEHOLDERS[field->type], field->meaning);
  for (const RouteField *field = command_switches(route); field->key; field++)
    print_row(out, flag_name(field->key).string, "", field->meaning);
  for (const Option *option = config_options(config); option->name; option++)
    if (route == &BATCH || strcmp(option->name, "time_limit_ms") != 0)
      print_option(out, option);
  fputs(route == &BATCH ? "\nExit status: 0 once every line has a reply; else 2.\n"
                        : "\nExit status: 0 done; 1 no code fits, or a code fails; 2 refused;\n"
                          "3 out of time or memory.\n",
        out);
}

void help_print_server(FILE *out, const Config *config) {
  fputs("Usage: pinsmith [FLAG]...\n"
        "Solves, counts and makes code puzzles over HTTP.\n\n"
        "A flag wins over its variable. BYTES may end in K, M or G.\n\n",
        out);
  for (const Option *option = config_options(config); option->name; option++) {
    print_option(out, option);
    if (option->kind != ACTION)
      config_print_default(out, MEANING_COLUMN, option);
  }
}
