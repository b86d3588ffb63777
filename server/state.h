// What the threads of a running server share.
#pragma once

#include "handlers/service.h"
#include "server/config.h"
#include "server/http/io_threads.h"
#include "server/http/token.h"
#include "server/http/watchdog.h"
#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"
#include "server/work/memory_pool.h"
#include "server/work/workers.h"

typedef struct {
  const Config *config;
  Service *service;
  Workers *workers;
  Watchdog *watchdog;
  Log *log;
  Metrics *metrics;
  BearerToken token;
  MemoryPool memory;
  atomic_size_t connections;
  atomic_bool draining;
  atomic_size_t admitted;    // requests that must be answered before the server may stop
  atomic_size_t turned_away; // requests that came too late, and whose 503 is on its way
  int twin_fd;               // see listener_open_twin()
  IoThreads *io_threads;
} Server;
