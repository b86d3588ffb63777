#include "server/http/io_threads.h"

#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/work/thread.h"

struct IoThread {
  pthread_t id;
  struct MHD_Daemon *daemon;
  Entrance entrance;
  int wake_fd;
  bool closed_one;
  atomic_bool stopping;
};

struct IoThreads {
  size_t count;
  IoThread each[];
};

static _Thread_local IoThread *self;

IoThread *io_thread_self(void) {
  return self;
}

// A daemon at its connection limit listens again only in the run after a close.
void io_thread_note_close(void) {
  if (self)
    self->closed_one = true;
}

void io_thread_resume(IoThread *thread, struct MHD_Connection *connection) {
  mhd.resume_connection(connection);
  eventfd_write(thread->wake_fd, 1);
}

// The daemon has no time-outs of its own, so it names one only when it has work in hand.
static bool has_work(IoThread *thread) {
  return thread->closed_one ||
         mhd.get_timeout(thread->daemon, &(MHD_UNSIGNED_LONG_LONG){0}) == MHD_YES;
}

static bool has_room(IoThread *thread) {
  return mhd.get_daemon_info(thread->daemon, MHD_DAEMON_INFO_CURRENT_CONNECTIONS)->num_connections <
         thread->entrance.most_connections;
}

// A daemon listens on one socket only.
static void accept_from_twin(IoThread *thread) {
  struct sockaddr_storage address;
  socklen_t size = sizeof address;
  int fd = accept4(thread->entrance.twin_fd, (struct sockaddr *)&address, &size,
                   SOCK_CLOEXEC | SOCK_NONBLOCK);
  if (fd >= 0) // it closes the socket if it fails
    mhd.add_connection(thread->daemon, fd, (struct sockaddr *)&address, size);
}

static void *serve(void *context) {
  IoThread *thread = self = context;
  thread_favour_latency();
  int epoll_fd = mhd.get_daemon_info(thread->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
  while (!atomic_load(&thread->stopping)) {
    struct pollfd sources[] = {
        {.fd = thread->wake_fd, .events = POLLIN},
        {.fd = has_room(thread) ? thread->entrance.twin_fd : -1, .events = POLLIN},
        {.fd = epoll_fd, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), has_work(thread) ? 0 : -1);
    if (sources[0].revents)
      eventfd_read(thread->wake_fd, &(eventfd_t){0});
    if (sources[1].revents)
      accept_from_twin(thread);
    thread->closed_one = false;
    mhd.run(thread->daemon);
  }
  return NULL;
}

static void release(IoThread *thread) {
  if (thread->daemon)
    mhd.stop_daemon(thread->daemon);
  if (thread->wake_fd >= 0)
    close(thread->wake_fd);
}

// A failed start may or may not close the socket's copy, so that is left to the program's exit.
static bool start_one(IoThread *thread, Entrance entrance, DaemonStarter *start, void *context) {
  thread->entrance = entrance;
  int copy = fcntl(entrance.socket_fd, F_DUPFD_CLOEXEC, 0);
  thread->daemon = copy < 0 ? NULL : start(context, copy, entrance.most_connections);
  thread->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  if (thread->daemon && thread->wake_fd >= 0 && thread_start(&thread->id, "io", serve, thread))
    return true;
  release(thread);
  return false;
}

IoThreads *io_threads_start(size_t count, Entrance entrance, DaemonStarter *start, void *context) {
  IoThreads *threads = calloc(1, sizeof *threads + count * sizeof(IoThread));
  while (threads && threads->count < count &&
         start_one(&threads->each[threads->count], entrance, start, context))
    threads->count++;
  if (threads && threads->count == count)
    return threads;
  io_threads_stop(threads);
  return NULL;
}

void io_threads_stop(IoThreads *threads) {
  for (size_t i = 0; threads && i < threads->count; i++) {
    IoThread *thread = &threads->each[i];
    atomic_store(&thread->stopping, true);
    eventfd_write(thread->wake_fd, 1);
    pthread_join(thread->id, NULL);
    release(thread);
  }
  free(threads);
}
