#include "server/http/gate.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "handlers/problem.h"

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size) {
  static const struct {
    const char *name;
    size_t size, offset;
  } WANTED[] = {
#define HEADER(name, member) {name, sizeof(name) - 1, offsetof(Headers, member)}
      HEADER("Content-Type", content_type),
      HEADER("Content-Length", content_length),
      HEADER("Transfer-Encoding", transfer_encoding),
      HEADER("Content-Encoding", content_encoding),
      HEADER("Expect", expect),
      HEADER("Origin", origin),
      HEADER("Authorization", authorization),
      HEADER("X-Request-Id", request_id),
#undef HEADER
  };
  (void)kind, (void)value_size;
  Headers *headers = context;
  if (name_size && (name[name_size - 1] == ' ' || name[name_size - 1] == '\t'))
    headers->length_in_doubt = true;
  for (size_t i = 0; i < COUNT_OF(WANTED); i++)
    if (name_size == WANTED[i].size && strcasecmp(name, WANTED[i].name) == 0) {
      const char **member = (const char **)(void *)((char *)context + WANTED[i].offset);
      bool gives_length =
          member == &headers->content_length || member == &headers->transfer_encoding;
      if (!*member) // the first counts, as it does for libmicrohttpd
        *member = value;
      else if (gives_length && strcmp(*member, value) != 0)
        headers->length_in_doubt = true;
    }
  return MHD_YES;
}

static enum MHD_Result note_query_field(void *context, enum MHD_ValueKind kind, const char *name,
                                        size_t name_size, const char *value, size_t value_size) {
  (void)kind;
  Exchange *exchange = context;
  size_t *count = &exchange->now.request.query_count;
  if (name_size || value_size)
    exchange->query[(*count)++] = (QueryField){{name, name_size}, {value ? value : "", value_size}};
  return *count < MAX_QUERY_FIELDS ? MHD_YES : MHD_NO;
}

void gate_read(Exchange *exchange, const char *method, const char *path) {
  Headers *headers = &exchange->now.headers;
  Request *request = &exchange->now.request;
  mhd.get_connection_values_n(exchange->connection, MHD_HEADER_KIND, note_header, headers);
  mhd.get_connection_values_n(exchange->connection, MHD_GET_ARGUMENT_KIND, note_query_field,
                              exchange);
  // With any other encoding, 0.9.75 reads a body that never ends.
  if (headers->transfer_encoding &&
      (headers->content_length || strcasecmp(headers->transfer_encoding, "chunked") != 0))
    headers->length_in_doubt = true;
  request_id_choose(exchange->id, headers->request_id);
  request->route = route_find(path);
  request->content_type = headers->content_type;
  request->query = exchange->query;
  exchange->now.page = request->route ? NULL : page_find(path);
  exchange->now.method = method_label(method);
  exchange->now.is_preflight = strcmp(method, "OPTIONS") == 0;
  exchange->now.upload.is_secret = request->route && route_takes_secret(request->route);
  exchange->now.upload.declared =
      headers->content_length ? strtoul(headers->content_length, NULL, 10) : 0;
}

static bool takes_post(const Exchange *exchange) {
  const Route *route = exchange->now.request.route;
  return route && route->input != INPUT_NONE;
}

const char *gate_allowed_methods(const Exchange *exchange) {
  return takes_post(exchange) ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
}

bool gate_body_is_compressed(const Exchange *exchange) {
  const char *coding = exchange->now.headers.content_encoding;
  // Some clients put the charset here, and their bodies are plain.
  static const char *const PLAIN[] = {"", "identity", "utf-8", "utf8"};
  for (size_t i = 0; coding && i < COUNT_OF(PLAIN); i++)
    if (strcasecmp(coding, PLAIN[i]) == 0)
      return false;
  return coding && takes_post(exchange);
}

Reply gate_judge(const Exchange *exchange, const char *path) {
  const char *method = exchange->now.method;
  const Page *page = exchange->now.page;
  if (exchange->now.headers.length_in_doubt)
    return problem_reply_saying(PROBLEM_INVALID_ENCODING, MESSAGE("http.length_in_doubt"));
  if (exchange->now.is_preflight) // for any path, so that a browser may then read the 404
    return (Reply){.status = MHD_HTTP_NO_CONTENT};
  bool guarded = page ? page->kind == PAGE_METRICS : strncmp(path, "/v1/", 4) == 0;
  if (guarded && !token_admits(&exchange->server->token, exchange->now.headers.authorization))
    return problem_reply_saying(
        PROBLEM_UNAUTHORIZED,
        MESSAGE(exchange->now.headers.authorization ? "token.wrong" : "token.missing"));
  if (!page && !exchange->now.request.route)
    return problem_reply_no_route(path);
  if (takes_post(exchange) ? strcmp(method, "POST") != 0
                           : strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
    return problem_reply_saying(
        PROBLEM_METHOD_NOT_ALLOWED,
        MESSAGE("http.wrong_method", ARG("method", takes_post(exchange) ? "POST" : "GET")));
  if (!exchange->now.admitted &&
      !(page && (page->kind == PAGE_HEALTH || page->kind == PAGE_METRICS)))
    return problem_reply_saying(PROBLEM_SHUTTING_DOWN, MESSAGE("server.shutting_down"));
  if (exchange->query_was_cut)
    return problem_reply_saying(PROBLEM_LIMIT_EXCEEDED,
                                MESSAGE("query.too_many_fields", ARG("limit", MAX_QUERY_PIECES)));
  if (gate_body_is_compressed(exchange))
    return problem_reply_saying(PROBLEM_UNSUPPORTED_ENCODING, MESSAGE("body.compressed"));
  if (exchange->now.upload.declared > exchange->server->config->limits.max_body)
    return problem_reply_too_large(&exchange->server->config->limits);
  return (Reply){0};
}
