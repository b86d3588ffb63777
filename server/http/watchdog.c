#include "server/http/watchdog.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "server/work/thread.h"

enum { FAIR_BYTES_PER_MS = 16, LOOKS_PER_TIMEOUT = 16, LONGEST_PAUSE_MS = 250 };

struct Watchdog {
  uint64_t timeout_ns;
  pthread_t thread;
  pthread_mutex_t mutex; // guards all below
  pthread_cond_t stop, look_ended;
  bool stopping;
  Watch *first;
  const Watch *in_view; // being looked at without the mutex, so its socket must stay open
};

// The kernel counts for us, since libmicrohttpd does not say how much of a reply has gone.
static bool kept_moving(const Watchdog *watchdog, Watch *watch) {
  struct tcp_info info = {0};
  socklen_t size = sizeof info;
  getsockopt(watch->fd, IPPROTO_TCP, TCP_INFO, &info, &size);
  uint64_t before = watch->bytes_moved;
  watch->bytes_moved = info.tcpi_bytes_acked + info.tcpi_bytes_received;
  return watch->bytes_moved - before >= watchdog->timeout_ns / NS_PER_MS * FAIR_BYTES_PER_MS;
}

// libmicrohttpd misses the end of a stream that arrives together with data, and would keep the
// broken-off upload. Closing a side that has ended loses nothing, and makes it look again.
static void point_out_end(int fd) {
  if (poll(&(struct pollfd){.fd = fd, .events = POLLRDHUP}, 1, 0) > 0)
    shutdown(fd, SHUT_RD);
}

static void look_at(const Watchdog *watchdog, Watch *watch, uint64_t now) {
  uint64_t deadline = atomic_load(&watch->deadline_ns);
  bool transferring = atomic_load(&watch->transferring);
  if (transferring)
    point_out_end(watch->fd);
  if (now < deadline)
    return;
  bool reprieved = transferring && kept_moving(watchdog, watch);
  uint64_t next = reprieved ? now + watchdog->timeout_ns : BUDGET_NO_DEADLINE;
  // The exchange fails if the connection has just entered another phase.
  if (!atomic_compare_exchange_strong(&watch->deadline_ns, &deadline, next) || reprieved)
    return;
  if (transferring) // or the kernel would go on holding the unsent reply
    setsockopt(watch->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
  shutdown(watch->fd, SHUT_RDWR);
}

static void *patrol(void *context) {
  Watchdog *watchdog = context;
  uint64_t pause_ns = MIN(watchdog->timeout_ns / LOOKS_PER_TIMEOUT, LONGEST_PAUSE_MS * NS_PER_MS);
  pthread_mutex_lock(&watchdog->mutex);
  while (!watchdog->stopping) {
    uint64_t now = budget_now_ns();
    for (Watch *watch = watchdog->first; watch; watch = watch->next) {
      if (!atomic_load(&watch->transferring) && now < atomic_load(&watch->deadline_ns))
        continue;
      watchdog->in_view = watch;
      pthread_mutex_unlock(&watchdog->mutex);
      look_at(watchdog, watch, now);
      pthread_mutex_lock(&watchdog->mutex);
      watchdog->in_view = NULL;
      pthread_cond_broadcast(&watchdog->look_ended);
    }
    if (!watchdog->stopping) // the signal may have come during a look
      thread_wait(&watchdog->stop, &watchdog->mutex, pause_ns);
  }
  pthread_mutex_unlock(&watchdog->mutex);
  return NULL;
}

Watchdog *watchdog_start(size_t timeout_ms) {
  Watchdog *watchdog = malloc(sizeof *watchdog);
  if (!watchdog)
    return NULL;
  *watchdog = (Watchdog){.timeout_ns = timeout_ms * NS_PER_MS,
                         .mutex = PTHREAD_MUTEX_INITIALIZER,
                         .stop = PTHREAD_COND_INITIALIZER,
                         .look_ended = PTHREAD_COND_INITIALIZER};
  if (thread_start(&watchdog->thread, "watchdog", patrol, watchdog))
    return watchdog;
  free(watchdog);
  return NULL;
}

void watchdog_stop(Watchdog *watchdog) {
  if (!watchdog)
    return;
  pthread_mutex_lock(&watchdog->mutex);
  watchdog->stopping = true;
  pthread_mutex_unlock(&watchdog->mutex);
  pthread_cond_signal(&watchdog->stop);
  pthread_join(watchdog->thread, NULL);
  free(watchdog);
}

void watchdog_add(Watchdog *watchdog, Watch *watch, int fd) {
  *watch = (Watch){.fd = fd};
  watchdog_enter(watchdog, watch, WATCH_HEADERS, budget_now_ns());
  pthread_mutex_lock(&watchdog->mutex);
  watch->next = watchdog->first;
  if (watch->next)
    watch->next->previous = watch;
  watchdog->first = watch;
  pthread_mutex_unlock(&watchdog->mutex);
}

void watchdog_remove(Watchdog *watchdog, Watch *watch) {
  pthread_mutex_lock(&watchdog->mutex);
  while (watchdog->in_view == watch)
    pthread_cond_wait(&watchdog->look_ended, &watchdog->mutex);
  if (watch->next)
    watch->next->previous = watch->previous;
  *(watch->previous ? &watch->previous->next : &watchdog->first) = watch->next;
  pthread_mutex_unlock(&watchdog->mutex);
}

void watchdog_enter(const Watchdog *watchdog, Watch *watch, WatchPhase phase, uint64_t now_ns) {
  uint64_t deadline = phase == WATCH_PAUSED ? BUDGET_NO_DEADLINE : now_ns + watchdog->timeout_ns;
  atomic_store_explicit(&watch->deadline_ns, deadline, memory_order_release);
  atomic_store_explicit(&watch->transferring, phase == WATCH_TRANSFER, memory_order_release);
}
