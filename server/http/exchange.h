// One request and its reply. A connection owns one Exchange, and uses it for each of its requests.
#pragma once

#include "server/http/pages.h"
#include "server/http/upload.h"
#include "server/state.h"
#include "server/telemetry/outcome.h"

// What lies between ampersands, empty or not.
enum { MAX_QUERY_PIECES = 100 };

// The request headers that matter; each is NULL when absent.
typedef struct {
  const char *content_type, *content_length, *expect, *origin, *authorization, *request_id;
  const char *transfer_encoding, *content_encoding;
  bool length_in_doubt; // a proxy could see the body end elsewhere
} Headers;

typedef struct {
  Server *server;
  struct MHD_Connection *connection;
  IoThread *io_thread;
  Watch watch;
  uint64_t last_ended_ns; // when the previous exchange did, or 0
  bool query_was_cut;
  QueryField query[MAX_QUERY_FIELDS];
  char id[REQUEST_ID_SIZE];

  struct {
    uint64_t started_ns;
    const char *method; // see method_label()
    Headers headers;
    bool is_preflight, admitted;
    const Page *page; // the target is this, or `request.route`, or nothing
    Request request;
    Upload upload;
    Job job;
    bool was_bulky; // its job held much memory at some time
    Reply reply;    // its status is 0 until there is one
    MemoryShare reply_memory;
  } now;
} Exchange;
