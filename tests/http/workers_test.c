// Heavy requests. These tests observe the order of events, and never how long one takes.
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/client.h"

#define PIERRE "5726 7358 1191 7628 4882 9307"
#define MANY_STATES \
  "{\"length\": 3000, \"rules\": [{\"multiple_of\": 99991}], \"time_limit_ms\": 50}"

// Longer than a client's patience, so a request with this limit ends only by being cancelled.
enum { FOREVER_MS = 600000, BRIEF_MS = 50 };

static TestServer *start_with_one_worker(const char *max_queue) {
  return test_server_start(STRINGS("--workers", "1", "--max-queue", max_queue, "--time-limit-ms",
                                   scratch_format("%d", FOREVER_MS)),
                           NULL);
}

// 10^14 codes to test.
static const char *heavy_body(int time_limit_ms) {
  return scratch_format("{\"guesses\": [\"12345678901234\"], \"distinct\": false, "
                        "\"method\": \"brute_force\", \"time_limit_ms\": %d}",
                        time_limit_ms);
}

static Client *send_heavy(const TestServer *server, int time_limit_ms) {
  Client *client = client_connect(server);
  client_send(client, "POST", "/v1/pin/solve", NULL, text_of(heavy_body(time_limit_ms)));
  return client;
}

// Returns once a worker is on the request, or has answered it.
static Client *occupy_worker(const TestServer *server, int time_limit_ms) {
  Client *client = send_heavy(server, time_limit_ms);
  Client *watcher = client_connect(server);
  while (!client_metric(watcher, "workers_busy") && !client_has_input(client, 5))
    continue;
  client_close(watcher);
  return client;
}

static void require_ran_out_of_time(Answer answer) {
  REQUIRE_STATUS(answer, 200);
  ck_assert(!answer_bool(answer, "complete"));
}

TEST(workers, a_heavy_request_does_not_block_cheap_ones) {
  TestServer *server =
      test_server_start(STRINGS("--workers", "2", "--time-limit-ms", "600000"), NULL);
  Client *heavy = occupy_worker(server, FOREVER_MS);
  // New connections, so that some share the heavy one's I/O thread.
  for (int i = 0; i < 20; i++) {
    Answer answer = client_post(client_connect(server), "/v1/pin/solve", PIERRE);
    ck_assert_str_eq(answer_string(answer, "solutions/0"), "4321");
  }
  ck_assert(!client_has_input(heavy, 0));
}

TEST(workers, a_heavy_request_ends_at_its_time_limit) {
  TestServer *server = start_with_one_worker("4");
  uint64_t sent_ns = budget_now_ns();
  Client *client = send_heavy(server, BRIEF_MS);
  require_ran_out_of_time(client_receive(client));
  ck_assert_uint_ge(budget_now_ns() - sent_ns, BRIEF_MS * NS_PER_MS);
  REQUIRE_STATUS(client_post(client, "/v1/pin/solve", PIERRE), 200);
}

TEST(workers, the_time_limit_holds_in_the_queue) {
  TestServer *server = start_with_one_worker("4");
  Client *heavy = occupy_worker(server, FOREVER_MS);
  require_ran_out_of_time(client_receive(send_heavy(server, BRIEF_MS)));
  ck_assert(!client_has_input(heavy, 0));
}

TEST(workers, time_lost_in_the_queue_is_not_blamed_on_the_rules) {
  TestServer *server = start_with_one_worker("4");
  occupy_worker(server, FOREVER_MS);
  Answer answer = client_post(client_connect(server), "/v1/passwords/count", MANY_STATES);
  REQUIRE_PROBLEM(answer, 422, "budget_exceeded", NULL);
  REQUIRE_CONTAINS(answer_string(answer, "detail"), "waited for a worker");
}

TEST(workers, the_time_limit_runs_from_arrival_and_not_from_notice) {
  TestServer *server = start_with_one_worker("4");
  Client *client = client_connect(server);
  kill(server->pid, SIGSTOP);
  ck_assert_int_eq(waitpid(server->pid, NULL, WUNTRACED), server->pid);
  ck_assert(client_try_post(client, "/v1/passwords/count", MANY_STATES));
  usleep(2 * BRIEF_MS * 1000);
  kill(server->pid, SIGCONT);
  REQUIRE_CONTAINS(answer_string(client_receive(client), "detail"), "The time limit passed while");
}

TEST(workers, no_thread_yields_its_share_to_other_programs) {
  TestServer *server = start_with_one_worker("4");
  occupy_worker(server, FOREVER_MS);
  DIR *threads = opendir(scratch_format("/proc/%d/task", server->pid));
  REQUIRE(threads, "cannot list the server's threads");
  for (struct dirent *entry = readdir(threads); entry; entry = readdir(threads))
    if (is_digit(*entry->d_name))
      ck_assert_int_eq(getpriority(PRIO_PROCESS, (id_t)strtoul(entry->d_name, NULL, 10)),
                       getpriority(PRIO_PROCESS, 0));
  closedir(threads);
}

