#include "server/http/stages.h"

#include <strings.h>

#include "handlers/problem.h"
#include "server/http/dispatch.h"
#include "server/http/gate.h"
#include "server/http/respond.h"
#include "server/work/resources.h"
#include "solvers/base/text.h"

// Node and Python lose a reply that arrives while they are still sending, so a refused body is
// read and dropped, up to this much.
#define MOST_DISCARDED GIB

// Counting before looking means that drain() either sees this request or is seen by it.
static bool admit(Server *server) {
  atomic_fetch_add(&server->admitted, 1);
  if (!atomic_load(&server->draining))
    return true;
  atomic_fetch_add(&server->turned_away, 1);
  atomic_fetch_sub(&server->admitted, 1);
  return false;
}

bool exchange_begin(Exchange *exchange, const char *method, const char *path) {
  Server *server = exchange->server;
  memset(&exchange->now, 0, sizeof exchange->now);
  exchange->now.started_ns = budget_now_ns();
  exchange->now.admitted = admit(server);
  exchange->now.upload.memory.pool = exchange->now.reply_memory.pool = &server->memory;
  watchdog_enter(server->watchdog, &exchange->watch, WATCH_TRANSFER, exchange->now.started_ns);
  gate_read(exchange, method, path);
  exchange->now.reply = gate_judge(exchange, path);

  const char *expect = exchange->now.headers.expect;
  bool awaits_consent = expect && strcasecmp(expect, "100-continue") == 0;
  if (exchange->now.reply.status && (awaits_consent || exchange->now.headers.length_in_doubt ||
                                     exchange->now.upload.declared > MOST_DISCARDED))
    return respond(exchange);
  return true;
}

bool exchange_receive(Exchange *exchange, Text piece) {
  Upload *upload = &exchange->now.upload;
  Reply *reply = &exchange->now.reply;
  size_t limit = exchange->server->config->limits.max_body;
  upload->received += piece.size;
  if (!reply->status && upload->received > limit)
    *reply = problem_reply_too_large(&exchange->server->config->limits);
  if (!reply->status && !upload_append(upload, piece, limit))
    *reply = problem_reply_saying(PROBLEM_OVERLOADED, MESSAGE("no_memory.for_body"));
  if (reply->status)
    upload_free(upload);
  return upload->received <= limit + MOST_DISCARDED;
}

static Reply read_metrics(Server *server) {
  WorkerLoad load = workers_load(server->workers);
  const Gauge gauges[] = {
      {"queue_depth", "gauge", "Heavy requests that wait for a worker.", load.waiting},
      {"workers_busy", "gauge", "Workers that are running a request.", load.busy},
      {"workers", "gauge", "Workers in all.", server->config->workers},
      {"connections", "gauge", "Open connections.", server->connections},
      {"memory_used_bytes", "gauge", "Held by uploads, solvers and replies.", server->memory.used},
      {"memory_limit_bytes", "gauge", "The most that they may hold.", server->memory.limit},
      {"memory_resident_bytes", "gauge", "The process's resident size.", resources_resident()},
      {"log_dropped_lines_total", "counter", "Log lines lost to a slow reader or a failed write.",
       log_dropped_lines(server->log)},
  };
  return metrics_reply(server->metrics, gauges, COUNT_OF(gauges));
}

bool exchange_answer(Exchange *exchange) {
  const Page *page = exchange->now.page;
  if (!exchange->now.reply.status && page)
    exchange->now.reply = page->kind == PAGE_METRICS
                              ? read_metrics(exchange->server)
                              : (Reply){200, page->content_type, .body = text_of(page->body)};
  if (!exchange->now.reply.status && !dispatch(exchange))
    return true;
  upload_free(&exchange->now.upload);
  return respond(exchange);
}

static void record(const Exchange *exchange, bool delivered, uint64_t now_ns) {
  const Reply *reply = &exchange->now.reply;
  delivered &= reply->ran_out != STATUS_CANCELLED;
  RequestOutcome outcome = {
      .id = exchange->id,
      .method = exchange->now.method,
      .route = route_number(exchange->now.request.route, exchange->now.page),
      .status = delivered ? reply->status : HTTP_CLIENT_LEFT,
      .problem = delivered ? reply->problem : NULL,
      .ran_out = reply->ran_out,
      .on_worker = exchange->now.job.run,
      .nanoseconds = now_ns - exchange->now.started_ns,
      .bytes_in = exchange->now.upload.received,
      .bytes_out = reply->body.size,
  };
  metrics_count(exchange->server->metrics, &outcome);
  log_request(exchange->server->log, &outcome);
}

void exchange_end(Exchange *exchange, bool delivered) {
  Server *server = exchange->server;
  uint64_t now_ns = budget_now_ns();
  record(exchange, delivered, now_ns);
  exchange->last_ended_ns = now_ns;
  upload_free(&exchange->now.upload);
  reply_free(&exchange->now.reply);
  memory_share_resize(&exchange->now.reply_memory, 0);
  watchdog_enter(server->watchdog, &exchange->watch, WATCH_HEADERS, now_ns);
  atomic_fetch_sub(exchange->now.admitted ? &server->admitted : &server->turned_away, 1);
}
