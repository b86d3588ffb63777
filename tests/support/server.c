#include "tests/support/server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_STRINGS = 512, NOT_EXECUTED = 127, KILLED = 128 };

typedef struct {
  const char *items[MAX_STRINGS];
  size_t count;
} StringList;

static void append(StringList *list, const char *const *strings) {
  for (; strings && *strings; strings++) {
    REQUIRE(list->count + 1 < MAX_STRINGS, "too many flags or variables");
    list->items[list->count++] = *strings;
  }
}

// The developer's own PINSMITH_* settings must not reach the server.
static void append_inherited(StringList *list) {
  for (char **variable = environ; *variable; variable++)
    if (strncmp(*variable, "PINSMITH_", strlen("PINSMITH_")) != 0)
      append(list, STRINGS(*variable));
}

static pid_t spawn(const char *const *flags, const char *const *variables, int output, int errors) {
  const char *binary = getenv("PINSMITH_BINARY");
  REQUIRE(binary, "set PINSMITH_BINARY, or run the tests with `make test`");
  StringList arguments = {.items = {binary}, .count = 1};
  StringList environment = {0};
  append(&arguments, flags);
  append(&environment, variables);
  append_inherited(&environment);

  pid_t test = getpid();
  pid_t child = fork();
  REQUIRE(child >= 0, "cannot fork");
  if (child)
    return child;
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == test &&
      dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0)
    execve(binary, (void *)arguments.items, (void *)environment.items);
  perror(binary);
  _exit(NOT_EXECUTED);
}

static int wait_for_exit(pid_t pid) {
  int status = 0;
  REQUIRE(waitpid(pid, &status, 0) == pid, "cannot wait for the server");
  return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status);
}

static FILE *open_capture(void) {
  FILE *file = tmpfile();
  REQUIRE(file, "cannot make a temporary file");
  return file;
}

// Opens the file anew, to leave the writer's offset alone.
static const char *captured(FILE *file) {
  return scratch_read(scratch_format("/proc/self/fd/%d", fileno(file))).data;
}

const char *test_server_log(const TestServer *server) {
  return captured(server->log);
}

void test_server_wait(TestServer *server) {
  int exit_code = wait_for_exit(server->pid);
  server->pid = 0;
  if (exit_code != 0)
    fputs(test_server_log(server), stderr);
  REQUIRE(exit_code == 0, "the server exited with %d; its log is above", exit_code);
}

void test_server_stop(TestServer *server) {
  if (!server->pid)
    return;
  kill(server->pid, SIGTERM);
  test_server_wait(server);
}

static void release(void *memory) {
  TestServer *server = memory;
  test_server_stop(server);
  fclose(server->output);
  fclose(server->log);
}

static unsigned read_port(const TestServer *server) {
  static const char READY[] = "listening on http://127.0.0.1:";
  char line[128] = "";
  REQUIRE(fgets(line, sizeof line, server->output), "the server did not start: %.1500s",
          test_server_log(server));
  REQUIRE(strncmp(line, READY, strlen(READY)) == 0, "the server's first line is: %s", line);
  char *end = NULL;
  unsigned long port = strtoul(line + strlen(READY), &end, 10);
  REQUIRE(port && *end == '\n', "the server's first line is: %s", line);
  return (unsigned)port;
}

TestServer *test_server_start_logging_to(FILE *log, const char *const *flags,
                                         const char *const *variables) {
  StringList all_flags = {.items = {"--port", "0"}, .count = 2};
  append(&all_flags, flags);
  StringList all_variables = {0};
  append(&all_variables, variables); // first, so that they win
  append(&all_variables,
         STRINGS("PINSMITH_TIME_LIMIT_MS=3600000", "PINSMITH_CLIENT_TIMEOUT_MS=3600000"));
  int ends[2];
  REQUIRE(pipe2(ends, O_CLOEXEC) == 0, "cannot make a pipe");
  TestServer *server = scratch_alloc(sizeof *server);
  server->output = fdopen(ends[0], "r");
  REQUIRE(server->output, "cannot read the server's output");
  server->log = log;
  server->pid = spawn(all_flags.items, all_variables.items, ends[1], fileno(server->log));
  close(ends[1]);
  server->port = read_port(server);
  budget_on_free(server, release);
  return server;
}

TestServer *test_server_start(const char *const *flags, const char *const *variables) {
  return test_server_start_logging_to(open_capture(), flags, variables);
}

ProgramRun test_server_run(const char *const *flags, const char *const *variables) {
  FILE *output = open_capture();
  FILE *errors = open_capture();
  int exit_code = wait_for_exit(spawn(flags, variables, fileno(output), fileno(errors)));
  ProgramRun outcome = {exit_code, captured(output), captured(errors)};
  fclose(output);
  fclose(errors);
  return outcome;
}
