// /metrics, in Prometheus's text format.
#pragma once

#include "handlers/service.h"
#include "server/telemetry/outcome.h"

typedef struct Metrics Metrics;

// NULL if memory is short. Free it with free().
Metrics *metrics_create(void);

// Any thread may call this.
void metrics_count(Metrics *metrics, const RequestOutcome *outcome);

// A value that the server keeps for itself.
typedef struct {
  const char *name, *type, *help;
  uint64_t value;
} Gauge;

Reply metrics_reply(const Metrics *metrics, const Gauge *gauges, size_t gauge_count);
