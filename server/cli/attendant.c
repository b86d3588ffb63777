#include "server/cli/attendant.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "server/work/resources.h"

// timeout(1) sends its signal twice at once, which is not yet a user who insists.
enum { FIRST_LOOK_MS = 500, LOOK_MS = 100, INSIST_MS = 200, LINE_WIDTH = 60 };

static _Atomic uint64_t interrupted_ns;

static void on_interrupt(int number) {
  uint64_t now = budget_now_ns();
  if (!interrupted_ns) {
    interrupted_ns = now;
  } else if (now - interrupted_ns > INSIST_MS * NS_PER_MS) {
    signal(number, SIG_DFL);
    raise(number);
  }
}

// A job that a script starts in the background ignores Ctrl-C, and must go on doing so.
static void handle_interrupts(void (*handler)(int)) {
  struct sigaction action;
  if (sigaction(SIGINT, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
    sigaction(SIGINT, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static void show_progress(Attendant *attendant, uint64_t now_ns) {
  pid_t foreground = tcgetpgrp(STDERR_FILENO);
  if (!isatty(STDERR_FILENO) || (foreground > 0 && foreground != getpgrp()))
    return;
  fprintf(stderr, "\rWorking: %.1f s, %zu MiB. Ctrl-C stops.    ",
          (double)(now_ns - attendant->started_ns) / 1e9, resources_resident() / MIB);
  attendant->is_showing = true;
}

static Status look_up(void *context, uint64_t now_ns) {
  Attendant *attendant = context;
  if (interrupted_ns)
    return STATUS_OUT_OF_TIME;
  if (now_ns < attendant->next_look_ns)
    return STATUS_OK;
  attendant->next_look_ns = now_ns + LOOK_MS * NS_PER_MS;
  show_progress(attendant, now_ns);
  struct pollfd output = {.fd = STDOUT_FILENO};
  bool reader_left = poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP);
  return reader_left ? STATUS_CANCELLED : STATUS_OK;
}

void attendant_start(Attendant *attendant, Request *request) {
  uint64_t now = budget_now_ns();
  *attendant = (Attendant){.started_ns = now,
                           .next_look_ns = now + FIRST_LOOK_MS * NS_PER_MS,
                           .cores = {.wanted = 1},
                           .lender = thread_lender(&attendant->cores)};
  request->arrived_ns = now;
  request->hooks = (BudgetHooks){.poll = look_up, .context = attendant};
  request->lender = &attendant->lender;
  handle_interrupts(on_interrupt);
}

bool attendant_stop(Attendant *attendant) {
  if (attendant->is_showing)
    fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
  if (!interrupted_ns)
    handle_interrupts(SIG_DFL);
  return interrupted_ns != 0;
}
