// The commands, run by a shell as a user would.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/client.h"

#define LOCK                                                                                      \
  "682 one right and in place\\n614 one right but misplaced\\n206 two right but misplaced\\n738 " \
  "nothing is correct\\n780 one right but misplaced\\n"
// Years of work, with an answer from the start.
#define ENDLESS "pin solve --length 18 --method brute_force --limit 2"

static pid_t start_shell(const char *script, int output, int errors) {
  pid_t child = fork();
  REQUIRE(child >= 0, "cannot fork");
  if (child)
    return child;
  signal(SIGINT, SIG_DFL);
  int nothing = open("/dev/null", O_RDONLY);
  if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
      dup2(errors, STDERR_FILENO) >= 0)
    execlp("sh", "sh", "-c",
           scratch_format("pinsmith() { \"$PINSMITH_BINARY\" \"$@\"; }\n%s", script), NULL);
  _exit(EXIT_FAILURE);
}

static int exit_code_of(pid_t child) {
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child, "cannot wait");
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static const char *take_text(FILE *file) {
  const char *text = scratch_read(scratch_format("/proc/self/fd/%d", fileno(file))).data;
  fclose(file);
  return text;
}

static ProgramRun shell(const char *script) {
  FILE *output = tmpfile();
  FILE *errors = tmpfile();
  REQUIRE(output && errors, "cannot make a temporary file");
  int exit_code = exit_code_of(start_shell(script, fileno(output), fileno(errors)));
  return (ProgramRun){exit_code, take_text(output), take_text(errors)};
}

static const struct {
  const char *path, *flags, *body;
} SAME_REQUESTS[] = {
    {"pin/solve", "--guesses '[\"12\"]' --distinct false",
     "{\"guesses\":[\"12\"],\"distinct\":false}"},
    {"pin/generate", "--seed 7 --style=lock", "{\"seed\":7,\"style\":\"lock\"}"},
    {"pin/explain", "--text \"$(printf '" LOCK "')\"", "{\"text\":\"" LOCK "\"}"},
    {"pin/sheet", "--guesses '[\"12\"]' --language ru",
     "{\"guesses\":[\"12\"],\"language\":\"ru\"}"},
    {"pin/check", "--words '[\"cat\"]' --answer cat", "{\"words\":[\"cat\"],\"answer\":\"cat\"}"},
    {"pin/score", "--secret 0123 --guess 0311", "{\"secret\":\"0123\",\"guess\":\"0311\"}"},
    {"pin/hint", "--consistent-only --length 2", "{\"consistent_only\":true,\"length\":2}"},
    {"pin/review", "--length 2 --text '12 1A0B'", "{\"length\":2,\"text\":\"12 1A0B\"}"},
    {"pin/strategy", "--length 2 --first_guess 01 --tree",
     "{\"length\":2,\"first_guess\":\"01\",\"tree\":true}"},
    {"passwords/solve", "--range '{\"min\":10,\"max\":999}'",
     "{\"range\":{\"min\":10,\"max\":999}}"},
    {"passwords/count", "--length '{\"max\":3}' --alphabet '[\"a-f\"]'",
     "{\"length\":{\"max\":3},\"alphabet\":[\"a-f\"]}"},
    {"passwords/list", "--length 2 --alphabet '[]'", "{\"length\":2,\"alphabet\":\"[]\"}"},
    {"passwords/rank", "--length 2 --code 19 --rules '[{\"sum\":10}]'",
     "{\"length\":2,\"code\":\"19\",\"rules\":[{\"sum\":10}]}"},
    {"passwords/sample", "--pattern '[A-Z]{4}' --size 9 --seed -1",
     "{\"pattern\":\"[A-Z]{4}\",\"size\":9,\"seed\":-1}"},
    {"passwords/issue", "--length 8 --from 5 --tweak 7 --key 000102030405060708090a0b0c0d0e0f",
     "{\"length\":8,\"from\":5,\"tweak\":\"7\",\"key\":\"000102030405060708090a0b0c0d0e0f\"}"},
    {"passwords/identify",
     "--length 8 --codes '[\"12345678\"]' --key 000102030405060708090a0b0c0d0e0f",
     "{\"length\":8,\"codes\":[\"12345678\"],\"key\":\"000102030405060708090a0b0c0d0e0f\"}"},
    {"passwords/check", "--codes '[\"12\"]'", "{\"codes\":[\"12\"]}"},
    {"passwords/near", "--length 2 --code 19 --distance 2",
     "{\"length\":2,\"code\":\"19\",\"distance\":2}"},
    {"scratchcards/solve", "--cards '[{\"winning\":[1],\"numbers\":[2]}]'",
     "{\"cards\":[{\"winning\":[1],\"numbers\":[2]}]}"},
    {"scratchcards/generate", "--card-count 3 --seed a", "{\"card_count\":3,\"seed\":\"a\"}"},
};

