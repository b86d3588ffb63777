// The token, request ids, the log and the metrics.
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/client.h"

#define SOLVE "/v1/pin/solve"
#define PIERRE LITERAL("5726 7358 1191 7628 4882 9307")

static void remove_file(void *path) {
  unlink(path);
}

static const char *file_holding(const char *text) {
  char *path = scratch_format("/tmp/pinsmith-token-XXXXXX");
  int fd = mkstemp(path);
  REQUIRE(fd >= 0 && write(fd, text, strlen(text)) == (ssize_t)strlen(text), "cannot write %s",
          path);
  close(fd);
  budget_on_free(path, remove_file);
  return path;
}

TEST(operations, a_token_guards_the_api_and_the_metrics_alone) {
  TestServer *server =
      test_server_start(STRINGS("--token-file", file_holding("s3cret-Token\r\n")), NULL);
  Client *client = client_connect(server);
  const char *wrong[] = {"",
                         "Authorization: Bearer s3cret-Toke\r\n",
                         "Authorization: Bearer s3cret-Token2\r\n",
                         "Authorization: Bearer s3cret-token\r\n",
                         "Authorization: Bearer \r\n",
                         "Authorization: Basic s3cret-Token\r\n"};
  for (size_t i = 0; i < COUNT_OF(wrong); i++) {
    REQUIRE_PROBLEM(client_ask(client, "POST", SOLVE, wrong[i], PIERRE), 401, "unauthorized", NULL);
    REQUIRE_CONTAINS(client_header(client, "WWW-Authenticate"), "Bearer");
  }
  const char *guarded[] = {"/metrics", "/v1/info", "/v1/nothing", "/%76%31/info",
                           "http://localhost/v1/info"};
  for (size_t i = 0; i < COUNT_OF(guarded); i++)
    REQUIRE_STATUS(client_get(client, guarded[i]), 401);
  const char *open[] = {"/healthz", "/readyz", "/openapi.yaml"};
  for (size_t i = 0; i < COUNT_OF(open); i++)
    REQUIRE_STATUS(client_get(client, open[i]), 200);
  REQUIRE_STATUS(client_ask(client, "OPTIONS", SOLVE, NULL, LITERAL("")), 204);
  REQUIRE_STATUS(
      client_ask(client, "POST", SOLVE, "authorization: bearer s3cret-Token\r\n", PIERRE), 200);
  test_server_stop(server);
  ck_assert(!strstr(test_server_log(server), "s3cret"));
}

TEST(operations, an_unusable_token_file_stops_the_start) {
  const char *paths[] = {"/no/such/file", "/", file_holding(" \n"), file_holding("two words")};
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    ProgramRun outcome = test_server_run(STRINGS("--port", "0", "--token-file", paths[i]), NULL);
    ck_assert_int_ne(outcome.exit_code, 0);
    REQUIRE_CONTAINS(outcome.errors, "--token-file");
  }
}

static Answer log_line(const TestServer *server, int index) {
  Text rest = text_of(test_server_log(server));
  Text line = text_of("");
  for (int i = 0; i <= index; i++)
    REQUIRE(text_next_line(&rest, &line), "the log has no line %d: %s", index,
            test_server_log(server));
  return answer_of(200, NULL, line);
}

TEST(operations, each_request_is_one_json_line_without_the_client_s_text) {
  TestServer *server = test_server_start(NULL, NULL);
  Client *client = client_connect(server);
  client_ask(client, "POST", SOLVE "?distinct=true", "X-Request-Id: door-17\r\n", PIERRE);
  ck_assert_str_eq(client_header(client, "X-Request-Id"), "door-17");
  client_ask(client, "BREW", "/private%22%0a", "X-Request-Id: a\"b c\r\n", LITERAL(""));
  const char *made_up = client_header(client, "X-Request-Id");
  ck_assert_uint_eq(strspn(made_up, "0123456789abcdef"), 16);
  test_server_stop(server);

  ck_assert_str_eq(answer_string(log_line(server, 0), "id"), "door-17");
  ck_assert_str_eq(answer_string(log_line(server, 0), "route"), SOLVE);
  ck_assert_int_eq(answer_integer(log_line(server, 0), "status"), 200);
  ck_assert_str_eq(answer_string(log_line(server, 1), "id"), made_up);
  ck_assert_str_eq(answer_string(log_line(server, 1), "code"), "not_found");
  const char *private[] = {"5726 ", "distinct", "private", "BREW"};
  for (size_t i = 0; i < COUNT_OF(private); i++)
    REQUIRE(!strstr(test_server_log(server), private[i]), "the log holds %s", private[i]);
}