TEST(workers, a_full_queue_refuses_more) {
  TestServer *server = start_with_one_worker("1");
  occupy_worker(server, FOREVER_MS);
  Client *pair[] = {send_heavy(server, FOREVER_MS), send_heavy(server, FOREVER_MS)};
  int refused = 0;
  while (!client_has_input(pair[refused], 5))
    refused = !refused;
  REQUIRE_PROBLEM(client_receive(pair[refused]), 503, "overloaded", NULL);
  ck_assert_ptr_nonnull(client_header(pair[refused], "Retry-After"));
  ck_assert(!client_has_input(pair[!refused], 0));
  REQUIRE_STATUS(client_get(client_connect(server), "/healthz"), 200);
}

// The next connection is likely to get the same descriptor, and must not be taken for the leaver.
TEST(workers, a_client_that_leaves_the_queue_frees_its_place_alone) {
  TestServer *server = start_with_one_worker("4");
  occupy_worker(server, FOREVER_MS);
  Client *stayer = send_heavy(server, FOREVER_MS);
  Client *watcher = client_connect(server);
  for (int round = 0; round < 20; round++) {
    Client *leaver = send_heavy(server, FOREVER_MS);
    client_await_metric(watcher, "queue_depth", 2);
    client_close(leaver);
    client_await_metric(watcher, "queue_depth", 1);
  }
  ck_assert(!client_has_input(stayer, 0));
}

TEST(workers, work_stops_when_its_client_leaves) {
  TestServer *server = start_with_one_worker("4");
  client_close(occupy_worker(server, FOREVER_MS));
  // A million codes are too many for the I/O thread, so this needs the only worker.
  Answer answer = client_post(client_connect(server),
                              "/v1/pin/solve?method=brute_force&distinct=false", "123456");
  ck_assert_str_eq(answer_string(answer, "count"), "354294"); // 6 * 9^5
}

// On a slow machine a short time-out may cut off the request itself. Then both times are doubled.
TEST(workers, time_with_a_worker_is_not_held_against_the_client) {
  Client *client = NULL;
  for (int timeout_ms = 300; !client || client_is_cut_off(client); timeout_ms *= 2) {
    REQUIRE(timeout_ms < LONGEST_TIMEOUT_MS, "the client was always cut off");
    client = client_connect(
        test_server_start(STRINGS("--client-timeout-ms", scratch_format("%d", timeout_ms)), NULL));
    client_try_post(client, "/v1/pin/solve", heavy_body(timeout_ms * 7 / 3));
  }
  require_ran_out_of_time(client_receive(client));
}

TEST_LOOP(workers, sigterm_and_sighup_let_admitted_requests_finish, 2) {
  signal(SIGHUP, SIG_DFL);
  TestServer *server = start_with_one_worker("4");
  Client *idle = client_connect(server);
  Client *heavy = occupy_worker(server, 300);
  kill(server->pid, _i ? SIGHUP : SIGTERM);
  require_ran_out_of_time(client_receive(heavy));
  test_server_wait(server);
  ck_assert(client_is_cut_off(idle));
}

TEST(workers, under_nohup_sighup_is_ignored) {
  signal(SIGHUP, SIG_IGN);
  TestServer *server = start_with_one_worker("4");
  signal(SIGHUP, SIG_DFL);
  kill(server->pid, SIGHUP);
  require_ran_out_of_time(client_receive(send_heavy(server, BRIEF_MS)));
  REQUIRE_STATUS(client_get(client_connect(server), "/readyz"), 200);
}

TEST(workers, after_sigterm_no_heavy_request_is_admitted) {
  TestServer *server = start_with_one_worker("4");
  Client *heavy = occupy_worker(server, FOREVER_MS);
  kill(server->pid, SIGTERM);
  Client *late = NULL;
  Answer answer = {.status = 200};
  for (int tries = 0; tries < PATIENCE_SECONDS * 1000 / BRIEF_MS && answer.status == 200; tries++) {
    late = send_heavy(server, BRIEF_MS);
    answer = client_receive(late);
  }
  REQUIRE_PROBLEM(answer, 503, "shutting_down", NULL);
  ck_assert_ptr_nonnull(client_header(late, "Retry-After"));
  client_close(heavy);
  test_server_wait(server);
}

// With one worker no core is lent. With more, requests that overlap take them back from each other.
TEST(workers, idle_cores_change_no_optimal_strategy) {
  const char *body =
      "{\"length\": 4, \"alphabet\": \"012345\", \"strategy\": \"optimal\", \"tree\": true}";
  Answer alone = client_post(client_connect(start_with_one_worker("4")), "/v1/pin/strategy", body);
  ck_assert_int_eq(answer_integer(alone, "total_guesses"), 5625);
  TestServer *server =
      test_server_start(STRINGS("--workers", "4", "--time-limit-ms", "600000"), NULL);
  Client *clients[3];
  for (size_t at_once = 1; at_once <= COUNT_OF(clients); at_once++) {
    for (size_t i = 0; i < at_once; i++) {
      clients[i] = client_connect(server);
      client_send(clients[i], "POST", "/v1/pin/strategy", NULL, text_of(body));
    }
    for (size_t i = 0; i < at_once; i++)
      REQUIRE(!strcmp(client_receive(clients[i]).body, alone.body), "%zu at once", at_once);
  }
  test_server_stop(server);
}
