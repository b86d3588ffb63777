#include "handlers/call.h"

#include <inttypes.h>
#include <string.h>

// A partial answer is small, but a busy machine may not run this thread for a while.
enum { PARTIAL_ANSWER_GRACE_MS = 250 };

void call_fail(Call *call, ProblemCode code, Place place, Message message) {
  if (call_failed(call))
    return;
  call->problem.code = code;
  call->problem.place = place;
  call->problem.message = message_copy(&call->report.arena, message);
}

void call_advise(Call *call, Message advice) {
  call->advice = message_copy(&call->arena, advice);
}

static void point_at_field_of(Call *call, Message message) {
  enum { POINTER_SIZE = 64 };
  const Argument *field = message.id ? message_argument(message, "field") : NULL;
  char *pointer = field ? arena_alloc(&call->report.arena, POINTER_SIZE) : NULL;
  if (!pointer)
    return;
  assert(field->kind == ARGUMENT_FIELD);
  const Argument *index = message_argument(message, "index");
  Buffer out = buffer_fixed(pointer, POINTER_SIZE);
  buffer_printf(&out, "/%.*s", (int)field->text.size, field->text.data);
  if (index)
    buffer_printf(&out, "/%" PRId64, index->integer);
  call->problem.pointer = pointer;
}

static void fail_as_reported(Call *call, ProblemCode code) {
  point_at_field_of(call, call->report.refusal);
  call_fail(call, code, call->report.place, call->report.refusal);
}

static void fail_with_advice(Call *call, const char *id, Argument limit) {
  Message advice = call->advice.id ? call->advice : MESSAGE("advice.smaller");
  point_at_field_of(call, advice);
  call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE, MESSAGE(id, ARG("advice", advice), limit));
}

// After a long wait, the request's size may not be to blame.
static void fail_for_time(Call *call) {
  uint64_t waited_ms = call->request ? call->request->queued_ns / NS_PER_MS : 0;
  Argument limit = ARG("limit_ms", call->time_limit_ms);
  if (waited_ms > call->time_limit_ms / 4)
    call_fail(
        call, PROBLEM_BUDGET_EXCEEDED, NOWHERE,
        MESSAGE("budget.waited", ARG("waited_ms", MIN(waited_ms, call->time_limit_ms)), limit));
  else
    fail_with_advice(call, "budget.time", limit);
}

static void fail_for(Call *call, Status status) {
  switch (status) {
  case STATUS_INVALID_TEXT:
    fail_as_reported(call, PROBLEM_INVALID_TEXT);
    break;
  case STATUS_OVER_LIMIT:
    fail_as_reported(call, PROBLEM_LIMIT_EXCEEDED);
    break;
  case STATUS_UNSATISFIABLE:
    fail_as_reported(call, PROBLEM_UNSATISFIABLE);
    break;
  case STATUS_OK:
  case STATUS_ENOUGH:
  case STATUS_DECLINED:
    call_fail(call, PROBLEM_INTERNAL_ERROR, NOWHERE, MESSAGE("server.stopped_early"));
    break;
  case STATUS_CAP_REACHED:
  case STATUS_NOT_FOUND:
    fail_with_advice(call, "budget.no_answer", (Argument){0});
    break;
  case STATUS_OUT_OF_TIME:
    fail_for_time(call);
    break;
  case STATUS_OUT_OF_MEMORY:
    fail_with_advice(call, "budget.memory",
                     ARG("limit_mib", call->limits->max_solver_memory / MIB));
    break;
  case STATUS_OVERLOADED:
    call_fail(call, PROBLEM_OVERLOADED, NOWHERE, MESSAGE("no_memory.for_request"));
    break;
  case STATUS_CANCELLED:
    call_fail(call, PROBLEM_BUDGET_EXCEEDED, NOWHERE, MESSAGE("budget.cancelled"));
    break;
  }
}

bool call_check(Call *call, Status status) {
  if (status != STATUS_OK && !call_failed(call))
    fail_for(call, status);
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

char *call_string(Call *call, Text text) {
  char *copy = call_alloc(call, text.size + 1, 1);
  return copy && text.size ? memcpy(copy, text.data, text.size) : copy;
}
