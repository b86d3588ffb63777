#include "server/http/watchdog.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sockios.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/work/thread.h"

enum { FAIR_BYTES_PER_MS = 16, LOOKS_PER_TIMEOUT = 16, LONGEST_PAUSE_MS = 250 };
enum { LINGER_PAUSE_MS = 10, MOST_DISCARDED_AT_ONCE = 16 * 1024 * 1024 };

// A reader's kernel makes room in large steps, so a steady reader seems to stall between them. It
// may spend this much of an earlier lead.
enum { MOST_BYTES_AHEAD = 512 * 1024 };

struct Watchdog {
  uint64_t timeout_ns;
  pthread_t thread;
  pthread_mutex_t mutex; // guards all below
  pthread_cond_t stop, look_ended;
  bool stopping;
  size_t lingering, most_lingering;
  Watch *first;
  const Watch *in_view; // being looked at without the mutex, so its socket must stay open
};

static bool has_queued(int fd, uint16_t queue) {
  int bytes = 0;
  return ioctl(fd, queue, &bytes) == 0 && bytes > 0;
}

// The kernel counts for us, since libmicrohttpd does not say how much of a reply has gone.
static bool kept_moving(const Watchdog *watchdog, Watch *watch, bool transferring, bool replying) {
  struct tcp_info info = {0};
  socklen_t size = sizeof info;
  getsockopt(watch->fd, IPPROTO_TCP, TCP_INFO, &info, &size);
  uint64_t moved = info.tcpi_bytes_acked - watch->bytes_sent +
                   (transferring ? info.tcpi_bytes_received - watch->bytes_got : 0) +
                   (replying ? watch->bytes_ahead : 0);
  uint64_t due = watchdog->timeout_ns / NS_PER_MS * FAIR_BYTES_PER_MS;
  watch->bytes_sent = info.tcpi_bytes_acked;
  watch->bytes_got = info.tcpi_bytes_received;
  watch->bytes_ahead = replying && moved > due ? MIN(moved - due, MOST_BYTES_AHEAD) : 0;
  return moved >= due;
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
  bool replying = has_queued(watch->fd, SIOCOUTQ); // even if the library is done with the reply
  bool reprieved =
      (transferring || replying) && kept_moving(watchdog, watch, transferring, replying);
  uint64_t next = reprieved ? now + watchdog->timeout_ns : BUDGET_NO_DEADLINE;
  // The exchange fails if the connection has just entered another phase.
  if (!atomic_compare_exchange_strong(&watch->deadline_ns, &deadline, next) || reprieved)
    return;
  if (transferring || replying) // or the kernel would go on holding the unsent reply
    setsockopt(watch->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
  shutdown(watch->fd, SHUT_RDWR);
}

// Discards input. True once the reply has arrived, or no more input can come.
static bool may_close(int fd) {
  ssize_t got = recv(fd, NULL, MOST_DISCARDED_AT_ONCE, MSG_TRUNC | MSG_DONTWAIT);
  return got == 0 || (got < 0 && errno != EAGAIN) || !has_queued(fd, SIOCOUTQ);
}

static void unlink_watch(Watchdog *watchdog, Watch *watch) {
  if (watch->next)
    watch->next->previous = watch->previous;
  *(watch->previous ? &watch->previous->next : &watchdog->first) = watch->next;
}

// Called and returns with the mutex held. Returns the next watch.
static Watch *visit(Watchdog *watchdog, Watch *watch, uint64_t now) {
  if (!watch->lingering && !atomic_load(&watch->transferring) &&
      now < atomic_load(&watch->deadline_ns))
    return watch->next;
  watchdog->in_view = watch;
  pthread_mutex_unlock(&watchdog->mutex);
  look_at(watchdog, watch, now);
  bool done = watch->lingering &&
              (may_close(watch->fd) || atomic_load(&watch->deadline_ns) == BUDGET_NO_DEADLINE);
  pthread_mutex_lock(&watchdog->mutex);
  watchdog->in_view = NULL;
  pthread_cond_broadcast(&watchdog->look_ended);
  Watch *next = watch->next;
  if (done) {
    unlink_watch(watchdog, watch);
    watchdog->lingering--;
    close(watch->fd);
    free(watch);
  }
  return next;
}

static void *patrol(void *context) {
  Watchdog *watchdog = context;
  uint64_t pause_ns = MIN(watchdog->timeout_ns / LOOKS_PER_TIMEOUT, LONGEST_PAUSE_MS * NS_PER_MS);
  pthread_mutex_lock(&watchdog->mutex);
  while (!watchdog->stopping || watchdog->lingering) {
    uint64_t now = budget_now_ns();
    for (Watch *watch = watchdog->first; watch;)
      watch = visit(watchdog, watch, now);
    if (!watchdog->stopping) // the signal may have come during a look
      thread_wait(&watchdog->stop, &watchdog->mutex, pause_ns);
    else if (watchdog->lingering)
      thread_wait(&watchdog->stop, &watchdog->mutex, LINGER_PAUSE_MS * NS_PER_MS);
  }
  pthread_mutex_unlock(&watchdog->mutex);
  return NULL;
}

Watchdog *watchdog_start(size_t timeout_ms, size_t most_lingering) {
  Watchdog *watchdog = malloc(sizeof *watchdog);
  if (!watchdog)
    return NULL;
  *watchdog = (Watchdog){.timeout_ns = timeout_ms * NS_PER_MS,
                         .most_lingering = most_lingering,
                         .mutex = PTHREAD_MUTEX_INITIALIZER,
                         .look_ended = PTHREAD_COND_INITIALIZER};
  thread_init_timer(&watchdog->stop);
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

static void link_watch(Watchdog *watchdog, Watch *watch) {
  watchdog_enter(watchdog, watch, WATCH_HEADERS, budget_now_ns());
  watch->next = watchdog->first;
  if (watch->next)
    watch->next->previous = watch;
  watchdog->first = watch;
}

void watchdog_add(Watchdog *watchdog, Watch *watch, int fd) {
  *watch = (Watch){.fd = fd};
  pthread_mutex_lock(&watchdog->mutex);
  link_watch(watchdog, watch);
  pthread_mutex_unlock(&watchdog->mutex);
}

void watchdog_remove(Watchdog *watchdog, Watch *watch) {
  pthread_mutex_lock(&watchdog->mutex);
  while (watchdog->in_view == watch)
    pthread_cond_wait(&watchdog->look_ended, &watchdog->mutex);
  unlink_watch(watchdog, watch);
  pthread_mutex_unlock(&watchdog->mutex);
}

void watchdog_linger(Watchdog *watchdog, int fd) {
  bool at_risk = has_queued(fd, SIOCOUTQNSD) || has_queued(fd, SIOCINQ);
  Watch *watch = at_risk && !may_close(fd) ? malloc(sizeof *watch) : NULL;
  if (!watch)
    return;
  pthread_mutex_lock(&watchdog->mutex);
  int copy = watchdog->lingering < watchdog->most_lingering ? fcntl(fd, F_DUPFD_CLOEXEC, 0) : -1;
  if (copy >= 0) {
    shutdown(copy, SHUT_WR);
    *watch = (Watch){.fd = copy, .lingering = true};
    link_watch(watchdog, watch);
    watchdog->lingering++;
  } else {
    free(watch);
  }
  pthread_mutex_unlock(&watchdog->mutex);
}

bool watchdog_sees_unsent(Watchdog *watchdog) {
  pthread_mutex_lock(&watchdog->mutex);
  const Watch *watch = watchdog->first;
  while (watch && !has_queued(watch->fd, SIOCOUTQNSD))
    watch = watch->next;
  pthread_mutex_unlock(&watchdog->mutex);
  return watch;
}

void watchdog_enter(const Watchdog *watchdog, Watch *watch, WatchPhase phase, uint64_t now_ns) {
  uint64_t deadline = phase == WATCH_PAUSED ? BUDGET_NO_DEADLINE : now_ns + watchdog->timeout_ns;
  atomic_store_explicit(&watch->deadline_ns, deadline, memory_order_release);
  atomic_store_explicit(&watch->transferring, phase == WATCH_TRANSFER, memory_order_release);
}
