// Paths, methods and headers.
#include "tests/support/client.h"

#define PIERRE "5726 7358 1191 7628 4882 9307"
#define PREFLIGHT                                                          \
  "Origin: https://app.example\r\nAccess-Control-Request-Method: POST\r\n" \
  "Access-Control-Request-Headers: content-type,authorization\r\n"

static Client *connect_to_new_server(void) {
  return client_connect(test_server_start(NULL, NULL));
}

TEST(routing, one_connection_solves_all_three_puzzles) {
  Client *client = connect_to_new_server();
  Answer pin = client_post(client, "/v1/pin/solve", PIERRE);
  ck_assert_str_eq(answer_string(pin, "solutions/0"), "4321");
  REQUIRE_CONTAINS(pin.content_type, "application/json");
  ck_assert_pstr_eq(client_header(client, "Cache-Control"), "no-store");
  Answer range = client_post(client, "/v1/passwords/solve", "172930-683082");
  ck_assert_str_eq(answer_string(range, "part2"), "1142");
  Answer cards = client_post(client, "/v1/scratchcards/solve", "Card 1: 7 | 7\nCard 2: 1 | 2");
  ck_assert_str_eq(answer_string(cards, "part2"), "3");
}

TEST(routing, the_query_string_is_decoded) {
  Client *client = connect_to_new_server();
  Answer answer = client_post(
      client, "/v1/pin/solve?text=5726+7358%201191%0A7628,4882,9307&distinct=false", "");
  ck_assert_str_eq(answer_string(answer, "count"), "2");
  REQUIRE_PROBLEM(client_post(client, "/v1/pin/solve?limit", PIERRE), 422, "invalid_field",
                  "/limit");
  REQUIRE_PROBLEM(client_post(client, "/v1/pin/solve?limit=1%00x", PIERRE), 400, "invalid_encoding",
                  NULL);
}

TEST(routing, health_version_and_limits_are_published) {
  Client *client = client_connect(test_server_start(NULL, STRINGS("PINSMITH_TIME_LIMIT_MS=")));
  ck_assert_str_eq(answer_string(client_get(client, "/healthz"), "status"), "ok");
  Answer info = client_get(client, "/v1/info");
  ck_assert_str_eq(answer_string(info, "version"), PINSMITH_VERSION);
  ck_assert_int_eq(answer_integer(info, "limits/max_body"), 16 * MIB);
  ck_assert_int_eq(answer_integer(info, "limits/time_limit_ms"), 10000);
}

TEST(routing, the_openapi_document_is_served_and_names_every_route) {
  Answer answer = client_get(connect_to_new_server(), "/openapi.yaml");
  REQUIRE_CONTAINS(answer.content_type, "yaml");
  REQUIRE(strcmp(answer.body, scratch_read("openapi.yaml").data) == 0, "it is not openapi.yaml");
  for (size_t i = 0; i < ROUTE_COUNT; i++)
    REQUIRE_CONTAINS(answer.body, scratch_format("\n  %s:", ROUTES[i].path));
}

TEST(routing, head_is_get_without_the_body) {
  Client *client = connect_to_new_server();
  REQUIRE_STATUS(client_ask(client, "HEAD", "/v1/info", NULL, LITERAL("")), 200);
  const char *length = client_header(client, "Content-Length");
  // A body after the HEAD would be read here in place of the status line.
  Answer answer = client_get(client, "/v1/info");
  ck_assert_pstr_eq(length, scratch_format("%zu", strlen(answer.body)));
}

TEST(routing, an_unknown_path_names_the_nearest_route) {
  Client *client = connect_to_new_server();
  Answer answer = client_post(client, "/v1/pins/solve", PIERRE);
  REQUIRE_PROBLEM(answer, 404, "not_found", NULL);
  REQUIRE_CONTAINS(answer_string(answer, "detail"), "/v1/pin/solve");
}

TEST(routing, a_path_is_not_cut_at_a_nul) {
  REQUIRE_PROBLEM(client_get(connect_to_new_server(), "/healthz%00x"), 404, "not_found", NULL);
}

TEST(routing, a_wrong_method_is_told_the_right_ones) {
  TestServer *server = test_server_start(NULL, NULL);
  Client *client = client_connect(server);
  REQUIRE_PROBLEM(client_get(client, "/v1/pin/solve"), 405, "method_not_allowed", NULL);
  REQUIRE_CONTAINS(client_header(client, "Allow"), "POST");
  client = client_connect(server);
  REQUIRE_PROBLEM(client_post(client, "/healthz", "{}"), 405, "method_not_allowed", NULL);
  REQUIRE_CONTAINS(client_header(client, "Allow"), "GET, HEAD");
}

TEST(routing, a_preflight_allows_json_and_tokens) {
  Client *client = connect_to_new_server();
  REQUIRE_STATUS(client_ask(client, "OPTIONS", "/v1/pin/solve", PREFLIGHT, LITERAL("")), 204);
  ck_assert_pstr_eq(client_header(client, "Access-Control-Allow-Origin"), "*");
  REQUIRE_CONTAINS(client_header(client, "Access-Control-Allow-Methods"), "POST");
  REQUIRE_CONTAINS(client_header(client, "Access-Control-Allow-Headers"), "Content-Type");
  REQUIRE_CONTAINS(client_header(client, "Access-Control-Allow-Headers"), "Authorization");
}

TEST(routing, a_page_may_read_answers_and_problems) {
  static const char *const TARGETS[] = {"/v1/pin/solve", "/v1/pin/solve?bad=1", "/nowhere"};
  TestServer *server = test_server_start(STRINGS("--cors-origin", "https://app.example"), NULL);
  for (size_t i = 0; i < COUNT_OF(TARGETS); i++) {
    Client *client = client_connect(server);
    client_ask(client, "POST", TARGETS[i], "Origin: https://app.example\r\n", LITERAL(PIERRE));
    ck_assert_pstr_eq(client_header(client, "Access-Control-Allow-Origin"), "https://app.example");
  }
  Client *client = client_connect(server);
  client_ask(client, "GET", "/healthz", "Origin: https://other.example\r\n", LITERAL(""));
  ck_assert_pstr_ne(client_header(client, "Access-Control-Allow-Origin"), "https://other.example");
  ck_assert_pstr_ne(client_header(client, "Access-Control-Allow-Origin"), "*");
}
