// One JSON line for each request, on standard error. A thread of its own does the writing, so a
// slow reader never holds up a request: lines are dropped, and counted, instead.
#pragma once

#include "server/telemetry/outcome.h"

// A request is an error from status 500, a warning from 400 and for 503, and otherwise info.
typedef enum { LOG_OFF, LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG } LogLevel;

// By LogLevel, and then NULL.
extern const char *const LOG_LEVEL_NAMES[];

typedef struct Log Log;

// NULL on failure.
Log *log_start(LogLevel level);

// Writes what is left, unless the reader takes too long.
void log_stop(Log *log);

void log_request(Log *log, const RequestOutcome *outcome);

uint64_t log_dropped_lines(Log *log);
