// How a request ended, for the log and the metrics. Nothing in it is a client's own text but the
// id, which has been checked.
#pragma once

#include "solvers/base/common.h"
#include "solvers/base/status.h"

// nginx's status for a client that left before its reply was sent.
enum { HTTP_CLIENT_LEFT = 499 };

typedef struct {
  const char *id, *method;
  size_t route; // see route_label()
  unsigned status;
  const char *problem; // its code, or NULL
  Status ran_out;
  bool on_worker;
  uint64_t nanoseconds; // from the headers' arrival to the reply's last byte
  size_t bytes_in, bytes_out;
} RequestOutcome;

// The method as a constant, or "other".
const char *method_label(const char *method);

enum { REQUEST_ID_SIZE = 129 };

// Copies the client's X-Request-Id, which may be NULL, if it is sane. Otherwise makes one up.
void request_id_choose(char id[REQUEST_ID_SIZE], const char *offered);