static const char *command_of(const char *path) {
  char *command = scratch_format("%s", path);
  command[strcspn(command, "/")] = ' ';
  return command;
}

static void require_output(const char *script, const char *expected) {
  ProgramRun run = shell(script);
  REQUIRE(run.exit_code == 0, "%s ended with %d: %.1500s", script, run.exit_code, run.errors);
  ck_assert_str_eq(run.output, expected);
}

TEST_LOOP(command, every_route_answers_as_over_http, COUNT_OF(SAME_REQUESTS)) {
  ck_assert_uint_eq(COUNT_OF(SAME_REQUESTS), ROUTE_COUNT - 1); // all but /v1/info
  const char *path = scratch_format("/v1/%s", SAME_REQUESTS[_i].path);
  const char *command = command_of(SAME_REQUESTS[_i].path);
  const char *flags = SAME_REQUESTS[_i].flags;
  const char *body = SAME_REQUESTS[_i].body;
  const char *json = answer_post(path, "%s", body).body;
  require_output(scratch_format("pinsmith %s --json %s", command, flags), json);
  require_output(scratch_format("printf %%s '%s' | pinsmith %s --format json", body, command),
                 json);
  require_output(scratch_format(": | pinsmith %s %s", command, flags),
                 answer_post(path, "{\"format\":\"text\",%s", body + 1).body);
}

TEST_LOOP(command, help_has_a_line_for_each_command_and_field, COUNT_OF(SAME_REQUESTS)) {
  const char *command = command_of(SAME_REQUESTS[_i].path);
  REQUIRE_CONTAINS(shell("pinsmith --help").output, scratch_format("\n  %s  ", command));
  const char *help = shell(scratch_format("pinsmith %s --help | tr -- - _", command)).output;
  const Route *route = route_find(scratch_format("/v1/%s", SAME_REQUESTS[_i].path));
  for (const RouteField *field = route->fields; field->key; field++)
    REQUIRE_CONTAINS(help, scratch_format("\n  __%s ", field->key));
}

