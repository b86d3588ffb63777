// Cuts off clients that idle or dawdle. libmicrohttpd's own time-out measures only silence, so a
// byte a second would hold a connection for ever.
#pragma once

#include <stdatomic.h>

#include "solvers/base/common.h"

typedef struct Watchdog Watchdog;

typedef enum {
  WATCH_HEADERS,  // the next request's headers must arrive within the time-out
  WATCH_TRANSFER, // a body gets more time for as long as it moves at a fair rate
  WATCH_PAUSED,   // the server is the one working
} WatchPhase;

// One for each connection.
typedef struct Watch {
  int fd;
  _Atomic uint64_t deadline_ns;
  atomic_bool transferring;
  uint64_t bytes_moved; // at the last look
  struct Watch *previous, *next;
} Watch;

// NULL on failure.
Watchdog *watchdog_start(size_t timeout_ms);
void watchdog_stop(Watchdog *watchdog);

// Remove a watch before its socket is closed, or another connection could be cut in its place.
void watchdog_add(Watchdog *watchdog, Watch *watch, int fd);
void watchdog_remove(Watchdog *watchdog, Watch *watch);

void watchdog_enter(const Watchdog *watchdog, Watch *watch, WatchPhase phase, uint64_t now_ns);
