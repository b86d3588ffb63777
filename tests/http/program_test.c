// The command line and the environment.
#include <sys/resource.h>

#include "tests/support/client.h"

static int64_t limit_of(const TestServer *server, const char *name) {
  Answer info = client_get(client_connect(server), "/v1/info");
  return answer_integer(info, scratch_format("limits/%s", name));
}

static void require_refusal(ProgramRun outcome, const char *culprit) {
  REQUIRE(outcome.exit_code == 1 || outcome.exit_code == 2, "exit code %d: %.1500s",
          outcome.exit_code, outcome.errors);
  ck_assert_str_eq(outcome.output, "");
  REQUIRE_CONTAINS(outcome.errors, culprit);
  REQUIRE(strcspn(outcome.errors, "\n") + 1 == strlen(outcome.errors), "not one line: %.1500s",
          outcome.errors);
}

TEST(program, version_prints_it) {
  ProgramRun outcome = test_server_run(STRINGS("--version"), NULL);
  ck_assert_int_eq(outcome.exit_code, 0);
  ck_assert_str_eq(outcome.output, "pinsmith " PINSMITH_VERSION "\n");
}

TEST(program, help_lists_every_limit) {
#define X(name, unit, fallback, highest, meaning) #name,
  static const char *const NAMES[] = {"host", "port", "workers", LIMIT_TABLE(X)};
#undef X
  ProgramRun outcome = test_server_run(STRINGS("--help"), NULL);
  ck_assert_int_eq(outcome.exit_code, 0);
  REQUIRE_CONTAINS(outcome.output, "PINSMITH_");
  for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
    char *flag = scratch_format("--%s ", NAMES[i]);
    for (char *c = strchr(flag, '_'); c; c = strchr(c, '_'))
      *c = '-';
    REQUIRE_CONTAINS(outcome.output, flag);
  }
}

TEST(program, a_flag_beats_a_variable_which_beats_the_default) {
  TestServer *server =
      test_server_start(STRINGS("--max-clues", "5", "--max-limit=500"),
                        STRINGS("PINSMITH_MAX_CLUES=9", "PINSMITH_TIME_LIMIT_MS=7000"));
  ck_assert_int_eq(limit_of(server, "max_clues"), 5);
  ck_assert_int_eq(limit_of(server, "max_limit"), 500);
  ck_assert_int_eq(limit_of(server, "time_limit_ms"), 7000);
  Answer answer = client_post(client_connect(server), "/v1/pin/solve", "11 22 33 44 55 66");
  REQUIRE_PROBLEM(answer, 422, "limit_exceeded", NULL);
}

TEST(program, a_limit_on_words_bounds_codes_unless_they_have_their_own) {
  ck_assert_int_eq(limit_of(test_server_start(NULL, NULL), "max_codes"), 500000);
  TestServer *server = test_server_start(NULL, STRINGS("PINSMITH_MAX_WORDS=7"));
  ck_assert_int_eq(limit_of(server, "max_codes"), 7);
  server = test_server_start(STRINGS("--max-words", "7"), STRINGS("PINSMITH_MAX_CODES=9"));
  ck_assert_int_eq(limit_of(server, "max_words"), 7);
  ck_assert_int_eq(limit_of(server, "max_codes"), 9);
  ck_assert_int_eq(limit_of(test_server_start(STRINGS("--max-codes=9"), NULL), "max_words"),
                   100000);
}

TEST(program, what_kubernetes_injects_is_ignored) {
  TestServer *server = test_server_start(NULL, STRINGS("PINSMITH_PORT=tcp://127.0.0.1:8080",
                                                       "PINSMITH_SERVICE_HOST=127.0.0.1",
                                                       "PINSMITH_PORT_8080_TCP_PROTO=tcp"));
  REQUIRE_STATUS(client_get(client_connect(server), "/healthz"), 200);
}

static const char *const BAD_FLAGS[][2] = {
    {"--prot", "80"},
    {"--port", "65536"},
    {"--port", "-1"},
    {"--port", "80x"},
    {"--port", ""},
    {"--workers", NULL},
    {"--max-clues", "129"},
    {"--max-body", "99999999999999999999999"},
    {"stray", NULL},
    {"--cors-origin", "b.example"},
    {"--cors-origin", "https://b.example/app"},
    {"--cors-origin", "https://*.b.example"},
    {"--cors-origin", "https://a.example,https://b.example:"},
};

TEST_LOOP(program, a_bad_flag_gets_one_line, COUNT_OF(BAD_FLAGS)) {
  const char *flag = BAD_FLAGS[_i][0];
  require_refusal(test_server_run(STRINGS("--port", "0", flag, BAD_FLAGS[_i][1]), NULL), flag);
}

TEST(program, a_bad_variable_gets_one_line) {
  require_refusal(test_server_run(STRINGS("--port", "0"), STRINGS("PINSMITH_WORKERS=many")),
                  "PINSMITH_WORKERS");
}

TEST(program, a_port_in_use_gets_one_line) {
  const char *port = scratch_format("%u", test_server_start(NULL, NULL)->port);
  require_refusal(test_server_run(STRINGS("--port", port), NULL), port);
}

TEST(program, the_health_check_passes_only_while_the_server_runs) {
  TestServer *server = test_server_start(NULL, NULL);
  const char *port = scratch_format("PINSMITH_PORT=%u", server->port);
  ck_assert_int_eq(test_server_run(STRINGS("--health-check"), STRINGS(port)).exit_code, 0);
  test_server_stop(server);
  ck_assert_int_eq(test_server_run(STRINGS("--health-check"), STRINGS(port)).exit_code, 1);
}

// Sanitizers cannot start under such a limit.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST(program, the_memory_limit_fits_in_the_address_space) {
  struct rlimit before;
  ck_assert_int_eq(getrlimit(RLIMIT_AS, &before), 0);
  ck_assert_int_eq(setrlimit(RLIMIT_AS, &(struct rlimit){1024 * MIB, before.rlim_max}), 0);
  TestServer *servers[] = {
      test_server_start(STRINGS("--workers", "2", "--io-threads", "1"), NULL),
      test_server_start(STRINGS("--workers", "2", "--io-threads", "1", "--max-memory", "2G"),
                        NULL)};
  ck_assert_int_eq(setrlimit(RLIMIT_AS, &before), 0);
  ck_assert_uint_lt(client_metric(client_connect(servers[0]), "memory_limit_bytes"), 512 * MIB);
  ck_assert_uint_lt(client_metric(client_connect(servers[1]), "memory_limit_bytes"), 768 * MIB);
}
#endif