TEST(operations, the_log_level_chooses_the_lines) {
  TestServer *server = test_server_start(STRINGS("--log-level", "warn"), NULL);
  Client *client = client_connect(server);
  client_get(client, "/healthz");
  client_get(client, "/nothing");
  test_server_stop(server);
  ck_assert_int_eq(answer_integer(log_line(server, 0), "status"), 404);
  ck_assert(!strstr(test_server_log(server), "healthz"));
}

TEST(operations, metrics_count_routes_statuses_and_budgets) {
  Client *client = client_connect(test_server_start(STRINGS("--workers", "3"), NULL));
  client_ask(client, "POST", SOLVE, NULL, PIERRE);
  client_post(client, SOLVE,
              "{\"length\": 14, \"method\": \"brute_force\", \"time_limit_ms\": 20}");
  client_post(client, SOLVE, "{\"lenght\": 1}");
  client_get(client, "/nothing");
  Answer metrics = client_get(client, "/metrics");
  const char *lines[] = {
      "pinsmith_requests_total{route=\"/v1/pin/solve\",status=\"200\"} 2\n",
      "pinsmith_requests_total{route=\"/v1/pin/solve\",status=\"422\"} 1\n",
      "pinsmith_requests_total{route=\"other\",status=\"404\"} 1\n",
      "pinsmith_request_duration_seconds_bucket{route=\"/v1/pin/solve\",le=\"+Inf\"} 3\n",
      "pinsmith_budgets_exceeded_total{reason=\"time\"} 1\n",
      "pinsmith_workers 3\n",
      "pinsmith_workers_busy 0\n",
      "pinsmith_queue_depth 0\n",
      "pinsmith_memory_used_bytes 0\n",
  };
  for (size_t i = 0; i < COUNT_OF(lines); i++)
    REQUIRE_CONTAINS(metrics.body, lines[i]);
}

TEST(operations, only_listed_origins_are_allowed) {
  Client *client = client_connect(
      test_server_start(STRINGS("--cors-origin", "https://a.example, https://b.example/"), NULL));
  client_ask(client, "GET", "/healthz", "Origin: https://b.example\r\n", LITERAL(""));
  ck_assert_str_eq(client_header(client, "Access-Control-Allow-Origin"), "https://b.example");
  client_ask(client, "GET", "/healthz", "Origin: https://a.example.org\r\n", LITERAL(""));
  ck_assert_ptr_null(client_header(client, "Access-Control-Allow-Origin"));
  ck_assert_str_eq(client_header(client, "Vary"), "Origin");
}

TEST(operations, an_origin_s_usual_port_is_dropped) {
  const char *list = "HTTPS://A.example:443/,http://b.example:80,http://[::1]:443";
  Client *client = client_connect(test_server_start(STRINGS("--cors-origin", list), NULL));
  const char *origins[] = {"https://a.example", "http://b.example", "http://[::1]:443"};
  for (size_t i = 0; i < COUNT_OF(origins); i++) {
    client_ask(client, "GET", "/healthz", scratch_format("Origin: %s\r\n", origins[i]),
               LITERAL(""));
    ck_assert_pstr_eq(client_header(client, "Access-Control-Allow-Origin"), origins[i]);
  }
  client_ask(client, "GET", "/healthz", "Origin: http://[::1]\r\n", LITERAL(""));
  ck_assert_ptr_null(client_header(client, "Access-Control-Allow-Origin"));
}

TEST(operations, lines_that_cannot_be_written_are_counted) {
  Client *client =
      client_connect(test_server_start_logging_to(fopen("/dev/full", "we"), NULL, NULL));
  for (int tries = 0; !client_metric(client, "log_dropped_lines_total"); tries++, usleep(5000))
    REQUIRE(tries < 2000, "no line was counted"); // fewer than would fill the log's buffer
}
