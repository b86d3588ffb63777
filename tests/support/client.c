#include "tests/support/client.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_HEAD = 8192 };

void client_close(Client *client) {
  if (client->socket >= 0)
    close(client->socket);
  client->socket = -1;
}

static void release(void *client) {
  client_close(client);
}

static Client *connect_to(const void *address, socklen_t size) {
  Client *client = scratch_alloc(sizeof *client);
  client->socket =
      socket(((const struct sockaddr *)address)->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  REQUIRE(client->socket >= 0, "cannot open a socket: %s", strerror(errno));
  budget_on_free(client, release);
  struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
  setsockopt(client->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(client->socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(client->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  REQUIRE(connect(client->socket, address, size) == 0, "cannot connect: %s", strerror(errno));
  return client;
}

Client *client_connect(const TestServer *server) {
  struct sockaddr_in address = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)server->port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  return connect_to(&address, sizeof address);
}

Client *client_connect_ipv6(const TestServer *server) {
  struct sockaddr_in6 address = {.sin6_family = AF_INET6, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
  int probe = socket(AF_INET6, SOCK_STREAM | SOCK_CLOEXEC, 0);
  bool exists = probe >= 0 && bind(probe, (struct sockaddr *)&address, sizeof address) == 0;
  if (probe >= 0)
    close(probe);
  address.sin6_port = htons((uint16_t)server->port);
  return exists ? connect_to(&address, sizeof address) : NULL;
}

bool client_try_send_raw(Client *client, Text bytes) {
  for (size_t done = 0; done < bytes.size;) {
    ssize_t sent = send(client->socket, bytes.data + done, bytes.size - done, MSG_NOSIGNAL);
    if (sent < 0 && (errno == EPIPE || errno == ECONNRESET))
      return false;
    REQUIRE(sent > 0, "cannot send: %s", strerror(errno));
    done += (size_t)sent;
  }
  return true;
}

bool client_try_post(Client *client, const char *target, const char *body) {
  return client_try_send_raw(
      client,
      text_of(scratch_format("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s",
                             target, strlen(body), body)));
}

void client_send_raw(Client *client, Text bytes) {
  REQUIRE(client_try_send_raw(client, bytes), "the server closed the connection in mid-request");
}

void client_send(Client *client, const char *method, const char *target, const char *headers,
                 Text body) {
  bool has_body = body.size || strcmp(method, "POST") == 0;
  const char *length = has_body ? scratch_format("Content-Length: %zu\r\n", body.size) : "";
  const char *head = scratch_format("%s %s HTTP/1.1\r\nHost: localhost\r\n%s%s\r\n", method, target,
                                    length, headers ? headers : "");
  client->sent_head = strcmp(method, "HEAD") == 0;
  client_send_raw(client, text_of(head));
  client_send_raw(client, body);
}

static void receive_exactly(Client *client, char *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t got = recv(client->socket, bytes + done, size - done, 0);
    REQUIRE(got > 0, "no whole response: %s", got ? strerror(errno) : "the connection ended");
    done += (size_t)got;
  }
}

// Byte by byte, so that nothing of the next response is taken.
static const char *receive_head(Client *client) {
  char head[MAX_HEAD];
  size_t size = 0;
  while (size < 4 || memcmp(head + size - 4, "\r\n\r\n", 4) != 0) {
    REQUIRE(size < sizeof head, "the response's headers do not end");
    receive_exactly(client, head + size++, 1);
  }
  return scratch_format("%.*s", (int)size, head);
}

const char *client_header(const Client *client, const char *name) {
  const char *start = scratch_format("\r\n%s: ", name);
  const char *line = strcasestr(client->head, start);
  if (!line)
    return NULL;
  const char *value = line + strlen(start);
  return scratch_format("%.*s", (int)strcspn(value, "\r"), value);
}

Answer client_receive(Client *client) {
  static const char VERSION[] = "HTTP/1.1 ";
  client->head = receive_head(client);
  REQUIRE(strncmp(client->head, VERSION, strlen(VERSION)) == 0, "not a response: %.1500s",
          client->head);
  REQUIRE(!client_header(client, "Transfer-Encoding"), "chunked responses are not supported");
  unsigned status = (unsigned)strtoul(client->head + strlen(VERSION), NULL, 10);
  const char *length = client_header(client, "Content-Length");
  size_t size = length && !client->sent_head ? strtoul(length, NULL, 10) : 0;
  char *body = scratch_alloc(size);
  receive_exactly(client, body, size);
  Answer answer = answer_of(status, client_header(client, "Content-Type"), (Text){body, size});
  budget_free(test_budget(), body);
  return answer;
}

bool client_has_input(const Client *client, int milliseconds) {
  return poll(&(struct pollfd){.fd = client->socket, .events = POLLIN}, 1, milliseconds) > 0;
}

bool client_is_cut_off(const Client *client) {
  char byte = 0;
  ssize_t got = recv(client->socket, &byte, 1, MSG_PEEK);
  return got == 0 || (got < 0 && errno == ECONNRESET);
}

Answer client_ask(Client *client, const char *method, const char *target, const char *headers,
                  Text body) {
  client_send(client, method, target, headers, body);
  return client_receive(client);
}

Answer client_get(Client *client, const char *target) {
  return client_ask(client, "GET", target, NULL, LITERAL(""));
}

Answer client_post(Client *client, const char *target, const char *body) {
  return client_ask(client, "POST", target, NULL, text_of(body));
}

uint64_t client_metric(Client *client, const char *name) {
  const char *start = scratch_format("\npinsmith_%s ", name);
  const char *line = strstr(client_get(client, "/metrics").body, start);
  return line ? strtoull(line + strlen(start), NULL, 10) : 0;
}

void client_await_metric(Client *client, const char *name, uint64_t value) {
  for (int tries = 0; client_metric(client, name) != value; tries++) {
    REQUIRE(tries < PATIENCE_SECONDS * 100, "%s never reached %zu", name, (size_t)value);
    usleep(10 * 1000);
  }
}
