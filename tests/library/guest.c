// A host of the library, with a locale, hooks and signals of its own, which must stay as they are.
// Reads requests as PATH NUL BODY NUL, answers them on eight threads, and prints each reply in
// order as STATUS NUL BODY NUL.
#include <cjson/cJSON.h>
#include <gmp.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/library/pinsmith.h"

enum { THREADS = 8, MOST_REQUESTS = 20000 };

static struct {
  char *path, *body;
  pinsmith_reply *reply;
} requests[MOST_REQUESTS];
static size_t request_count;
static atomic_size_t next_request, host_allocations;

static void require(int condition, const char *complaint) {
  if (condition)
    return;
  (void)fprintf(stderr, "guest: %s\n", complaint);
  exit(EXIT_FAILURE);
}

static void *host_allocate(size_t size) {
  host_allocations++;
  return malloc(size);
}

static char *read_field(void) {
  char *field = NULL;
  size_t room = 0;
  if (getdelim(&field, &room, '\0', stdin) > 0)
    return field;
  free(field);
  return NULL;
}

static void *answer_requests(void *engine) {
  for (size_t i; (i = next_request++) < request_count;)
    requests[i].reply =
        pinsmith_call(engine, requests[i].path, requests[i].body, strlen(requests[i].body));
  return NULL;
}

// What the library must leave alone.
typedef struct {
  void *(*gmp_allocate)(size_t);
  void (*handlers[NSIG])(int);
  char half[8];
} Settings;

static void take_settings(Settings *settings) {
  memset(settings, 0, sizeof *settings);
  mp_get_memory_functions(&settings->gmp_allocate, NULL, NULL);
  struct sigaction action;
  for (int number = 1; number < SIGRTMIN; number++)
    settings->handlers[number] = sigaction(number, NULL, &action) ? NULL : action.sa_handler;
  (void)snprintf(settings->half, sizeof settings->half, "%.1f", 0.5);
}

int main(void) {
  require(setlocale(LC_ALL, "") != NULL, "the locale is missing");
  cJSON_InitHooks(&(cJSON_Hooks){host_allocate, free});
  mp_set_memory_functions(host_allocate, NULL, NULL);
  const struct lconv *numbers = localeconv(); // the next call, from any thread, overwrites it
  char point = *numbers->decimal_point;
  Settings before;
  take_settings(&before);
  (void)fprintf(stderr, "a half is %s\n", before.half);

  while (request_count < MOST_REQUESTS && (requests[request_count].path = read_field()))
    require((requests[request_count++].body = read_field()) != NULL, "a body is missing");
  pinsmith *engine = pinsmith_open("{\"time_limit_ms\": 600000}");
  require(engine != NULL, "it did not open");
  pthread_t threads[THREADS];
  for (int i = 1; i < THREADS; i++)
    require(pthread_create(&threads[i], NULL, answer_requests, engine) == 0, "no thread");
  answer_requests(engine);
  for (int i = 1; i < THREADS; i++)
    pthread_join(threads[i], NULL);
  pinsmith_close(engine);

  for (size_t i = 0; i < request_count; i++) {
    printf("%d%c%s%c", requests[i].reply->status, 0, requests[i].reply->body, 0);
    pinsmith_reply_free(requests[i].reply);
  }
  Settings after;
  take_settings(&after);
  require(after.gmp_allocate == before.gmp_allocate && strcmp(after.half, before.half) == 0 &&
              memcmp(after.handlers, before.handlers, sizeof after.handlers) == 0,
          "a setting has changed");
  require(*numbers->decimal_point == point, "the decimal point has changed");
  size_t allocations = host_allocations;
  cJSON_Delete(cJSON_CreateNull());
  require(host_allocations > allocations, "cJSON's hooks have changed");
  return EXIT_SUCCESS;
}
