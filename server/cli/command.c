#include "server/cli/command.h"

#include <signal.h>
#include <string.h>

#include "handlers/fields/spelling.h"
#include "server/cli/attendant.h"
#include "server/cli/batch.h"
#include "server/cli/help.h"
#include "server/cli/names.h"
#include "server/complain.h"
#include "server/word_lists.h"
#include "solvers/base/words.h"

// A field keeps its name where the user reads or wrote JSON.
static const Catalogue *wording_of(const Invocation *invocation) {
  Text body = invocation->request.body;
  const char *start = words_skip_any(body.data, text_end(body), " \t\r\n\xef\xbb\xbf\xff\xfe");
  bool wrote_json = start < text_end(body) && *start == '{' && !text_equals(body, text_of("{}"));
  return catalogue_shell(!wrote_json && !invocation->wants_json);
}

static ExitStatus answer(const Service *service, Invocation *invocation, Budget *budget) {
  invocation->request.wording = wording_of(invocation);
  Attendant attendant;
  attendant_start(&attendant, &invocation->request);
  Reply reply = service_answer(service, &invocation->request);
  bool interrupted = attendant_stop(&attendant);
  ExitStatus status = EXIT_RAN_OUT;
  if (interrupted && reply.problem && reply.ran_out == STATUS_OUT_OF_TIME) {
    signal(SIGINT, SIG_DFL); // with nothing to show, end as the shell expects
    raise(SIGINT);
  } else if (reply.ran_out != STATUS_CANCELLED) {
    status = output_reply(invocation, budget, &reply);
  }
  reply_free(&reply);
  return status;
}

static ExitStatus run_service(Invocation *invocation, Budget *budget) {
  Service *service = service_create(&invocation->config.limits, isa_best());
  ExitStatus status = service ? EXIT_REFUSED : EXIT_RAN_OUT;
  if (!service)
    complain("out of memory");
  else if (word_lists_load(service, &invocation->config))
    status = invocation->request.route == &BATCH ? batch_run(service, invocation)
                                                 : answer(service, invocation, budget);
  service_destroy(service);
  return status;
}

static ExitStatus run_route(const Route *route, int count, char **words) {
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  Invocation invocation = {0};
  ExitStatus status = EXIT_DONE;
  if (!arguments_read(&invocation, &budget, route, count, words))
    status = budget.status == STATUS_OK ? EXIT_REFUSED : EXIT_RAN_OUT;
  else if (invocation.config.action == ACTION_RUN)
    status = run_service(&invocation, &budget);
  else if (invocation.config.action == ACTION_HELP)
    help_print_command(stdout, route, &invocation.config);
  else
    puts("pinsmith " PINSMITH_VERSION);
  budget_release(&budget);
  return invocation.config.action == ACTION_RUN ? status : output_finish(status);
}

static const Route *nearest_command(const char *name) {
  const Route *nearest = ROUTES;
  for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++)
    if (route->input != INPUT_NONE && spelling_distance(name, command_name(route).string) <
                                          spelling_distance(name, command_name(nearest).string))
      nearest = route;
  return nearest;
}

static bool is_group(const char *word) {
  for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++) {
    ShellName name = command_name(route);
    if (strcspn(name.string, " ") == strlen(word) && !strncmp(name.string, word, strlen(word)))
      return *word != '\0';
  }
  return false;
}

ExitStatus command_run(int count, char **words) {
  signal(SIGPIPE, SIG_IGN);
  if (strcmp(words[0], "batch") == 0)
    return run_route(&BATCH, count - 1, words + 1);
  const char *verb = count > 1 ? words[1] : "";
  if (is_group(words[0]) && (strcmp(verb, "--help") == 0 || strcmp(verb, "-h") == 0)) {
    help_print_commands(stdout, words[0]);
    return output_finish(EXIT_DONE);
  }
  if (is_group(words[0]) && strcmp(verb, "--version") == 0)
    return run_route(&BATCH, 1, words + 1);
  ShellName name;
  snprintf(name.string, sizeof name.string, "%s%s%s", words[0], *verb ? " " : "", verb);
  for (const Route *route = ROUTES; *verb && route < ROUTES + ROUTE_COUNT; route++)
    if (strcmp(name.string, command_name(route).string) == 0)
      return run_route(route, count - 2, words + 2);
  complain("unknown command \"%s\"; the nearest is \"%s\", and --help lists all", name.string,
           command_name(nearest_command(name.string)).string);
  return EXIT_REFUSED;
}
