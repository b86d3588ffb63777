// Runs tests/cases/*.json, or the folder or file that $CASES names, against the real binary.
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tests/support/cases.h"
#include "tests/support/client.h"

typedef struct {
  size_t run, failed;
} Tally;

static void run_file(const TestServer *server, const char *path, Tally *tally) {
  Cases cases = cases_parse(scratch_read(path));
  for (const Case *next = cases.items; next != cases.items + cases.count; next++) {
    BudgetMark mark = budget_mark(test_budget());
    const char *label = scratch_format("Content-Type: %s\r\n", next->content_type);
    Answer answer = client_ask(client_connect(server), "POST", next->target, label, next->body);
    const char *fault = cases_fault(next, answer);
    if (fault)
      fprintf(stderr, "FAILED %s: %s\n  %s\n", path, next->name, fault);
    tally->run++;
    tally->failed += fault != NULL;
    budget_rewind(test_budget(), mark);
  }
}

static const char *files_pattern(void) {
  const char *chosen = getenv("CASES");
  if (!chosen || !*chosen)
    chosen = "tests/cases";
  struct stat facts;
  bool is_folder = stat(chosen, &facts) == 0 && S_ISDIR(facts.st_mode);
  return is_folder ? scratch_format("%s/*.json", chosen) : chosen;
}

TEST(cases, every_case_gets_its_answer) {
  glob_t files;
  REQUIRE(glob(files_pattern(), 0, NULL, &files) == 0, "nothing matches %s", files_pattern());
  TestServer *server = test_server_start(NULL, NULL);
  Tally tally = {0};
  for (size_t i = 0; i < files.gl_pathc; i++)
    run_file(server, files.gl_pathv[i], &tally);
  globfree(&files);
  test_server_stop(server);
  REQUIRE(tally.run, "%s holds no case", files_pattern());
  REQUIRE(!tally.failed, "%zu of %zu cases failed; they are listed above", tally.failed, tally.run);
  printf("%zu cases passed\n", tally.run);
}

static const char SAMPLE[] =
    "[{\"name\": \"a\", \"path\": \"/p\", \"query\": {\"k\": \"a&b\", \"n\": 1},"
    "  \"body\": {\"big\": 5000000000000001}, \"warns\": [\"w\"],"
    "  \"expect\": {\"list\": [{\"x\": 1}], \"none\": null}}]";

TEST(cases, a_case_is_sent_as_written) {
  Case sample = cases_parse(LITERAL(SAMPLE)).items[0];
  ck_assert_str_eq(sample.target, "/p?k=a%26b&n=1");
  ck_assert(text_equals(sample.body, LITERAL("{\"big\": 5000000000000001}")));
}

static const char *fault_of(unsigned status, const char *fields, const char *warnings) {
  const char *reply = scratch_format("{%s, \"warnings\": [%s]}", fields, warnings);
  return cases_fault(cases_parse(LITERAL(SAMPLE)).items, answer_of(status, NULL, text_of(reply)));
}

TEST(cases, each_kind_of_wrong_reply_is_noticed) {
  const char *right = "\"list\": [{\"x\": 1, \"more\": 2}], \"none\": null";
  const char *warning = "{\"code\": \"w\"}";
  ck_assert_ptr_null(fault_of(200, right, warning));
  REQUIRE_CONTAINS(fault_of(422, right, warning), "got 422");
  REQUIRE_CONTAINS(fault_of(200, right, ""), "/warnings");
  REQUIRE_CONTAINS(fault_of(200, right, "{\"code\": \"w\"}, {\"code\": \"v\"}"), "/warnings");
  REQUIRE_CONTAINS(fault_of(200, "\"list\": [{\"x\": \"1\"}]", warning), "/list/0/x: expected 1");
  REQUIRE_CONTAINS(fault_of(200, "\"list\": [{\"x\": 1}, 2]", warning), "/list: expected");
  REQUIRE_CONTAINS(fault_of(200, "\"list\": [{\"x\": 1}]", warning), "/none: expected null");
}
