#include "solvers/base/report.h"

#include <stdarg.h>
#include <stdio.h>

void report_init(Report *report) {
  report->place = NOWHERE;
  report->mishap = MISHAP_NONE;
  report->detail[0] = '\0';
  report->warning_count = 0;
}

void report_warn(Report *report, const char *code, size_t line, const char *format, ...) {
  if (report->warning_count == REPORT_MAX_WARNINGS)
    return;
  Warning *warning = &report->warnings[report->warning_count++];
  warning->code = code;
  warning->line = line;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(warning->detail, sizeof warning->detail, format, arguments);
  va_end(arguments);
}

Status report_refuse(Report *report, Status status, Place place, const char *format, ...) {
  report->place = place;
  report->mishap = MISHAP_NONE;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(report->detail, sizeof report->detail, format, arguments);
  va_end(arguments);
  return status;
}
