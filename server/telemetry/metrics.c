#include "server/telemetry/metrics.h"

#include <inttypes.h>
#include <stdlib.h>

#include "handlers/problem.h"
#include "server/http/pages.h"

// Any other status is counted as the last.
static const unsigned STATUSES[] = {200, 204, 304, 400, 401, 404, 405,
                                    413, 415, 422, 499, 503, 500};

static const uint64_t BUCKET_MICROSECONDS[] = {100,    250,    1000,    2500,    10000,   25000,
                                               100000, 250000, 1000000, 2500000, 10000000};

static const char *const BUDGET_ENDS[] = {[STATUS_OUT_OF_TIME] = "time",
                                          [STATUS_OUT_OF_MEMORY] = "memory",
                                          [STATUS_OVERLOADED] = "server_memory",
                                          [STATUS_CANCELLED] = "client_left"};

typedef _Atomic uint64_t Counter;

typedef struct {
  Counter by_status[COUNT_OF(STATUSES)];
  Counter by_bucket[COUNT_OF(BUCKET_MICROSECONDS) + 1];
  Counter microseconds;
} RouteCounters;

struct Metrics {
  Counter budgets_ended[COUNT_OF(BUDGET_ENDS)];
  RouteCounters routes[];
};

Metrics *metrics_create(void) {
  return calloc(1, sizeof(Metrics) + route_number_count() * sizeof(RouteCounters));
}

void metrics_count(Metrics *metrics, const RequestOutcome *outcome) {
  RouteCounters *route = &metrics->routes[outcome->route];
  uint64_t microseconds = outcome->nanoseconds / 1000;
  size_t status = 0;
  while (status + 1 < COUNT_OF(STATUSES) && STATUSES[status] != outcome->status)
    status++;
  size_t bucket = 0;
  while (bucket < COUNT_OF(BUCKET_MICROSECONDS) && microseconds > BUCKET_MICROSECONDS[bucket])
    bucket++;
  route->by_status[status]++;
  route->by_bucket[bucket]++;
  route->microseconds += microseconds;
  if (status_ends_budget(outcome->ran_out))
    metrics->budgets_ended[outcome->ran_out]++;
}

static void print_heading(Buffer *out, const char *name, const char *type, const char *help) {
  buffer_printf(out, "# HELP pinsmith_%s %s\n# TYPE pinsmith_%s %s\n", name, help, name, type);
}

static void print_durations(Buffer *out, const char *label, const RouteCounters *route) {
#define SERIES(suffix) "pinsmith_request_duration_seconds_" suffix "{route=\"%s\""
  uint64_t total = 0;
  for (size_t i = 0; i < COUNT_OF(BUCKET_MICROSECONDS); i++) {
    total += route->by_bucket[i];
    buffer_printf(out, SERIES("bucket") ",le=\"%g\"} %" PRIu64 "\n", label,
                  (double)BUCKET_MICROSECONDS[i] / 1e6, total);
  }
  total += route->by_bucket[COUNT_OF(BUCKET_MICROSECONDS)];
  buffer_printf(out, SERIES("bucket") ",le=\"+Inf\"} %" PRIu64 "\n", label, total);
  buffer_printf(out, SERIES("sum") "} %.6f\n", label, (double)route->microseconds / 1e6);
  buffer_printf(out, SERIES("count") "} %" PRIu64 "\n", label, total);
#undef SERIES
}

static void print_counters(Buffer *out, const Metrics *metrics) {
  print_heading(out, "requests_total", "counter",
                "Requests that have ended; 499 if the client left.");
  for (size_t route = 0; route < route_number_count(); route++)
    for (size_t status = 0; status < COUNT_OF(STATUSES); status++) {
      uint64_t count = metrics->routes[route].by_status[status];
      if (count || status == 0)
        buffer_printf(out, "pinsmith_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                      route_label(route), STATUSES[status], count);
    }
  print_heading(out, "request_duration_seconds", "histogram",
                "From a request's headers to its reply's last byte.");
  for (size_t route = 0; route < route_number_count(); route++)
    print_durations(out, route_label(route), &metrics->routes[route]);
  print_heading(out, "budgets_exceeded_total", "counter",
                "Requests whose budget ended, partial answers included.");
  for (size_t end = STATUS_OUT_OF_TIME; end < COUNT_OF(BUDGET_ENDS); end++)
    buffer_printf(out, "pinsmith_budgets_exceeded_total{reason=\"%s\"} %" PRIu64 "\n",
                  BUDGET_ENDS[end], (uint64_t)metrics->budgets_ended[end]);
}

Reply metrics_reply(const Metrics *metrics, const Gauge *gauges, size_t gauge_count) {
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  Buffer out = buffer_growing(&budget);
  print_counters(&out, metrics);
  FOR_EACH (const Gauge, gauge, gauges, gauge_count) {
    print_heading(&out, gauge->name, gauge->type, gauge->help);
    buffer_printf(&out, "pinsmith_%s %" PRIu64 "\n", gauge->name, gauge->value);
  }
  if (budget.status != STATUS_OK) {
    budget_release(&budget);
    return problem_reply_no_memory();
  }
  budget_detach(&budget, out.data);
  return (Reply){200, "text/plain; version=0.0.4; charset=utf-8", buffer_text(out),
                 .memory = out.data};
}