static const struct {
  const char *script;
  int exit_code;
  const char *output; // whole
  const char *errors; // a part; NULL for none at all
} RUNS[] = {
    {"printf '" LOCK "' | pinsmith pin solve", 0, "042\n", NULL},
    {"printf '" LOCK "' | pinsmith pin solve -", 0, "042\n", NULL},
    {"printf '" LOCK "' | pinsmith pin solve /dev/fd/3 3<&0 <&-", 0, "042\n", NULL},
    {"printf 'Hello\\n" LOCK "' | pinsmith pin solve", 0, "042\n", "warning: line 1: "},
    {"printf '" LOCK "' | pinsmith pin solve --reading", 0, "042\n", "[clue]"},
    {"pinsmith pin generate --secret 4321 <&- | pinsmith pin solve", 0, "4321\n", NULL},
    {"echo | pinsmith passwords count --length 3", 0, "1000\n", NULL},
    {"pinsmith passwords list --length 1 --limit 2", 0, "0\n1\n", "[truncated]"},
    {"printf '\\357\\273\\277a \\r\\n\\n \\nb' | pinsmith passwords check --codes @-", 0,
     "a \tok\nb\tok\n", NULL},
    {"seq 1 9 | pinsmith passwords sample --length 1 --exclude @/dev/fd/3 3<&0 <&-", 0, "0\n",
     NULL},
    {"echo '[{\"sum\":1}]' | pinsmith passwords count --length 3 --rules @-", 0, "3\n", NULL},
    {"printf '\\357\\273\\277000102030405060708090A0B0C0D0E0F \\r\\n' | pinsmith passwords issue "
     "--key @- --length 12 --tweak a --from 999999999997",
     0, "836655365776\n", NULL},
    {"printf '%032d' 0 | pinsmith passwords identify --key @- --pattern a --codes '[\"b\"]'", 1,
     "b\tunknown\n", NULL},
    {"pinsmith passwords issue --key @c0ffee --length 4", 2, "", "cannot read the key's file: No"},
    {"echo | pinsmith passwords issue --key @- --length 4", 2, "", "--key must be"},
    {"pinsmith passwords count --length 4 0>/dev/null", 0, "10000\n", NULL}, // as nohup leaves it
    {"yes | pinsmith passwords count --length 4 --no-input", 0, "10000\n", NULL},
    {"sleep 3 | pinsmith passwords count --length 4", 0, "10000\n", "add --no-input"},
    {"pinsmith pin solve --help | grep -c -e --no-input -e --charset", 0, "2\n", NULL},
    {"pinsmith passwords solve 136818-685979", 2, "", "put --text before it"},
    {"printf 'El c\\363digo tiene 1 d\\355gito. El primer d\\355gito es mayor que 8.' | pinsmith "
     "pin "
     "solve "
     "--charset cp1252",
     0, "9\n", NULL},
    {"printf 'a\\361' | pinsmith passwords check --codes @- --charset=l1 | cut -f 1", 0,
     "a\xc3\xb1\n", NULL},
    {"printf 'caf\\351\\ncat\\n' | pinsmith pin solve --words a --length 3 --no-input "
     "--word-list a=/dev/stdin --charset cp1252",
     0, "cat\n", NULL},
    {"pinsmith pin solve --help | grep -c -e '--json  ' -e '--no-input  '", 0, "2\n", NULL},
    {"pinsmith pin solve --length 3 --text 'The sum of the first and second digit times the third "
     "is 12.'",
     2, "", "says. {\"length\":3,"},
    {"pinsmith batch --json", 2, "", "batch has no flag --json"},
    {"pinsmith pin --version", 0, "pinsmith " PINSMITH_VERSION "\n", NULL},
    {"pinsmith scratchcards solve \"$(pinsmith scratchcards generate)\" 2>&1 | tail -c 21", 0,
     "put --text before it\n", NULL},
    {"printf 'a\\361' | pinsmith pin solve", 2, "", "--charset windows-1252"},
    {"printf 'a\\361' | pinsmith pin solve --charset koi8-r", 2, "", "--charset must name"},
    {"echo '{\"path\": \"/v1/passwords/count?length=1&format=text\"}' | pinsmith batch", 0,
     "{\"status\":200,\"body\":\"10\\n\"}\n", NULL},
    {"pinsmith batch /", 2, "", "cannot read /"},
    {"pinsmith serve --version", 0, "pinsmith " PINSMITH_VERSION "\n", NULL},
    {"pinsmith pin solve --version --no-such-flag", 0, "pinsmith " PINSMITH_VERSION "\n", NULL},
    {"PINSMITH_PORT=abc pinsmith --help | head -c 6", 0, "Usage:", NULL},
    {"PINSMITH_PORT=abc pinsmith passwords count --length 1 --max-rules 9 --", 0, "10\n", NULL},
    {"PINSMITH_TIME_LIMIT_MS=1 pinsmith passwords count --length 1 --time-limit-ms 9999", 0, "10\n",
     NULL},
    {"pinsmith --version >/dev/full", 2, "", "cannot write"},
    {"pinsmith --help >/dev/full", 2, "", "cannot write"},
    {"pinsmith pin --help >/dev/full", 2, "", "cannot write"},
    {"pinsmith pin solve --help >/dev/full", 2, "", "cannot write"},
    {"PINSMITH_WORKERS=many pinsmith --port 0 --", 2, "", "PINSMITH_WORKERS must be"},
    {"pinsmith --port 0 -- --help", 2, "", "only flags, not \"--help\""},
    {"pinsmith pin solve -- --help", 2, "", "cannot read --help"},
    {"pinsmith pin solve --port 1", 2, "", "has no flag --port"},

    {"pinsmith pin solve --clues '[{\"guess\":\"1\",\"exact\":1},{\"guess\":\"1\",\"exact\":0}]'",
     1, "", "from 1: 1, 2."},
    {"pinsmith passwords count --length 1 --rules '[{\"sum\":10}]'", 1, "0\n", "No code fits"},
    {"pinsmith passwords sample --length 1 --size 11", 1, "", "[unsatisfiable"},
    {"pinsmith passwords check --codes '[\"1\"]' --exclude '[\"1\"]' >/dev/null", 1, "", NULL},

    {"pinsmith pin solv", 2, "", "the nearest is \"pin solve\""},
    {"pinsmith info", 2, "", "unknown command"},
    {": | pinsmith pin solve", 2, "", "has no puzzle"},
    {"pinsmith pin solve --lenght 3", 2, "", "the nearest is --length"},
    {"pinsmith pin solve --length", 2, "", "--length needs a value"},
    {"pinsmith pin solve --length 1 --length 2", 2, "", "--length is given twice"},
    {"echo '{\"length\":1}' | pinsmith pin solve --length 2", 2, "", "both a flag and the input"},
    {"pinsmith pin solve a b", 2, "", "only one file"},
    {"pinsmith pin solve /", 2, "", "cannot read /"},
    {"pinsmith passwords check --codes @- -", 2, "", "named twice"},
    {"pinsmith passwords count --length 1 --rules '[],\"a\":1'", 2, "", "--rules cannot be read"},
    {"pinsmith passwords count --json", 2, "", "\"code\":\"missing_field\""},
    {"pinsmith pin explain --length 30", 2, "", "`pinsmith pin solve`"},
    {"echo input.txt | pinsmith scratchcards solve", 2, "", "name after the command"},
    {"printf '{\"\\\\u001b[2J\":1}' | pinsmith pin solve", 2, "", "at /\\u001b[2J]"},
    {"printf 'The body of the text, \"details\", /v1/pin/solve\\nCard 1: 1 | 2' | pinsmith "
     "scratchcards solve >/dev/null",
     0, "", "\"The body of the text, \"details\", /v1/pin/solve\""},
    {"pinsmith pin generate --clue-count 2", 1, "", "Raise --clue-count or"},
    {"printf '\\n{\"clue_count\":2}' | pinsmith pin generate", 1, "", "Raise \"clue_count\" or"},
    {"printf 'a\\302\\233\\177\\342\\200\\250\\342\\200\\256\\342\\201\\246\\303\\261' | pinsmith "
     "passwords check --codes @- | cut -f 1",
     0, "a\\u009b\\u007f\\u2028\\u202e\\u2066\xc3\xb1\n", NULL},
    {"pinsmith pin solve \"$(printf 'a\\302\\233\\177\\342\\200\\256\\233\\303\\261')\"", 2, "",
     "a\\u009b\\u007f\\u202e\\ufffd\xc3\xb1:"},
    {"pinsmith passwords count --length 3 >/dev/full", 2, "", "cannot write"},

    {"yes 'Card 1: 1 | 2' | pinsmith scratchcards solve --max-body 1K", 2, "", "--max-body"},
    {"PINSMITH_MAX_REPLY=9 pinsmith passwords count --length 3", 2, "", "[limit_exceeded]"},
    {"pinsmith passwords count --length 3 --max-reply x", 2, "", "--max-reply must be"},
    {"pinsmith scratchcards generate --card-count 600000 | pinsmith scratchcards solve | tail -n 1",
     0, "card_count: 600000\n", NULL},
    {"pinsmith passwords count --length 1 --time-limit-ms 99999999", 0, "10\n", NULL},
    {"pinsmith " ENDLESS " --time-limit-ms 1 >/dev/null", 3, "", "[incomplete]"},
    {"pinsmith passwords sample --length 9 --size 99999 --max-solver-memory 9K", 3, "",
     "--max-solver-memory"},

    {"pinsmith passwords sample --pattern 'a{9}[a-z]{9}' --size 99999 | head -c 3", 0, "aaa", NULL},
    {"pinsmith " ENDLESS " | true", 0, "", NULL},
};

