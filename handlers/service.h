// The handlers as the server sees them: a plain request goes in and a plain reply comes out.
#pragma once

#include "handlers/limits.h"
#include "handlers/routes.h"
#include "solvers/base/budget.h"
#include "solvers/base/isa.h"
#include "solvers/base/lender.h"
#include "solvers/language/catalogue.h"

#define PINSMITH_VERSION "1.2.0"

// What all requests share. Read-only once made, so any thread may use it.
typedef struct Service Service;

// The processor must have `isa`. NULL if memory is short.
Service *service_create(const Limits *limits, Isa isa);
void service_destroy(Service *service);

// More than any route has, so that a longer query is always refused for one of these.
enum { MAX_QUERY_FIELDS = 32 };

// Percent-decoded, but not yet checked in any way.
typedef struct {
  Text name, value;
} QueryField;

// A field that a flag gives, and that a query string could not.
typedef struct {
  const char *key;
  Text value;
  FlagType type; // FLAG_CODES and FLAG_WORDS for lines, FLAG_SECRET for a string; else JSON
} Attachment;

// Where a request comes from. A command's reply is always JSON, and its `poll` hook stops only the
// solver, so that a partial answer is still printed.
typedef enum { DOOR_HTTP, DOOR_COMMAND } Door;

typedef struct {
  const Route *route;
  Door door;
  const Catalogue *wording; // of problems and warnings; NULL for plain English
  Text body;
  const struct cJSON *parsed_body; // an object that stands for `body`, or NULL
  const char *content_type;        // or NULL
  const QueryField *query;
  size_t query_count;
  const Attachment *attachments;
  size_t attachment_count;
  uint64_t arrived_ns;   // the time limit runs from here
  uint64_t queued_ns;    // how much of it went in waiting for a worker
  uint64_t trial_end_ns; // if not 0, give up at this time and set the reply's `ran_out`
  BudgetHooks hooks;
  const CoreLender *lender; // or NULL, to stay on the calling thread
} Request;

typedef struct {
  unsigned status;
  const char *content_type;
  Text body;
  void *memory;        // what reply_free() frees; NULL when the body is a constant
  const char *problem; // the problem's code, or NULL
  const char *caveats; // for a reply in plain text, as print_caveats() lists them; or NULL
  Status ran_out;      // why the budget ended, or STATUS_OK
} Reply;

// Always gives a reply. It changes nothing else, so a request may be tried again.
Reply service_answer(const Service *service, const Request *request);

// For reading something other than a route's request. No solver may run.
void service_open_call(Call *call, const Service *service, const Request *request);
void service_close_call(Call *call);

// When the request's time is up, found without parsing its body.
uint64_t service_deadline_ns(const Service *service, const Request *request);

void reply_free(Reply *reply);
