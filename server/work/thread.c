#include "server/work/thread.h"

#include <time.h>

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

void thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t nanoseconds) {
  const uint64_t second = 1000 * NS_PER_MS;
  uint64_t until = budget_now_ns() + nanoseconds;
  struct timespec time = {.tv_sec = (time_t)(until / second), .tv_nsec = (long)(until % second)};
  pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &time);
}
