// Times one batch of one request, in this thread's CPU time. The body comes on standard input.
// Prints "STATUS NANOSECONDS_PER_RUN PEAK_BYTES" on one line, and then the reply.
// With the content type "lines", each line is a JSON body of its own, which is run once. With
// "library", the request goes through pinsmith_call().
#include "tests/bench/timer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "handlers/routes.h"
#include "server/library/pinsmith.h"
#include "solvers/base/text.h"

#define BATCH_NS (20 * NS_PER_MS)

static Route SOLVERS[] = {
    {"passwords_count", INPUT_JSON, .handle = time_passwords_count},
    {"container_lines", INPUT_JSON_OR_TEXT, .handle = time_container_lines},
    {"puzzle_text", INPUT_JSON_OR_TEXT, .handle = time_puzzle_text},
    {"any_text", INPUT_JSON_OR_TEXT, .handle = time_any_text},
    {"scratchcards_text", INPUT_JSON_OR_TEXT, .handle = time_scratchcards_text},
};

// A handler has no other way to hand its figure back.
static double solver_ns;

typedef struct {
  uint64_t started, runs, next_look;
  double ns_per_run;
} Batch;

typedef struct {
  size_t used, peak;
} Memory;

static uint64_t cpu_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (uint64_t)now.tv_sec * 1000 * NS_PER_MS + (uint64_t)now.tv_nsec;
}

static Batch batch_start(void) {
  return (Batch){.started = cpu_ns(), .next_look = 1};
}

// Call after each run. This clock is a system call, so it is read ever more rarely.
static bool batch_goes_on(Batch *batch) {
  if (++batch->runs < batch->next_look)
    return true;
  uint64_t spent = cpu_ns() - batch->started;
  batch->next_look += 1 + batch->runs / 2;
  batch->ns_per_run = (double)spent / (double)batch->runs;
  return spent < BATCH_NS;
}

bool timer_repeat(Call *call, TimedWork *work, void *context) {
  if (call_failed(call))
    return false;
  BudgetMark mark = budget_mark(&call->budget);
  Status status = STATUS_OK;
  Batch batch = batch_start();
  do {
    budget_rewind(&call->budget, mark);
    status = work(&call->budget, context);
  } while (status == STATUS_OK && batch_goes_on(&batch));
  solver_ns = batch.ns_per_run;
  return call_check(call, status);
}

static bool reserve(void *context, size_t bytes) {
  Memory *memory = context;
  memory->used += bytes;
  memory->peak = MAX(memory->peak, memory->used);
  return true;
}

static void unreserve(void *context, size_t bytes) {
  ((Memory *)context)->used -= bytes;
}

static const Route *find_solver(const char *name) {
  SOLVERS[0].fields = route_find("/v1/passwords/count")->fields;
  for (size_t i = 0; i < COUNT_OF(SOLVERS); i++)
    if (strcmp(SOLVERS[i].path, name) == 0)
      return &SOLVERS[i];
  return NULL;
}

static void measure(const Service *service, Request *request, bool solver_alone, bool once) {
  Memory memory = {0};
  request->hooks = (BudgetHooks){.reserve = reserve, .unreserve = unreserve, .context = &memory};
  Reply reply = {0};
  Batch batch = batch_start();
  do {
    reply_free(&reply);
    request->arrived_ns = budget_now_ns();
    reply = service_answer(service, request);
  } while (!solver_alone && batch_goes_on(&batch) && !once);
  printf("%u %.1f %zu\n%.*s", reply.status, solver_alone ? solver_ns : batch.ns_per_run,
         memory.peak, (int)reply.body.size, reply.body.data);
  reply_free(&reply);
}

static void measure_library(const Request *request) {
  pinsmith *engine = pinsmith_open(NULL);
  pinsmith_reply *reply = NULL;
  Batch batch = batch_start();
  do {
    pinsmith_reply_free(reply);
    reply = pinsmith_call(engine, request->route->path, request->body.data, request->body.size);
  } while (batch_goes_on(&batch));
  printf("%d %.1f 0\n%s", reply->status, batch.ns_per_run, reply->body);
  pinsmith_reply_free(reply);
  pinsmith_close(engine);
}

// As in the server, PINSMITH_ISA may name a narrower instruction set than the best.
static bool choose_isa(Isa *isa) {
  const char *name = getenv("PINSMITH_ISA");
  *isa = isa_best();
  if (!name || !*name)
    return true;
  while (*isa > ISA_SCALAR && strcmp(ISA_NAMES[*isa], name) != 0)
    --*isa;
  return strcmp(ISA_NAMES[*isa], name) == 0;
}

int main(int argc, char **argv) {
  const Route *solver = argc > 1 ? find_solver(argv[1]) : NULL;
  const Route *route = solver || argc < 2 ? solver : route_find(argv[1]);
  if (!route || argc > 3) {
    (void)fputs("Usage: bench ROUTE_PATH|SOLVER_NAME [CONTENT_TYPE] < BODY\n", stderr);
    return 2;
  }
  Isa isa = ISA_SCALAR;
  if (!choose_isa(&isa)) {
    (void)fputs("PINSMITH_ISA names no instruction set that this processor has.\n", stderr);
    return 2;
  }
  Limits limits = limits_default();
  Service *service = service_create(&limits, isa);
  char *body = malloc(limits.max_body + 1);
  size_t size = body ? fread(body, 1, limits.max_body + 1, stdin) : 0;
  bool ready = service && body && size <= limits.max_body;
  if (ready) {
    Request request = {.route = route,
                       .body = {body, size},
                       .content_type = argc > 2 ? argv[2] : "application/json"};
    bool by_line = strcmp(request.content_type, "lines") == 0;
    for (Text rest = request.body; by_line && text_next_line(&rest, &request.body);)
      measure(service, &request, false, true);
    if (strcmp(request.content_type, "library") == 0)
      measure_library(&request);
    else if (!by_line)
      measure(service, &request, solver != NULL, false);
  } else {
    (void)fputs("The body is over the limit, or memory is short.\n", stderr);
  }
  free(body);
  service_destroy(service);
  return ready ? 0 : 1;
}
