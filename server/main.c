#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "server/cli/command.h"
#include "server/cli/help.h"
#include "server/http/listener.h"
#include "server/http/microhttpd.h"
#include "server/server.h"
#include "server/work/resources.h"

enum { OWN_MAPPING_FROM = 128 * 1024 };

// Those that make the server finish its requests and stop.
static sigset_t signals_that_stop(void) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  // sigwait() would see it even when nohup has had it ignored.
  struct sigaction hang_up;
  if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    sigaddset(&signals, SIGHUP);
  return signals;
}

static bool serve(const Config *config) {
  // Left alone, glibc raises this threshold and then keeps large freed blocks for itself, so the
  // resident size would not follow --max-memory.
  mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_FROM);
  mallopt(M_TRIM_THRESHOLD, (int)MIB);

  // Blocked before any thread starts, so that only sigwait() sees them.
  sigset_t stop_signals = signals_that_stop();
  pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
  signal(SIGPIPE, SIG_IGN);

  if (!microhttpd_load())
    return false;
  int socket_fd = listener_open(config);
  if (socket_fd < 0)
    return false;
  Server server;
  bool started = server_start(&server, config, socket_fd);
  if (started) {
    listener_announce(config, socket_fd);
    sigwait(&stop_signals, &(int){0});
  }
  server_stop(&server);
  return started;
}

int main(int argc, char **argv) {
  int skipped = argc > 1 && strcmp(argv[1], "serve") == 0;
  if (argc > 1 && !skipped && *argv[1] != '-')
    return (int)command_run(argc - 1, argv + 1);
  Invocation invocation;
  if (!arguments_read(&invocation, NULL, NULL, argc - 1 - skipped, argv + 1 + skipped))
    return EXIT_REFUSED;
  switch (invocation.config.action) {
  case ACTION_RUN:
    return serve(&invocation.config) ? EXIT_SUCCESS : EXIT_FAILURE;
  case ACTION_HEALTH_CHECK:
    return listener_is_healthy(&invocation.config) ? EXIT_SUCCESS : EXIT_FAILURE;
  case ACTION_HELP:
    if (!skipped)
      help_print_commands(stdout, "");
    help_print_server(stdout, &invocation.config);
    break;
  case ACTION_VERSION:
    puts("pinsmith " PINSMITH_VERSION);
    break;
  }
  return (int)output_finish(EXIT_DONE);
}