TEST_LOOP(command, a_run_has_its_output_and_status, COUNT_OF(RUNS)) {
  ProgramRun run = shell(RUNS[_i].script);
  REQUIRE(run.exit_code == RUNS[_i].exit_code, "%s ended with %d: %.1500s", RUNS[_i].script,
          run.exit_code, run.errors);
  ck_assert_str_eq(run.output, RUNS[_i].output);
  if (RUNS[_i].errors)
    REQUIRE_CONTAINS(run.errors, RUNS[_i].errors);
  else
    ck_assert_str_eq(run.errors, "");
}

TEST(command, a_terminal_shows_progress_and_ctrl_c_gives_the_result_so_far) {
  int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  REQUIRE(terminal >= 0 && unlockpt(terminal) == 0, "cannot make a terminal");
  int errors = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
  FILE *output = tmpfile();
  REQUIRE(errors >= 0 && output, "cannot open the outputs");
  pid_t child = start_shell("exec \"$PINSMITH_BINARY\" " ENDLESS, fileno(output), errors);
  close(errors);
  char shown[sizeof "\rWorking"] = "";
  ssize_t got = read(terminal, shown, sizeof shown - 1);
  kill(child, SIGINT);
  ck_assert_int_eq(exit_code_of(child), 3);
  close(terminal);
  ck_assert_int_gt(got, 0);
  ck_assert_str_eq(shown, "\rWorking");
  ck_assert_str_eq(take_text(output), "000000000000000000\n000000000000000001\n");
}

