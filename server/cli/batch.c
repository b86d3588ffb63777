// Workers take turns to read a line, and leave its reply in a ring. This thread prints the ring in
// order, so a reply goes out at once even while the next line is slow or has not come.
#include "server/cli/batch.h"

#include <errno.h>
#include <unistd.h>

#include "handlers/call.h"
#include "handlers/target.h"
#include "server/complain.h"
#include "server/work/resources.h"
#include "server/work/thread.h"
#include "solvers/base/words.h"

enum { RING_SIZE = 1024, MOST_HELD = 16 * MIB, GATHER_US = 300, MOST_WORKERS = 256 };

const Route BATCH = {"/v1/batch", INPUT_JSON, .fields = (const RouteField[]){{0}},
                     .summary = "Answer a request on each line"};

typedef struct {
  const Service *service;
  FILE *input;
  const char *content_type;
  Cores cores;
  pthread_mutex_t reading; // guards `input` and the next two
  uint64_t lines_read;
  int error;
  pthread_mutex_t mutex; // guards all below
  pthread_cond_t has_reply, has_room;
  uint64_t lines_printed;
  size_t workers, held; // still running; bytes in the ring
  Reply ring[RING_SIZE];
} Batch;

// Passes over blank lines. Of a line that is too long, it keeps enough to show that.
static bool read_line(Batch *batch, Buffer *line) {
  size_t limit = batch->service->limits.max_body;
  for (int c = 0; c != EOF;) {
    line->size = 0;
    while ((c = getc_unlocked(batch->input)) != EOF && c != '\n')
      if (line->size <= limit &&
          (line->size < line->capacity ||
           budget_grow(line->budget, &line->data, &line->capacity, line->size + 1, 1) == STATUS_OK))
        line->data[line->size++] = (char)c;
    if (!batch->error && ferror(batch->input))
      batch->error = errno;
    const char *end = line->data + line->size;
    bool is_blank = line->size <= limit && words_skip_any(line->data, end, " \t\r") == end;
    if (line->budget->status != STATUS_OK ? c != EOF : !is_blank)
      return true;
  }
  return false;
}

static void leave_reply(Batch *batch, uint64_t number, Reply reply) {
  pthread_mutex_lock(&batch->mutex);
  while (number > batch->lines_printed &&
         (number - batch->lines_printed >= RING_SIZE || batch->held > MOST_HELD))
    pthread_cond_wait(&batch->has_room, &batch->mutex);
  batch->ring[number % RING_SIZE] = reply;
  batch->held += reply.body.size;
  if (number == batch->lines_printed)
    pthread_cond_signal(&batch->has_reply);
  pthread_mutex_unlock(&batch->mutex);
}

static bool answer_next_line(Batch *batch) {
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  Buffer line = buffer_growing(&budget);
  pthread_mutex_lock(&batch->reading);
  bool has_line = read_line(batch, &line);
  uint64_t number = batch->lines_read;
  batch->lines_read += has_line;
  pthread_mutex_unlock(&batch->reading);
  if (has_line) {
    CoreLender lender = thread_lender(&batch->cores);
    Request request = {
        .body = buffer_text(line), .content_type = batch->content_type, .lender = &lender};
    batch->cores.wanted++;
    Reply reply = budget.status == STATUS_OK ? target_answer_envelope(batch->service, request)
                                             : problem_reply_no_memory();
    batch->cores.wanted--;
    leave_reply(batch, number, reply);
  }
  budget_release(&budget);
  return has_line;
}

static void *work(void *context) {
  Batch *batch = context;
  while (answer_next_line(batch))
    continue;
  pthread_mutex_lock(&batch->mutex);
  batch->workers--;
  pthread_cond_signal(&batch->has_reply);
  pthread_mutex_unlock(&batch->mutex);
  return NULL;
}

// Gives a reply with no status if the next has not come, after waiting for it if `waits`.
static Reply take_reply(Batch *batch, bool waits) {
  pthread_mutex_lock(&batch->mutex);
  Reply *slot = &batch->ring[batch->lines_printed % RING_SIZE];
  if (!slot->status)
    pthread_cond_broadcast(&batch->has_room);
  while (waits && !slot->status && batch->workers)
    pthread_cond_wait(&batch->has_reply, &batch->mutex);
  Reply reply = *slot;
  *slot = (Reply){0};
  batch->lines_printed += reply.status != 0;
  batch->held -= reply.body.size;
  pthread_mutex_unlock(&batch->mutex);
  return reply;
}

static void print_reply(Reply reply) {
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  JsonWriter out = {.budget = &budget, .limit = SIZE_MAX / 2};
  json_begin_object(&out, NULL);
  json_integer(&out, "status", reply.status);
  if (strstr(reply.content_type, "json"))
    json_printed(&out, "body", (Text){reply.body.data, reply.body.size - strlen("\n")});
  else
    json_text(&out, "body", reply.body);
  if (reply.caveats)
    json_string(&out, "warnings", reply.caveats);
  json_end_object(&out);
  json_finish(&out);
  if (out.status == STATUS_OK)
    fwrite(out.data, 1, out.size, stdout);
  else
    printf("{\"status\":503,\"body\":%.*s}\n", (int)strlen(PROBLEM_NO_MEMORY) - 1,
           PROBLEM_NO_MEMORY);
  budget_release(&budget);
  reply_free(&reply);
}

static void print_replies(Batch *batch) {
  for (Reply reply; (reply = take_reply(batch, true)).status;) {
    size_t printed = 0;
    for (; reply.status && !ferror(stdout); reply = take_reply(batch, false), printed++)
      print_reply(reply);
    if (ferror(stdout) || fflush(stdout) != 0)
      _exit((int)output_finish(EXIT_DONE)); // a worker may be waiting for input
    if (printed > 1)                        // under load, one write then serves many lines
      usleep(GATHER_US);
  }
}

ExitStatus batch_run(const Service *service, const Invocation *invocation) {
  const char *path =
      invocation->file && strcmp(invocation->file, "-") != 0 ? invocation->file : NULL;
  Batch batch = {service,
                 .input = path ? fopen(path, "re") : stdin,
                 .content_type = invocation->config.content_type,
                 .cores.count = MIN(resources_cores(), MOST_WORKERS),
                 .reading = PTHREAD_MUTEX_INITIALIZER,
                 .mutex = PTHREAD_MUTEX_INITIALIZER,
                 .has_reply = PTHREAD_COND_INITIALIZER,
                 .has_room = PTHREAD_COND_INITIALIZER};
  pthread_t threads[MOST_WORKERS];
  size_t started = 0;
  int first = batch.input ? ungetc(getc(batch.input), batch.input) : EOF;
  batch.error = batch.input && !ferror(batch.input) ? 0 : errno;
  if (first >= 0xfe) {
    complain("a batch cannot be UTF-16; save it as UTF-8");
    return EXIT_REFUSED;
  }
  pthread_mutex_lock(&batch.mutex);
  while (batch.input && started < batch.cores.count &&
         thread_start(&threads[started], "batch", work, &batch))
    batch.workers = ++started;
  pthread_mutex_unlock(&batch.mutex);
  print_replies(&batch);
  for (size_t i = 0; i < started; i++)
    pthread_join(threads[i], NULL);
  if (started && !batch.error)
    return EXIT_DONE;
  complain("cannot read %s: %s", path ? path : "standard input",
           strerror(batch.error ? batch.error : EAGAIN));
  return EXIT_REFUSED;
}
