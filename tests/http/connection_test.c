// Uploads that are too large or too slow, and many connections.
#include <sys/resource.h>

#include "tests/support/client.h"

#define POST_HEAD "POST /v1/passwords/solve HTTP/1.1\r\nHost: localhost\r\n"

// The large size is more than the sockets' buffers hold, so the server has to read it.
enum { MAX_BODY = 1000, LARGE = 8 * 1000 * 1000 };

static Client *connect_to_strict_server(void) {
  return client_connect(
      test_server_start(STRINGS("--max-body", scratch_format("%d", MAX_BODY)), NULL));
}

static Text padded_range(int size) {
  char *body = memset(scratch_alloc((size_t)size + 1), ' ', (size_t)size);
  Text range = LITERAL("172930-683082");
  return (Text){memcpy(body, range.data, range.size), (size_t)size};
}

static Answer post_whole(Client *client, int size) {
  return client_ask(client, "POST", "/v1/passwords/solve", NULL, padded_range(size));
}

static Answer post_chunked(Client *client, int size, size_t chunk_size) {
  Text body = padded_range(size);
  client_send_raw(client, LITERAL(POST_HEAD "Transfer-Encoding: chunked\r\n\r\n"));
  for (size_t done = 0; done < body.size; done += chunk_size) {
    Text chunk = {body.data + done, MIN(chunk_size, body.size - done)};
    client_send_raw(client, text_of(scratch_format("%zx\r\n", chunk.size)));
    client_send_raw(client, chunk);
    client_send_raw(client, LITERAL("\r\n"));
  }
  client_send_raw(client, LITERAL("0\r\n\r\n"));
  return client_receive(client);
}

static Answer announce(Client *client, int size) {
  const char *head =
      scratch_format(POST_HEAD "Expect: 100-continue\r\nContent-Length: %d\r\n\r\n", size);
  client_send_raw(client, text_of(head));
  return client_receive(client);
}

TEST(connection, the_body_limit_is_exact) {
  Client *client = connect_to_strict_server();
  ck_assert_str_eq(answer_string(post_whole(client, MAX_BODY), "part1"), "1675");
  REQUIRE_PROBLEM(post_whole(client, MAX_BODY + 1), 413, "body_too_large", NULL);
}

TEST(connection, the_body_limit_is_exact_for_chunks) {
  Client *client = connect_to_strict_server();
  ck_assert_str_eq(answer_string(post_chunked(client, MAX_BODY, 7), "part1"), "1675");
  REQUIRE_PROBLEM(post_chunked(client, MAX_BODY + 1, 7), 413, "body_too_large", NULL);
}

TEST_LOOP(connection, a_client_that_sends_everything_first_still_hears_413, 2) {
  Client *client = connect_to_strict_server();
  Answer answer = _i ? post_chunked(client, LARGE, 65536) : post_whole(client, LARGE);
  REQUIRE_PROBLEM(answer, 413, "body_too_large", NULL);
}

TEST(connection, a_client_that_asks_first_is_refused_before_it_sends) {
  Client *client = connect_to_strict_server();
  REQUIRE_STATUS(announce(client, MAX_BODY), 100);
  client_send_raw(client, padded_range(MAX_BODY));
  REQUIRE_STATUS(client_receive(client), 200);
  REQUIRE_PROBLEM(announce(client, MAX_BODY + 1), 413, "body_too_large", NULL);
}

TEST(connection, a_large_body_arrives_whole) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  Answer answer =
      client_post(client, "/v1/scratchcards/solve", scratch_repeat("Card 1: 1 | 2", "\n", 50000));
  ck_assert_str_eq(answer_string(answer, "part2"), "50000");
}

TEST(connection, more_than_1020_are_served_at_once) {
  enum { COUNT = 1100 };
  struct rlimit files;
  ck_assert_int_eq(getrlimit(RLIMIT_NOFILE, &files), 0);
  REQUIRE(files.rlim_max > 2 * COUNT, "raise the hard limit on open files (ulimit -Hn)");
  files.rlim_cur = 1024; // the usual limit, which the server has to raise for itself
  ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &files), 0);
  TestServer *server = test_server_start(NULL, NULL);
  files.rlim_cur = 2 * COUNT;
  ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &files), 0);

  Client *first = client_connect(server);
  for (int i = 1; i < COUNT; i++)
    REQUIRE_STATUS(client_get(client_connect(server), "/healthz"), 200);
  REQUIRE_STATUS(client_get(first, "/healthz"), 200);
}

static const char *const UNFINISHED[] = {POST_HEAD "X-Slow: ",
                                         POST_HEAD "Content-Length: 100000\r\n\r\n"};

// It is never idle for long, so an idle time-out alone would not end it.
TEST_LOOP(connection, a_client_that_drips_is_cut_off, COUNT_OF(UNFINISHED)) {
  enum { DRIP_MS = 20, MAX_DRIPS = PATIENCE_SECONDS * 1000 / DRIP_MS };
  TestServer *server = test_server_start(STRINGS("--client-timeout-ms", "200"), NULL);
  Client *client = client_connect(server);
  client_try_send_raw(client, text_of(UNFINISHED[_i]));
  int drips = 0;
  while (!client_has_input(client, DRIP_MS) && client_try_send_raw(client, LITERAL("1")))
    REQUIRE(++drips < MAX_DRIPS, "the connection is still open");
  ck_assert(client_is_cut_off(client));
}

TEST(connection, a_silent_client_is_cut_off) {
  TestServer *server = test_server_start(STRINGS("--client-timeout-ms", "100"), NULL);
  ck_assert(client_is_cut_off(client_connect(server)));
}

TEST(connection, leaving_in_mid_upload_does_no_harm) {
  TestServer *server = test_server_start(NULL, NULL);
  Client *client = client_connect(server);
  REQUIRE_STATUS(announce(client, MAX_BODY), 100);
  client_send_raw(client, LITERAL("172930-"));
  client_close(client);
  REQUIRE_STATUS(client_get(client_connect(server), "/healthz"), 200);
}
