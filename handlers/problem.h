// Error replies, as RFC 9457 problem documents.
#pragma once

#include "handlers/service.h"
#include "solvers/base/report.h"

typedef enum {
  PROBLEM_NONE,
  PROBLEM_INVALID_JSON,
  PROBLEM_EMPTY_BODY,
  PROBLEM_INVALID_ENCODING,
  PROBLEM_UNAUTHORIZED,
  PROBLEM_NOT_FOUND,
  PROBLEM_METHOD_NOT_ALLOWED,
  PROBLEM_BODY_TOO_LARGE,
  PROBLEM_UNSUPPORTED_ENCODING,
  PROBLEM_INVALID_FIELD,
  PROBLEM_UNKNOWN_FIELD,
  PROBLEM_MISSING_FIELD,
  PROBLEM_INVALID_TEXT,
  PROBLEM_LIMIT_EXCEEDED,
  PROBLEM_BUDGET_EXCEEDED,
  PROBLEM_UNSATISFIABLE,
  PROBLEM_INTERNAL_ERROR,
  PROBLEM_OVERLOADED,
  PROBLEM_SHUTTING_DOWN,
} ProblemCode;

typedef struct {
  ProblemCode code;
  const char *pointer; // or NULL
  Place place;
  Text readings;   // a JSON list, for a text that has several; or empty
  Message message; // the cause and the remedy
} Problem;

// Never fails: if memory is short, the reply is a constant one that says so.
Reply problem_reply(const Problem *problem, const Catalogue *catalogue);

// For a problem with no pointer or place.
Reply problem_reply_saying(ProblemCode code, Message message);

Reply problem_reply_no_route(const char *path);
Reply problem_reply_too_large(const Limits *limits);

#define PROBLEM_TYPE "application/problem+json"

// A constant, which needs no memory.
Reply problem_reply_no_memory(void);
#define PROBLEM_NO_MEMORY                                                       \
  "{\"type\":\"about:blank\",\"title\":\"Service Unavailable\",\"status\":503," \
  "\"detail\":\"The server is out of memory. Try again shortly.\","             \
  "\"message\":\"no_memory.at_all\",\"arguments\":{},\"code\":\"overloaded\"}\n"
