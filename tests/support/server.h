// Runs the real binary, which $PINSMITH_BINARY names. It never outlives the test.
#pragma once

#include <stdio.h>
#include <sys/types.h>

#include "tests/support/scratch.h"

// A list of flags, or of NAME=value variables. NULL is an empty one.
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
  pid_t pid; // 0 once it has exited
  unsigned port;
  FILE *output, *log;
} TestServer;

// Returns once it listens on a free loopback port. It is stopped when the test ends.
// Unless the test sets them, its time limit and client time-out are an hour: neither can fail a
// test on a slow machine, nor rescue one.
TestServer *test_server_start(const char *const *flags, const char *const *variables);

// The same with `log` as its standard error, which it then owns.
TestServer *test_server_start_logging_to(FILE *log, const char *const *flags,
                                         const char *const *variables);

// Sends SIGTERM and calls test_server_wait().
void test_server_stop(TestServer *server);

// Fails the test unless the server exits with 0, which it does not after a sanitizer's report.
void test_server_wait(TestServer *server);

// Its standard error so far.
const char *test_server_log(const TestServer *server);

typedef struct {
  int exit_code;
  const char *output, *errors;
} ProgramRun;

// Runs the binary to its end with just these flags.
ProgramRun test_server_run(const char *const *flags, const char *const *variables);
