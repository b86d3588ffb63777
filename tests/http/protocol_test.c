// Where libmicrohttpd, left alone, would hang or guess.
#include <dlfcn.h>
#include <signal.h>
#include <sys/wait.h>

#include "tests/support/client.h"

#define POST_HEAD "POST /v1/passwords/solve HTTP/1.1\r\nHost: localhost\r\n"
#define RANGE "172930-683082"
#define CHUNKS "d\r\n" RANGE "\r\n0\r\n\r\n"

TEST(protocol, a_burst_that_just_fills_the_event_array_is_served) {
  enum { EVENTS = 128 };
  TestServer *server = test_server_start(STRINGS("--io-threads", "1"), NULL);
  Client *clients[EVENTS];
  for (int i = 0; i < EVENTS; i++) {
    clients[i] = client_connect(server);
    REQUIRE_STATUS(client_get(clients[i], "/healthz"), 200);
  }
  ck_assert(!client_has_input(clients[0], 20)); // lets the server fall idle
  kill(server->pid, SIGSTOP);
  waitpid(server->pid, NULL, WUNTRACED);
  for (int i = 0; i < EVENTS; i++)
    client_send(clients[i], "GET", "/healthz", NULL, LITERAL(""));
  kill(server->pid, SIGCONT);
  ck_assert(client_has_input(clients[0], 5000)); // sooner than the watchdog would stir it
  for (int i = 0; i < EVENTS; i++)
    REQUIRE_STATUS(client_receive(clients[i]), 200);
}

TEST(protocol, a_client_past_the_connection_limit_waits_for_a_place) {
  enum { LIMIT = 256 };
  TestServer *server =
      test_server_start(STRINGS("--io-threads", "1", "--max-connections", "256"), NULL);
  Client *last = NULL;
  for (int i = 0; i < LIMIT; i++) {
    last = client_connect(server);
    REQUIRE_STATUS(client_get(last, "/healthz"), 200);
  }
  Client *waiting = client_connect(server);
  client_send(waiting, "GET", "/healthz", NULL, LITERAL(""));
  ck_assert(!client_has_input(waiting, 30));
  client_close(last);
  ck_assert(client_has_input(waiting, 5000));
  REQUIRE_STATUS(client_receive(waiting), 200);
}

static const char *const DOUBTFUL_LENGTHS[] = {
    POST_HEAD "Content-Length: 12\r\nContent-Length: 13\r\n\r\n" RANGE,
    POST_HEAD "Content-Length : 13\r\n\r\n" RANGE,
    POST_HEAD "Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n" CHUNKS,
    POST_HEAD "Transfer-Encoding: gzip, chunked\r\n\r\n" CHUNKS,
    POST_HEAD "Transfer-Encoding: chunked\r\nTransfer-Encoding: gzip\r\n\r\n" CHUNKS,
};

// Some versions of the library refuse some of these themselves, in HTML.
TEST_LOOP(protocol, a_body_of_doubtful_length_ends_the_connection, COUNT_OF(DOUBTFUL_LENGTHS)) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  client_send_raw(client, text_of(DOUBTFUL_LENGTHS[_i]));
  Answer answer = client_receive(client);
  bool is_unknown_coding = strstr(DOUBTFUL_LENGTHS[_i], "gzip, ") && answer.status == 501;
  REQUIRE_STATUS(answer, is_unknown_coding ? 501 : 400); // RFC 9112, section 6.1
  ck_assert(client_is_cut_off(client));
}

TEST(protocol, a_query_of_very_many_fields_is_refused) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  const char *target = scratch_format("/v1/passwords/solve?%s", scratch_repeat("a", "&", 2000));
  REQUIRE_PROBLEM(client_post(client, target, RANGE), 422, "limit_exceeded", NULL);
  REQUIRE_STATUS(client_post(client, "/v1/passwords/solve", RANGE), 200);
}

static const struct {
  const char *cookie;
  size_t count;
} COOKIES[] = {{"session=0123456789abcdef0123456789abcdef", 125},
               {"session=0123456789abcdef0123456789abcdef0123456789", 300},
               {"a=b", 3000},
               {"abcdefgh", 1500}};

// docs/operations.md: versions that split every Cookie header take this many.
static size_t most_cookies(void) {
  void *found = dlsym(dlopen("libmicrohttpd.so.12", RTLD_NOW), "MHD_get_version");
  const char *(*get_version)(void) = NULL;
  memcpy((void *)&get_version, (void *)&found, sizeof found);
  return strverscmp(get_version(), "1.0.2") > 0 ? 300 : SIZE_MAX;
}

TEST_LOOP(protocol, cookies_may_fill_the_headers, COUNT_OF(COOKIES)) {
  size_t count = MIN(COOKIES[_i].count, most_cookies());
  Client *client = client_connect(test_server_start(NULL, NULL));
  const char *header =
      scratch_format("Cookie: %s\r\n", scratch_repeat(COOKIES[_i].cookie, "; ", count));
  REQUIRE_STATUS(client_ask(client, "GET", "/", header, LITERAL("")), 200);
  // In one write, the body fills the library's buffer before the cookies are split.
  const char *request = scratch_format("POST /v1/passwords/solve HTTP/1.1\r\nHost: localhost\r\n"
                                       "%sContent-Length: 50000\r\n\r\n%-50000s",
                                       header, RANGE);
  client_send_raw(client, text_of(request));
  REQUIRE_STATUS(client_receive(client), 200);
}

TEST(protocol, a_target_may_be_a_whole_url) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  Answer answer = client_post(client, "http://localhost:80/v1/passwords/solve", RANGE);
  ck_assert_str_eq(answer_string(answer, "part1"), "1675");
  REQUIRE_STATUS(client_post(client, "HTTPS://[::1]/v1/passwords/count?length=2", ""), 200);
  REQUIRE_CONTAINS(client_get(client, "http://localhost").content_type, "text/html");
  REQUIRE_STATUS(client_get(client, "http://healthz/nothing"), 404);
}

TEST(protocol, a_compressed_body_is_refused_with_the_remedy) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  const char *path = "/v1/passwords/solve";
  Answer answer =
      client_ask(client, "POST", path, "Content-Encoding: gzip\r\n", LITERAL("\x1f\x8b"));
  REQUIRE_PROBLEM(answer, 415, "unsupported_encoding", NULL);
  ck_assert_str_eq(client_header(client, "Accept-Encoding"), "identity");
  REQUIRE_STATUS(client_ask(client, "POST", path, "Content-Encoding: identity\r\n", LITERAL(RANGE)),
                 200);
}

TEST(protocol, localhost_may_be_ipv6_and_shares_the_connection_limit) {
  TestServer *server =
      test_server_start(STRINGS("--io-threads", "1", "--max-connections", "256"), NULL);
  Client *first = client_connect_ipv6(server);
  if (!first)
    return;
  REQUIRE_STATUS(client_post(first, "/v1/passwords/solve", RANGE), 200);
  for (int i = 1; i < 256; i++)
    REQUIRE_STATUS(client_get(client_connect(server), "/healthz"), 200);
  Client *waiting = client_connect_ipv6(server);
  client_send(waiting, "GET", "/healthz", NULL, LITERAL(""));
  ck_assert(!client_has_input(waiting, 30));
  client_close(first);
  REQUIRE_STATUS(client_receive(waiting), 200);
}
