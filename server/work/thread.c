#include "server/work/thread.h"

#include <sched.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "server/work/resources.h"

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
  bool started = pthread_create(thread, &attributes, run, context) == 0;
  pthread_attr_destroy(&attributes);
  if (started)
    pthread_setname_np(*thread, name);
  return started;
}

// From Linux 6.12, a thread that asks for short turns goes before those with longer ones. Earlier
// versions ignore the request, and favour any thread that has slept.
void thread_favour_latency(void) {
  enum { TURN_NS = 300 * 1000 };
  struct { // the kernel's sched_attr, which glibc declares only from 2.41
    uint32_t size, policy;
    uint64_t flags;
    int32_t nice;
    uint32_t priority;
    uint64_t runtime, deadline, period;
  } attributes = {0};
  if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) != 0 ||
      attributes.policy != SCHED_OTHER)
    return;
  attributes.runtime = TURN_NS;
  syscall(SYS_sched_setattr, 0, &attributes, 0);
}

void thread_init_timer(pthread_cond_t *condition) {
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_cond_init(condition, &attributes);
}

void thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t nanoseconds) {
  const uint64_t second = 1000 * NS_PER_MS;
  uint64_t until = budget_now_ns() + nanoseconds;
  struct timespec time = {.tv_sec = (time_t)(until / second), .tv_nsec = (long)(until % second)};
  pthread_cond_timedwait(condition, mutex, &time);
}

static void *borrow_core(void *context, void *(*run)(void *), void *argument) {
  Cores *cores = context;
  if (!cores->count)
    cores->count = resources_cores();
  size_t wanted = cores->wanted;
  if (wanted >= cores->count ||
      !atomic_compare_exchange_strong(&cores->wanted, &wanted, wanted + 1))
    return NULL;
  pthread_t *thread = malloc(sizeof *thread);
  if (thread && thread_start(thread, "borrowed", run, argument))
    return thread;
  free(thread);
  cores->wanted--;
  return NULL;
}

static void give_core_back(void *context, void *loan) {
  pthread_join(*(pthread_t *)loan, NULL);
  free(loan);
  ((Cores *)context)->wanted--;
}

static bool cores_are_short(void *context) {
  const Cores *cores = context;
  return cores->wanted > cores->count;
}

CoreLender thread_lender(Cores *cores) {
  return (CoreLender){borrow_core, give_core_back, cores_are_short, cores};
}
