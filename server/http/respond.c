#include "server/http/respond.h"

#include <string.h>

#include "server/http/cors.h"
#include "server/http/gate.h"

static const char WEB_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

typedef struct {
  struct MHD_Response *response;
  bool failed;
} HeaderWriter;

static void add(HeaderWriter *headers, const char *name, const char *value) {
  if (value && mhd.add_response_header(headers->response, name, value) != MHD_YES)
    headers->failed = true;
}

static void add_cors(HeaderWriter *headers, const Exchange *exchange) {
  const char *list = exchange->server->config->cors_origin;
  const char *origin = exchange->now.headers.origin;
  const char *allowed = cors_allowed_origin(list, origin);
  add(headers, "Access-Control-Allow-Origin", allowed);
  if (!allowed || allowed == origin)
    add(headers, "Vary", "Origin");
  if (allowed && exchange->now.is_preflight) {
    add(headers, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
    add(headers, "Access-Control-Allow-Headers", "Content-Type, Authorization, X-Request-Id");
    add(headers, "Access-Control-Max-Age", "86400");
  } else if (allowed && origin) {
    add(headers, "Access-Control-Expose-Headers", "Retry-After, X-Request-Id, Pinsmith-Warnings");
  }
}

static bool is_text(const Reply *reply) {
  return reply->content_type && strncmp(reply->content_type, "text/", strlen("text/")) == 0;
}

static void add_headers(HeaderWriter *headers, const Exchange *exchange) {
  const Reply *reply = &exchange->now.reply;
  add(headers, "Content-Type", reply->content_type);
  add(headers, "Cache-Control", "no-store");
  if (exchange->now.page ||
      is_text(reply)) // a handler's JSON is never sniffed, and each header costs time
    add(headers, "X-Content-Type-Options", "nosniff");
  if (exchange->now.page && exchange->now.page->kind == PAGE_WEB) {
    add(headers, "Content-Security-Policy", WEB_POLICY);
    add(headers, "Referrer-Policy", "no-referrer");
  }
  add(headers, "Pinsmith-Warnings", reply->caveats);
  add(headers, "X-Request-Id", exchange->id);
  add_cors(headers, exchange);
  if (reply->status == MHD_HTTP_UNAUTHORIZED)
    add(headers, "WWW-Authenticate", "Bearer realm=\"pinsmith\"");
  if (reply->status == MHD_HTTP_METHOD_NOT_ALLOWED || exchange->now.is_preflight)
    add(headers, "Allow", gate_allowed_methods(exchange));
  if (reply->status == MHD_HTTP_UNSUPPORTED_MEDIA_TYPE && gate_body_is_compressed(exchange))
    add(headers, "Accept-Encoding", "identity");
  if (reply->status == MHD_HTTP_SERVICE_UNAVAILABLE)
    add(headers, "Retry-After", "1");
  if (atomic_load(&exchange->server->draining))
    add(headers, "Connection", "close");
}

bool respond(Exchange *exchange) {
  const Reply *reply = &exchange->now.reply;
  // libmicrohttpd does not write to a persistent buffer, but its prototype lacks the const.
  void *body = (void *)(uintptr_t)reply->body.data;
  HeaderWriter headers = {
      .response = mhd.create_response_from_buffer(reply->body.size, body, MHD_RESPMEM_PERSISTENT)};
  if (!headers.response)
    return false;
  add_headers(&headers, exchange);
  bool queued = !headers.failed && mhd.queue_response(exchange->connection, reply->status,
                                                      headers.response) == MHD_YES;
  mhd.destroy_response(headers.response);
  return queued;
}
