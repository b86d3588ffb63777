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
  bool lingering;                 // see watchdog_linger(); the watchdog owns such a watch
  uint64_t bytes_sent, bytes_got; // at the last look
  uint64_t bytes_ahead;           // of a fair rate, in reading a reply
  struct Watch *previous, *next;
} Watch;

// NULL on failure.
Watchdog *watchdog_start(size_t timeout_ms, size_t most_lingering);

// Waits for the connections that linger.
void watchdog_stop(Watchdog *watchdog);

// Remove a watch before its socket is closed, or another connection could be cut in its place.
void watchdog_add(Watchdog *watchdog, Watch *watch, int fd);
void watchdog_remove(Watchdog *watchdog, Watch *watch);

// For a socket that is about to be closed. Input that is unread then, or comes later, would make
// the kernel reset the connection and drop the rest of the reply. So a copy of the socket is kept,
// and its input discarded, until the client has the reply or dawdles (RFC 9112, section 9.6).
void watchdog_linger(Watchdog *watchdog, int fd);

// Is any part of a reply still waiting in the kernel to be sent?
bool watchdog_sees_unsent(Watchdog *watchdog);

void watchdog_enter(const Watchdog *watchdog, Watch *watch, WatchPhase phase, uint64_t now_ns);
