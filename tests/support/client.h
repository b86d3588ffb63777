// A small HTTP/1.1 client that sends just what it is told to. Any failure fails the test.
#pragma once

#include "tests/support/answer.h"
#include "tests/support/server.h"

// The patience only ends a hung test.
enum { PATIENCE_SECONDS = 300 };

// A test of --client-timeout-ms may double it up to this, until its request gets through.
enum { LONGEST_TIMEOUT_MS = 10000 };

typedef struct {
  int socket;       // -1 once closed
  bool sent_head;   // so the next response has no body
  const char *head; // of the last response: its status line and headers
} Client;

// The connection is kept alive, and is closed when the test ends.
Client *client_connect(const TestServer *server);
Client *client_connect_ipv6(const TestServer *server); // NULL if the machine has no ::1
void client_close(Client *client);

// `headers` is NULL, or lines that each end in "\r\n". Host and Content-Length are added.
void client_send(Client *client, const char *method, const char *target, const char *headers,
                 Text body);

// False if the server has closed the connection.
bool client_try_post(Client *client, const char *target, const char *body);
bool client_try_send_raw(Client *client, Text bytes);
void client_send_raw(Client *client, Text bytes);

// Waits for the next response, which may be a 100 Continue.
Answer client_receive(Client *client);

// A header of the last response, or NULL.
const char *client_header(const Client *client, const char *name);

// Does a response, or the end of the connection, arrive within this time?
bool client_has_input(const Client *client, int milliseconds);

// Waits for input. True if that is the end of the connection.
bool client_is_cut_off(const Client *client);

// These send and then receive.
Answer client_ask(Client *client, const char *method, const char *target, const char *headers,
                  Text body);
Answer client_get(Client *client, const char *target);
Answer client_post(Client *client, const char *target, const char *body);

// A value from /metrics, named without "pinsmith_". 0 if it is not there.
uint64_t client_metric(Client *client, const char *name);
void client_await_metric(Client *client, const char *name, uint64_t value);
