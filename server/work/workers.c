#include "server/work/workers.h"

#include <sched.h>
#include <stdlib.h>

#include "server/work/resources.h"
#include "server/work/thread.h"

enum { QUEUE_PATROL_MS = 4 };

struct Workers {
  CoreLender lender;
  Cores cores;

  pthread_mutex_t mutex; // guards all below
  pthread_cond_t job_queued, patrol_needed;
  bool stopping;
  Job *first, **end;
  size_t admitted, capacity;
  WorkerLoad load;
  struct pollfd *clients; // the patrol's own, with room for `capacity`
  size_t thread_count;
  pthread_t threads[]; // the queue's patrol, then the workers
};

bool job_client_left(const Job *job) {
  struct pollfd client = {.fd = job->client_fd, .events = POLLRDHUP};
  return poll(&client, 1, 0) > 0;
}

// Called and returns with the mutex held.
static void take_and_run(Workers *workers, Job **link, bool overdue) {
  Job *job = *link;
  *link = job->next;
  if (!job->next)
    workers->end = link;
  workers->load.waiting--;
  workers->load.busy += !overdue;
  pthread_mutex_unlock(&workers->mutex);
  workers->cores.wanted += !overdue;
  job->run(job, overdue);
  workers->cores.wanted -= !overdue;
  pthread_mutex_lock(&workers->mutex);
  workers->load.busy -= !overdue;
  workers->admitted--;
  pthread_mutex_unlock(&workers->mutex);
  job->finish(job);
  pthread_mutex_lock(&workers->mutex);
}

static void *work(void *context) {
  Workers *workers = context;
  pthread_mutex_lock(&workers->mutex);
  while (!workers->stopping) {
    if (workers->first)
      take_and_run(workers, &workers->first, false);
    else
      pthread_cond_wait(&workers->job_queued, &workers->mutex);
  }
  pthread_mutex_unlock(&workers->mutex);
  return NULL;
}

// Called and returns with the mutex held. Meanwhile a job may end and its descriptor be reused,
// but a result is read only through a job that is still queued, whose socket was open throughout.
static void poll_clients(Workers *workers) {
  nfds_t count = 0;
  for (Job *job = workers->first; job; job = job->next) {
    workers->clients[count] = (struct pollfd){.fd = job->client_fd, .events = POLLRDHUP};
    job->polled = &workers->clients[count++];
  }
  pthread_mutex_unlock(&workers->mutex);
  poll(workers->clients, count, 0);
  pthread_mutex_lock(&workers->mutex);
}

// Waiting counts against a request's time limit, so someone has to watch the queue.
static void *patrol_queue(void *context) {
  Workers *workers = context;
  thread_favour_latency();
  pthread_mutex_lock(&workers->mutex);
  while (!workers->stopping) {
    uint64_t now = budget_now_ns();
    Job **link = &workers->first;
    while (*link && now < (*link)->deadline_ns && !((*link)->polled && (*link)->polled->revents))
      link = &(*link)->next;
    if (*link) {
      take_and_run(workers, link, true);
    } else if (workers->first) {
      thread_wait(&workers->patrol_needed, &workers->mutex, QUEUE_PATROL_MS * NS_PER_MS);
      poll_clients(workers);
    } else {
      pthread_cond_wait(&workers->patrol_needed, &workers->mutex);
    }
  }
  pthread_mutex_unlock(&workers->mutex);
  return NULL;
}

void workers_give_way(Workers *workers) {
  if (workers->lender.is_recalled(&workers->cores))
    sched_yield();
}

const CoreLender *workers_lender(Workers *workers) {
  return &workers->lender;
}

Workers *workers_start(size_t count, size_t max_queue) {
  Workers *workers = malloc(sizeof *workers + (count + 1) * sizeof(pthread_t));
  if (!workers)
    return NULL;
  *workers = (Workers){.lender = thread_lender(&workers->cores),
                       .cores = {.count = MIN(resources_cores(), count)},
                       .mutex = PTHREAD_MUTEX_INITIALIZER,
                       .job_queued = PTHREAD_COND_INITIALIZER,
                       .end = &workers->first,
                       .capacity = count + max_queue,
                       .clients = calloc(count + max_queue, sizeof(struct pollfd))};
  thread_init_timer(&workers->patrol_needed);
  for (size_t i = 0; i <= count; i++) {
    if (!workers->clients || !thread_start(&workers->threads[i], i ? "worker" : "queue",
                                           i ? work : patrol_queue, workers)) {
      workers_stop(workers);
      return NULL;
    }
    workers->thread_count++;
  }
  return workers;
}

void workers_stop(Workers *workers) {
  if (!workers)
    return;
  pthread_mutex_lock(&workers->mutex);
  workers->stopping = true;
  pthread_mutex_unlock(&workers->mutex);
  pthread_cond_broadcast(&workers->job_queued);
  pthread_cond_signal(&workers->patrol_needed);
  for (size_t i = 0; i < workers->thread_count; i++)
    pthread_join(workers->threads[i], NULL);
  free(workers->clients);
  free(workers);
}

bool workers_admit(Workers *workers) {
  pthread_mutex_lock(&workers->mutex);
  bool admitted = workers->admitted < workers->capacity;
  workers->admitted += admitted;
  pthread_mutex_unlock(&workers->mutex);
  return admitted;
}

void workers_submit(Workers *workers, Job *job) {
  pthread_mutex_lock(&workers->mutex);
  job->next = NULL;
  job->polled = NULL;
  *workers->end = job;
  workers->end = &job->next;
  workers->load.waiting++;
  bool must_wait = workers->load.busy + workers->load.waiting >= workers->thread_count;
  pthread_mutex_unlock(&workers->mutex);
  pthread_cond_signal(&workers->job_queued);
  if (must_wait)
    pthread_cond_signal(&workers->patrol_needed);
}

WorkerLoad workers_load(Workers *workers) {
  pthread_mutex_lock(&workers->mutex);
  WorkerLoad load = workers->load;
  pthread_mutex_unlock(&workers->mutex);
  return load;
}
