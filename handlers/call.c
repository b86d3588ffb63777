#include "handlers/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "handlers/text_decoder.h"

// A partial answer is small, but a busy machine may not run this thread for a while.
enum { PARTIAL_ANSWER_GRACE_MS = 250 };

static const char *const MISHAP_ADVICE[][DOOR_COMMAND + 1] = {
    [MISHAP_NONE] = {"", ""},
    [MISHAP_LINE_ENDS_LOST] = {" If curl -d removed the line ends, use --data-binary.",
                               " If the shell removed the line ends, put the text in quotes."},
    [MISHAP_FILE_NOT_READ] = {" To send a file with curl, use --data-binary @FILE.",
                              " To read a file, give its name after the command."},
};

void call_fail(Call *call, ProblemCode code, Place place, const char *format, ...) {
  if (call_failed(call))
    return;
  call->problem.code = code;
  call->problem.place = place;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(call->problem.detail, sizeof call->problem.detail, format, arguments);
  va_end(arguments);
}

// After a long wait, the request's size may not be to blame.
static void fail_for_time(Call *call) {
  size_t waited_ms = call->request ? call->request->queued_ns / NS_PER_MS : 0;
  if (waited_ms > call->time_limit_ms / 4)
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE,
              "The request waited for a worker for %zu ms of its time limit of %zu ms. Try again "
              "when the server is less busy.",
              MIN(waited_ms, call->time_limit_ms), call->time_limit_ms);
  else
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE,
              "The request needs more than its time limit of %zu ms. %s", call->time_limit_ms,
              call->budget_advice);
}

bool call_check(Call *call, Status status) {
  const Report *report = &call->report;
  switch (status) {
  case STATUS_OK:
    break;
  case STATUS_INVALID_TEXT:
    call_fail(call, PROBLEM_INVALID_TEXT, report->place, "%s%s", report->detail,
              MISHAP_ADVICE[report->mishap][call->request->door]);
    break;
  case STATUS_OVER_LIMIT:
    call_fail(call, PROBLEM_LIMIT_EXCEEDED, report->place, "%s", report->detail);
    break;
  case STATUS_UNSATISFIABLE:
    call_fail(call, PROBLEM_UNSATISFIABLE, report->place, "%s", report->detail);
    break;
  case STATUS_ENOUGH:
  case STATUS_DECLINED:
    call_fail(call, PROBLEM_INTERNAL_ERROR, NOWHERE, "A solver stopped early. Please report this.");
    break;
  case STATUS_CAP_REACHED:
  case STATUS_NOT_FOUND:
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE, "No answer was found within the budget. %s",
              call->budget_advice);
    break;
  case STATUS_OUT_OF_TIME:
    fail_for_time(call);
    break;
  case STATUS_OUT_OF_MEMORY:
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE,
              "The request needs more than its %zu MiB of memory. %s",
              call->limits->max_solver_memory / MIB, call->budget_advice);
    break;
  case STATUS_OVERLOADED:
    call_fail(call, PROBLEM_OVERLOADED, NOWHERE,
              "The server has no memory to spare for this request. Try again shortly.");
    break;
  case STATUS_CANCELLED:
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE,
              "Work stopped because the client closed its side of the connection. Keep it open "
              "until the reply arrives.");
    break;
  }
  return !call_failed(call);
}

bool call_check_partial(Call *call, Status status) {
  if (status != STATUS_OUT_OF_TIME && status != STATUS_OUT_OF_MEMORY)
    return call_check(call, status);
  if (!call->request->trial_end_ns)
    call->io_budget.deadline_ns =
        budget_time_ns(&call->budget) + PARTIAL_ANSWER_GRACE_MS * NS_PER_MS;
  return !call_failed(call);
}

void *call_alloc(Call *call, size_t count, size_t size) {
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, size, &bytes))
    bytes = SIZE_MAX;
  void *memory = arena_alloc(&call->arena, bytes);
  if (!memory) {
    call_check(call, budget_end(&call->io_budget, STATUS_OUT_OF_MEMORY));
    return NULL;
  }
  return memset(memory, 0, bytes);
}

const Container *call_container(Call *call) {
  const Container *container = call->service->container;
  return container || call_check(call, container_compile(&call->io_budget, &container)) ? container
                                                                                        : NULL;
}

const Lexicon *call_lexicon(Call *call, Text text) {
  const Lexicon *lexicon = call->service->lexicon;
  if (lexicon)
    return lexicon;
  LexiconScope scope = text_is_plain(text) ? LEXICON_FOR_ASCII : LEXICON_FOR_ANY_TEXT;
  return call_check(call, lexicon_compile(&call->io_budget, scope, &lexicon)) ? lexicon : NULL;
}
