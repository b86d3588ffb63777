#include "server/http/dispatch.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "handlers/problem.h"
#include "server/work/resources.h"

enum {
  TRIAL_NS = 300 * 1000,
  TRIAL_BODY = 64 * 1024,
  TRIAL_MEMORY = 1024 * 1024,
  MEMORY_STEP = 64 * 1024, // a job takes from the pool in steps, not at each allocation
  TRIM_AFTER = 2 * 1024 * 1024,
  CLIENT_CHECK_MS = 10,
  TURN_NS = 100 * 1000,
  LONG_WAIT_MS = 10,
  OVERDUE_WORK = 500 * 1000,
};

// What a run has allocated, as its budgets report it.
typedef struct {
  Exchange *exchange;
  size_t used;
  uint64_t next_client_check_ns, turn_end_ns;
} Run;

static bool reserve_for_trial(void *context, size_t bytes) {
  Run *run = context;
  if (bytes > TRIAL_MEMORY - run->used)
    return false;
  run->used += bytes;
  return true;
}

static void unreserve_for_trial(void *context, size_t bytes) {
  ((Run *)context)->used -= bytes;
}

static bool hold(Run *run, size_t used) {
  size_t steps = (used + MEMORY_STEP - 1) / MEMORY_STEP;
  if (!memory_share_resize(&run->exchange->now.reply_memory, steps * MEMORY_STEP))
    return false;
  run->used = used;
  run->exchange->now.was_bulky |= used >= TRIM_AFTER;
  return true;
}

static bool reserve_for_job(void *context, size_t bytes) {
  return hold(context, ((Run *)context)->used + bytes);
}

static void unreserve_for_job(void *context, size_t bytes) {
  hold(context, ((Run *)context)->used - bytes);
}

static Status poll_job(void *context, uint64_t now_ns) {
  Run *run = context;
  if (now_ns >= run->turn_end_ns) {
    if (run->turn_end_ns)
      workers_give_way(run->exchange->server->workers);
    run->turn_end_ns = budget_now_ns() + TURN_NS;
  }
  if (now_ns < run->next_client_check_ns)
    return STATUS_OK;
  run->next_client_check_ns = now_ns + CLIENT_CHECK_MS * NS_PER_MS;
  return job_client_left(&run->exchange->now.job) ? STATUS_CANCELLED : STATUS_OK;
}

// A reply holds memory for as long as its client takes to read it.
static void keep_reply(Exchange *exchange, Reply reply) {
  if (!memory_share_resize(&exchange->now.reply_memory, reply.body.size)) {
    reply_free(&reply);
    reply = problem_reply_saying(PROBLEM_OVERLOADED, MESSAGE("no_memory.for_reply"));
  }
  exchange->now.reply = reply;
}

static bool try_here(Exchange *exchange) {
  Run run = {.exchange = exchange};
  Request request = exchange->now.request;
  request.trial_end_ns = request.arrived_ns + TRIAL_NS;
  request.hooks = (BudgetHooks){reserve_for_trial, unreserve_for_trial, .context = &run};
  Reply reply = service_answer(exchange->server->service, &request);
  if (reply.ran_out != STATUS_OK) {
    reply_free(&reply);
    return false;
  }
  keep_reply(exchange, reply);
  return true;
}

// A whole queue may fall due at once, so each request gets only a little work, which is enough to
// give most their route's kind of answer. It is work and not time, as the machine is busy.
static Reply answer_overdue(const Service *service, Request request) {
  uint64_t work_clock = budget_now_ns();
  request.hooks.work_clock = &work_clock;
  request.trial_end_ns = work_clock + OVERDUE_WORK;
  if (request.body.size <= TRIAL_BODY) {
    Reply reply = service_answer(service, &request);
    if (!reply.problem || reply.ran_out != STATUS_OUT_OF_TIME)
      return reply;
    reply_free(&reply);
  }
  Reply reply = problem_reply_saying(PROBLEM_BUDGET_EXCEEDED, MESSAGE("server.waited_out"));
  reply.ran_out = STATUS_OUT_OF_TIME;
  return reply;
}

static Reply answer_in_full(Exchange *exchange, bool overdue) {
  Run run = {.exchange = exchange};
  Request request = exchange->now.request;
  uint64_t now_ns = budget_now_ns();
  request.hooks = (BudgetHooks){reserve_for_job, unreserve_for_job, poll_job, .context = &run};
  request.queued_ns = now_ns - request.arrived_ns;
  bool waited_it_out =
      now_ns >= exchange->now.job.deadline_ns && request.queued_ns >= LONG_WAIT_MS * NS_PER_MS;
  if (overdue || waited_it_out)
    return answer_overdue(exchange->server->service, request);
  request.lender = workers_lender(exchange->server->workers);
  return service_answer(exchange->server->service, &request);
}

static Exchange *exchange_of(Job *job) {
  return (Exchange *)(void *)((char *)job - offsetof(Exchange, now.job));
}

static void run_job(Job *job, bool overdue) {
  Exchange *exchange = exchange_of(job);
  keep_reply(exchange, answer_in_full(exchange, overdue));
  upload_free(&exchange->now.upload); // here, as unmapping a large body takes a while
}

static void finish_job(Job *job) {
  Exchange *exchange = exchange_of(job);
  bool was_bulky = exchange->now.was_bulky;
  watchdog_enter(exchange->server->watchdog, &exchange->watch, WATCH_TRANSFER, budget_now_ns());
  io_thread_resume(exchange->io_thread, exchange->connection);
  // One live block keeps all the freed ones below it resident, in each worker's own heap.
  if (was_bulky)
    malloc_trim(0);
}

// A busy I/O thread comes to a request some time after its last byte did. The kernel knows when
// that was, to within a tick. Time behind an earlier request on the connection does not count.
static uint64_t true_arrival_ns(const Exchange *exchange) {
  enum { LONGEST_TICK_MS = 10 };
  struct tcp_info info = {0};
  uint64_t now_ns = budget_now_ns();
  getsockopt(exchange->watch.fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
  uint64_t ago_ns = (MAX(info.tcpi_last_data_recv, LONGEST_TICK_MS) - LONGEST_TICK_MS) * NS_PER_MS;
  return MIN(now_ns - MIN(ago_ns, now_ns - exchange->last_ended_ns),
             exchange->now.request.arrived_ns);
}

bool dispatch(Exchange *exchange) {
  Server *server = exchange->server;
  Request *request = &exchange->now.request;
  const Upload *upload = &exchange->now.upload;
  request->body = (Text){upload->size ? upload->data : "", upload->size};
  request->arrived_ns = budget_now_ns();
  if (request->body.size <= TRIAL_BODY && try_here(exchange))
    return true;

  if (!workers_admit(server->workers)) {
    exchange->now.reply = problem_reply_saying(PROBLEM_OVERLOADED, MESSAGE("server.busy"));
    return true;
  }
  request->arrived_ns = true_arrival_ns(exchange);
  exchange->now.job = (Job){.run = run_job,
                            .finish = finish_job,
                            .deadline_ns = service_deadline_ns(server->service, request),
                            .client_fd = exchange->watch.fd};
  watchdog_enter(server->watchdog, &exchange->watch, WATCH_PAUSED, 0);
  mhd.suspend_connection(exchange->connection);
  workers_submit(server->workers, &exchange->now.job);
  return false;
}
