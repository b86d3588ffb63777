#include "server/cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "handlers/plain/caveats.h"
#include "handlers/plain/forms.h"
#include "server/complain.h"
#include "solvers/base/text.h"

// Prints a problem, a warning or a line's reading.
static void note(Buffer *notes, const char *label, JsonView remark) {
  static const char *const PLACES[] = {"line", "column"};
  buffer_printf(notes, "pinsmith: %s", label);
  for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
    JsonView place = view_get(remark, PLACES[i]);
    if (place.at) {
      buffer_printf(notes, "%s ", PLACES[i]);
      view_print(notes, place);
      buffer_printf(notes, !i && view_get(remark, "column").at ? ", " : ": ");
    }
  }
  view_print(notes, view_get(remark, "detail"));
  JsonView code = view_get(remark, "code");
  JsonView pointer = view_get(remark, "pointer");
  buffer_printf(notes, " [");
  view_print(notes, code.at ? code : view_get(remark, "kind"));
  buffer_printf(notes, "%s", pointer.at ? " at " : "");
  view_print(notes, pointer);
  buffer_printf(notes, "]\n");
}

static ExitStatus note_problem(Buffer *notes, const Invocation *invocation, const Reply *reply) {
  JsonView problem = {reply->body.data};
  if (invocation->wants_json) {
    buffer_append(notes, reply->body);
  } else {
    note(notes, "", problem);
    VIEW_FOR_EACH (reading, view_get(problem, "readings")) {
      buffer_printf(notes, "pinsmith: one reading: ");
      view_print(notes, view_get(reading, "detail"));
      if (view_is(view_get(reading, "message"), "text.sense.sentence")) {
        buffer_printf(notes, " ");
        buffer_append(notes, view_text(view_get(reading, "puzzle")));
      }
      buffer_printf(notes, "\n");
    }
  }
  if (strcmp(reply->problem, "unsatisfiable") == 0)
    return EXIT_NO_CODE;
  bool ran_out =
      !strcmp(reply->problem, "budget_exceeded") || !strcmp(reply->problem, "overloaded");
  return ran_out ? EXIT_RAN_OUT : EXIT_REFUSED;
}

// People count from 1.
static void note_conflict(Buffer *notes, const char *things, JsonView indexes) {
  if (!view_first(indexes).at)
    return;
  buffer_printf(notes, " %s in conflict, counted from 1:", things);
  VIEW_FOR_EACH (index, indexes)
    buffer_printf(notes, " %lu%s", strtoul(index.at, NULL, 10) + 1,
                  view_next(index).at ? "," : ".");
}

static bool has_failed_code(const Route *route, JsonView reply) {
  bool has_serials = route->print == print_serials;
  VIEW_FOR_EACH (result, view_get(reply, "results"))
    if (view_is(view_get(result, "valid"), "false") ||
        (has_serials && !view_get(result, "serial").at))
      return true;
  return view_is(view_get(reply, "valid"), "false");
}

static ExitStatus note_answer(Buffer *notes, const Invocation *invocation, JsonView reply) {
  bool is_text = !invocation->wants_json;
  VIEW_FOR_EACH (line, is_text ? view_get(reply, "reading") : (JsonView){0})
    note(notes, "", line);
  VIEW_FOR_EACH (warning, view_get(reply, "warnings"))
    note(notes, "warning: ", warning);
  if (reply_is_incomplete(reply)) {
    buffer_printf(notes, "pinsmith: warning: Work stopped early, and this is the best result so "
                         "far. [incomplete]\n");
    return EXIT_RAN_OUT;
  }
  if (is_text && reply_is_truncated(reply)) {
    buffer_printf(notes, "pinsmith: warning: These are not all of the ");
    view_print(notes, view_get(reply, "count"));
    buffer_printf(notes, " codes. --limit lists more. [truncated]\n");
  }
  if (!view_is(view_get(reply, "count"), "0") && !view_is(view_get(reply, "remaining"), "0"))
    return has_failed_code(invocation->request.route, reply) ? EXIT_NO_CODE : EXIT_DONE;
  if (is_text) {
    buffer_printf(notes, "pinsmith: No code fits.");
    note_conflict(notes, "Clues", view_get(reply, "conflict"));
    note_conflict(notes, "Rules", view_get(reply, "conflict_rules"));
    buffer_printf(notes, "\n");
  }
  return EXIT_NO_CODE;
}

ExitStatus output_finish(ExitStatus status) {
  if ((!ferror(stdout) && fflush(stdout) == 0) || errno == EPIPE || errno == ECONNRESET)
    return status;
  complain("cannot write the answer: %s", strerror(errno));
  return EXIT_REFUSED;
}

ExitStatus output_reply(const Invocation *invocation, Budget *budget, const Reply *reply) {
  JsonView json = {reply->body.data};
  Buffer notes = buffer_growing(budget);
  Buffer text = buffer_growing(budget);
  ExitStatus status = reply->problem ? note_problem(&notes, invocation, reply)
                                     : note_answer(&notes, invocation, json);
  if (!reply->problem && !invocation->wants_json)
    invocation->request.route->print(&text, json);
  if (budget->status != STATUS_OK || !reply->memory) { // the service had none for a reply
    complain("out of memory");
    return EXIT_RAN_OUT;
  }
  bool as_json = !reply->problem && invocation->wants_json;
  Text answer = as_json ? reply->body : buffer_text(text);
  if (fwrite(answer.data, 1, answer.size, stdout) == answer.size && fflush(stdout) == 0)
    fwrite(notes.data, 1, notes.size, stderr);
  return output_finish(status);
}
