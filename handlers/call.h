// One request while its handler runs. A handler reads fields, calls a solver and writes `out`.
//
// The first problem sticks, and field readers return their fallbacks after it. So a handler reads
// all of its fields, and then asks call_failed() once.
#pragma once

#include <cjson/cJSON.h>

#include "handlers/json/writer.h"
#include "handlers/problem.h"
#include "solvers/base/arena.h"
#include "solvers/language/catalogue.h"

typedef struct NamedWords NamedWords;

struct Service {
  Limits limits;
  Isa isa;
  Budget budget; // owns the word lists
  NamedWords *word_lists;
};

struct Call {
  const Service *service;
  const Limits *limits;
  const Request *request;
  size_t time_limit_ms;
  const Catalogue *reply_language; // of what end users read
  bool wants_text;                 // the handler prints JSON all the same

  Budget budget;        // for solvers
  Budget report_budget; // for `report`, with no deadline, so that the end of the others can be told

  // For the decoded request and the reply. It outlasts `budget` by a moment, so that a partial
  // answer can still be printed.
  Budget io_budget;
  Arena arena; // on io_budget

  cJSON *root;                 // the body's fields and the query's; always an object
  Text body_text;              // the body, if that is puzzle text and not JSON
  const struct Field *wrapper; // "puzzle", once wrapper_open() has found it

  JsonWriter out; // inside the reply's object, which the caller opens and closes
  Problem problem;
  Message advice; // see call_advise()
  Report report;  // the solvers' warnings; last, since it is too large to zero for each request
};

static inline bool call_failed(const Call *call) {
  return call->problem.code != PROBLEM_NONE;
}

void call_fail(Call *call, ProblemCode code, Place place, Message message);

// What to try if the budget ends. Its arguments "field" and "index" make the problem's pointer.
void call_advise(Call *call, Message advice);

// True for STATUS_OK. Any other status becomes the call's problem, with `report` as its message.
bool call_check(Call *call, Status status);

// As call_check(), but running out of time or memory also passes: for partial answers.
bool call_check_partial(Call *call, Status status);

// Zeroed memory for decoded input, which lasts as long as the call. NULL fails the call.
void *call_alloc(Call *call, size_t count, size_t size);

// A copy in such memory, which ends in a NUL.
char *call_string(Call *call, Text text);
