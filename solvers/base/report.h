// What a solver has to tell the user: warnings, and why it refused its input.
#pragma once

#include "solvers/base/common.h"
#include "solvers/base/status.h"

enum { REPORT_MAX_WARNINGS = 100, WARNING_SIZE = 240, DETAIL_SIZE = 480 };

// Counted from 1, columns in characters. 0 where it does not apply.
typedef struct {
  size_t line, column;
} Place;

#define NOWHERE ((Place){0, 0})

typedef struct {
  const char *code;
  size_t line;
  char detail[WARNING_SIZE];
} Warning;

// What may have happened to a text on its way in. Only the caller knows how to prevent that.
typedef enum { MISHAP_NONE, MISHAP_LINE_ENDS_LOST, MISHAP_FILE_NOT_READ } Mishap;

typedef struct {
  Place place;
  Mishap mishap;
  char detail[DETAIL_SIZE]; // the cause and the remedy of a refusal
  size_t warning_count;
  Warning warnings[REPORT_MAX_WARNINGS];
} Report;

void report_init(Report *report);

// Keeps the first REPORT_MAX_WARNINGS. `code` must be a constant; `line` may be 0.
void report_warn(Report *report, const char *code, size_t line, const char *format, ...)
    PRINTF_LIKE(4);

// Records a refusal and returns `status`.
Status report_refuse(Report *report, Status status, Place place, const char *format, ...)
    PRINTF_LIKE(4);

// Adds a likely mishap to the refusal that gave `status`, and returns that.
static inline Status report_suspect(Report *report, Mishap mishap, Status status) {
  report->mishap = mishap;
  return status;
}
