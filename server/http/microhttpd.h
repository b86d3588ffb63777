// libmicrohttpd, loaded only to serve. It brings GnuTLS and its libraries, whose start would
// take most of a small command's time.
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

// clang-format off
#define MICROHTTPD_FUNCTIONS(X) \
  X(add_connection) X(add_response_header) X(create_response_from_buffer) X(destroy_response) \
  X(get_connection_info) X(get_connection_values_n) X(get_daemon_info) X(get_timeout) \
  X(http_unescape) X(queue_response) X(resume_connection) X(run) X(set_connection_value) \
  X(get_version) X(start_daemon) X(stop_daemon) X(suspend_connection)
// clang-format on

// mhd.run() is MHD_run(), and so on.
#define MICROHTTPD_MEMBER(name) __typeof__(&MHD_##name) name;
typedef struct {
  MICROHTTPD_FUNCTIONS(MICROHTTPD_MEMBER)
} Microhttpd;

extern Microhttpd mhd;

// Fills in `mhd`, or says on standard error why it cannot. Call it before any thread starts.
bool microhttpd_load(void);
