// The server's own threads.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "solvers/base/budget.h"
#include "solvers/base/lender.h"

// Stated, because the default follows `ulimit -s`. Pages that are never touched cost nothing.
enum { THREAD_STACK_SIZE = 8 * 1024 * 1024 };

bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *context);

// Asks that the calling thread get a core soon after it wakes. Its share of the cores is unchanged.
void thread_favour_latency(void);

// A condition that thread_wait() can wait for, or else for about this long.
void thread_init_timer(pthread_cond_t *condition);
void thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, uint64_t nanoseconds);

typedef struct {
  size_t count;         // if 0, the machine is asked at the first loan, which few commands reach
  atomic_size_t wanted; // by jobs and loans
} Cores;

// Lends the cores that nothing wants, and recalls them once too many are wanted.
CoreLender thread_lender(Cores *cores);
