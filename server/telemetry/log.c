#include "server/telemetry/log.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "server/http/pages.h"
#include "server/work/thread.h"
#include "solvers/base/text.h"

const char *const LOG_LEVEL_NAMES[] = {"off", "error", "warn", "info", "debug", NULL};

enum { BUFFER_SIZE = 1024 * 1024, LINE_SIZE = 512, GATHER_MS = 20, LAST_WRITE_SECONDS = 2 };

struct Log {
  LogLevel level;
  pthread_t thread;
  pthread_mutex_t mutex; // guards all below but the buffer that is being written
  pthread_cond_t wake;
  bool stopping, asleep;
  _Atomic uint64_t dropped;
  size_t filling, size; // which buffer takes new lines, and how much it holds
  char buffers[2][BUFFER_SIZE];
};

// Returns how many lines could not be written whole.
static size_t write_all(const char *bytes, size_t size) {
  while (size) {
    ssize_t written = write(STDERR_FILENO, bytes, size);
    if (written < 0 && errno != EINTR && errno != EAGAIN)
      break;
    if (written < 0)
      usleep(1000);
    bytes += MAX(written, 0);
    size -= (size_t)MAX(written, 0);
  }
  size_t lost = 0;
  for (size_t i = 0; i < size; i++)
    lost += bytes[i] == '\n';
  return lost;
}

static void *write_lines(void *context) {
  Log *log = context;
  pthread_mutex_lock(&log->mutex);
  while (log->size || !log->stopping) {
    if (!log->size) {
      log->asleep = true;
      pthread_cond_wait(&log->wake, &log->mutex);
      continue;
    }
    const char *lines = log->buffers[log->filling];
    size_t size = log->size;
    log->filling = !log->filling;
    log->size = 0;
    pthread_mutex_unlock(&log->mutex);
    log->dropped += write_all(lines, size);
    pthread_mutex_lock(&log->mutex);
    if (!log->stopping) // under load, one write then serves many lines
      thread_wait(&log->wake, &log->mutex, GATHER_MS * NS_PER_MS);
  }
  pthread_mutex_unlock(&log->mutex);
  return NULL;
}

Log *log_start(LogLevel level) {
  Log *log = calloc(1, sizeof *log);
  if (!log)
    return NULL;
  log->level = level;
  pthread_mutex_init(&log->mutex, NULL);
  thread_init_timer(&log->wake);
  if (thread_start(&log->thread, "log", write_lines, log))
    return log;
  free(log);
  return NULL;
}

void log_stop(Log *log) {
  if (!log)
    return;
  pthread_mutex_lock(&log->mutex);
  log->stopping = true;
  pthread_cond_signal(&log->wake);
  pthread_mutex_unlock(&log->mutex);
  struct timespec deadline = {.tv_sec = time(NULL) + LAST_WRITE_SECONDS};
  if (pthread_timedjoin_np(log->thread, NULL, &deadline) == 0)
    free(log); // else the thread still uses it, until the process ends
}

static char *put_time(char *to) {
  static _Thread_local time_t known_second;
  static _Thread_local char known[sizeof "2000-01-01T00:00:00."];
  struct timespec now;
  clock_gettime(CLOCK_REALTIME_COARSE, &now);
  if (now.tv_sec != known_second) {
    struct tm parts;
    strftime(known, sizeof known, "%Y-%m-%dT%H:%M:%S.", gmtime_r(&now.tv_sec, &parts));
    known_second = now.tv_sec;
  }
  return put_number(stpcpy(to, known), (uint64_t)now.tv_nsec / NS_PER_MS, 3);
}

// printf would cost as much as solving a small puzzle.
static size_t format_line(char *line, LogLevel level, const RequestOutcome *outcome,
                          bool detailed) {
  uint64_t microseconds = outcome->nanoseconds / 1000;
  char *to = put_time(stpcpy(line, "{\"time\":\""));
  to = stpcpy(stpcpy(to, "Z\",\"level\":\""), LOG_LEVEL_NAMES[level]);
  to = stpcpy(stpcpy(to, "\",\"id\":\""), outcome->id);
  to = stpcpy(stpcpy(to, "\",\"method\":\""), outcome->method);
  to = stpcpy(stpcpy(to, "\",\"route\":\""), route_label(outcome->route));
  if (outcome->problem)
    to = stpcpy(stpcpy(to, "\",\"code\":\""), outcome->problem);
  to = put_number(stpcpy(to, "\",\"status\":"), outcome->status, 1);
  to = put_number(stpcpy(to, ",\"ms\":"), microseconds / 1000, 1);
  to = put_number(stpcpy(to, "."), microseconds % 1000, 3);
  if (detailed) {
    to = put_number(stpcpy(to, ",\"bytes_in\":"), outcome->bytes_in, 1);
    to = put_number(stpcpy(to, ",\"bytes_out\":"), outcome->bytes_out, 1);
    to = stpcpy(to, outcome->on_worker ? ",\"on_worker\":true" : ",\"on_worker\":false");
  }
  return (size_t)(stpcpy(to, "}\n") - line);
}

void log_request(Log *log, const RequestOutcome *outcome) {
  LogLevel level = outcome->status < 400                             ? LOG_INFO
                   : outcome->status < 500 || outcome->status == 503 ? LOG_WARN
                                                                     : LOG_ERROR;
  if (level > log->level)
    return;
  char line[LINE_SIZE];
  size_t size = format_line(line, level, outcome, log->level == LOG_DEBUG);
  pthread_mutex_lock(&log->mutex);
  if (log->size + size <= BUFFER_SIZE) {
    memcpy(log->buffers[log->filling] + log->size, line, size);
    log->size += size;
  } else {
    log->dropped++;
  }
  if (log->asleep || log->size > BUFFER_SIZE / 2)
    pthread_cond_signal(&log->wake);
  log->asleep = false;
  pthread_mutex_unlock(&log->mutex);
}

uint64_t log_dropped_lines(Log *log) {
  return log->dropped;
}
