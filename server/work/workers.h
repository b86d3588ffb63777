// Threads that run heavy requests, behind a bounded queue.
#pragma once

#include <poll.h>

#include "solvers/base/common.h"
#include "solvers/base/lender.h"

typedef struct Workers Workers;

typedef struct Job {
  // Called once, on another thread. An `overdue` job never got a worker: its time ran out or its
  // client left while it waited, so it must end at once.
  void (*run)(struct Job *job, bool overdue);
  // Called next, once the job's place is free, so that its client's next request can have it.
  void (*finish)(struct Job *job);
  uint64_t deadline_ns;
  int client_fd;
  const struct pollfd *polled; // what the queue's patrol last saw of the client, or NULL
  struct Job *next;
} Job;

// NULL on failure.
Workers *workers_start(size_t count, size_t max_queue);

// Lends a running job the cores that no other job is using, and recalls them when one comes.
const CoreLender *workers_lender(Workers *workers);

// A running job calls this often. While jobs outnumber the cores, it lets other threads go first,
// so that a crowd of jobs holds up neither cheap requests nor other programs.
void workers_give_way(Workers *workers);

// No job may be left.
void workers_stop(Workers *workers);

// Claims a place for one job. False if the queue is full.
bool workers_admit(Workers *workers);

// Takes the place that workers_admit() gave.
void workers_submit(Workers *workers, Job *job);

typedef struct {
  size_t busy, waiting;
} WorkerLoad;

WorkerLoad workers_load(Workers *workers);

// libmicrohttpd does not watch a suspended connection. A client that has only closed its sending
// side looks the same as one that has left.
bool job_client_left(const Job *job);