TEST(command, a_text_reply_has_its_caveats_in_a_header_that_browsers_see) {
  Client *client = client_connect(test_server_start(NULL, NULL));
  Answer answer =
      client_ask(client, "POST", "/v1/pin/solve?format=text&limit=1",
                 "Origin: https://a.example\r\n", text_of("Hi\nHello\n12 one right and in place"));
  ck_assert_str_eq(answer.content_type, "text/plain; charset=utf-8");
  ck_assert_str_eq(client_header(client, "Pinsmith-Warnings"), "skipped_line, truncated");
  ck_assert_str_eq(client_header(client, "X-Content-Type-Options"), "nosniff");
  REQUIRE_CONTAINS(client_header(client, "Access-Control-Expose-Headers"), "Pinsmith-Warnings");
  client_post(client, "/v1/pin/solve?format=text&length=18&method=brute_force&time_limit_ms=50",
              "");
  REQUIRE_CONTAINS(client_header(client, "Pinsmith-Warnings"), "incomplete");
  ck_assert_str_eq(client_post(client, "/v1/passwords/count?format=text&length=2", "").body,
                   "100\n");
  ck_assert_ptr_null(client_header(client, "Pinsmith-Warnings"));
}

TEST(command, takes_words_from_a_file_as_it_was_saved) {
  ProgramRun run = shell("printf '\\357\\273\\277Cat \\r\\n\\r\\n\\tdog\\r\\n' | "
                         "pinsmith pin solve --words @-");
  ck_assert_str_eq(run.output, "cat\ndog\n");
}

// Scripts written for release 1.1 read the symbols, whatever their names.
TEST(command, prints_a_solution_by_its_symbols) {
  const char *puzzle = "--legend '[\"dark red\",\"blue\"]' --text 'BD 2 0'";
  ck_assert_str_eq(shell(scratch_format("pinsmith pin solve %s", puzzle)).output, "BD\n");
  ck_assert_ptr_nonnull(
      strstr(shell(scratch_format("pinsmith pin explain %s", puzzle)).output, "solution: BD\n"));
}
