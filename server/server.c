#include "server/server.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "server/complain.h"
#include "server/http/listener.h"
#include "server/http/stages.h"
#include "server/word_lists.h"
#include "server/work/resources.h"

enum { SPARE_FILES = 16, DRAIN_STEP_US = 1000, TURN_AWAY_STEPS = 100 };

// For a request's line and headers. libmicrohttpd zeroes all of it after each request, and at its
// default of 32 KiB that costs small requests a sixth of their rate.
enum { HEADER_MEMORY = 16 * 1024, COOKIE_MEMORY = 72 * 1024 };

// The close is reported after on_completed(), and while the socket is still open.
static void on_connection(void *context, struct MHD_Connection *connection, void **socket_context,
                          enum MHD_ConnectionNotificationCode event) {
  Server *server = context;
  Exchange *exchange = *socket_context;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    *socket_context = exchange = malloc(sizeof *exchange);
    int fd = mhd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    if (!exchange) {
      shutdown(fd, SHUT_RDWR);
      return;
    }
    exchange->server = server;
    exchange->connection = connection;
    exchange->last_ended_ns = 0;
    exchange->io_thread = io_thread_self();
    atomic_fetch_add(&server->connections, 1);
    watchdog_add(server->watchdog, &exchange->watch, fd);
  } else if (exchange) {
    watchdog_remove(server->watchdog, &exchange->watch);
    watchdog_linger(server->watchdog, exchange->watch.fd);
    atomic_fetch_sub(&server->connections, 1);
    free(exchange);
  }
  if (event == MHD_CONNECTION_NOTIFY_CLOSED)
    io_thread_note_close();
}

static Exchange *exchange_of(struct MHD_Connection *connection) {
  return mhd.get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

// The library would copy and split the first Cookie header, in memory that holds it only once. The
// service has no use for cookies, so an empty header is put before the client's.
static void hide_cookies(struct MHD_Connection *connection) {
  mhd.set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
}

// 0.9.75 never answers a request whose query fields overfill its memory. This comes before it
// splits them, and `target` lies in its writable buffer, so such a query is cut here and refused.
static void *on_target(void *context, const char *target, struct MHD_Connection *connection) {
  (void)context;
  hide_cookies(connection);
  char *separator = target ? strchr(target, '?') : NULL;
  for (int i = 0; separator && i < MAX_QUERY_PIECES; i++)
    separator = strchr(separator + 1, '&');
  if (separator)
    *separator = '\0';
  Exchange *exchange = exchange_of(connection);
  if (exchange)
    exchange->query_was_cut = separator;
  return NULL;
}

// A target may be a whole URL (RFC 9112, section 3.2.2).
static const char *path_of(const char *target) {
  if (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0)
    return target;
  const char *path = strchr(strchr(target, '/') + 2, '/');
  return path ? path : "/";
}

// Called once for the headers, once for each piece of the body, and then for the reply: twice, if
// a worker makes it. Never after a reply is queued; one queued at the headers ends the connection.
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *target, const char *method, const char *version,
                                  const char *data, size_t *size, void **request_context) {
  (void)context, (void)version;
  Exchange *exchange = *request_context;
  bool keep_open = false;
  if (!exchange) {
    *request_context = exchange = exchange_of(connection);
    keep_open = exchange && exchange_begin(exchange, method, path_of(target));
  } else if (*size) {
    keep_open = exchange_receive(exchange, (Text){data, *size});
    *size = 0;
  } else {
    keep_open = exchange_answer(exchange);
  }
  return keep_open ? MHD_YES : MHD_NO;
}

// Follows any call of on_request(), however the request ends. Headers and query live until then.
static void on_completed(void *context, struct MHD_Connection *connection, void **request_context,
                         enum MHD_RequestTerminationCode reason) {
  (void)context, (void)connection;
  if (*request_context)
    exchange_end(*request_context, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
  *request_context = NULL;
}

// A decoded %00 would cut the path short. As 0xFF it matches no route, and is not UTF-8 in a query.
static size_t unescape(void *context, struct MHD_Connection *connection, char *text) {
  (void)context, (void)connection;
  size_t size = mhd.http_unescape(text);
  for (size_t i = strlen(text); i < size; i++)
    text[i] = text[i] ? text[i] : (char)0xff;
  return size;
}

// For each thread. Past it, clients wait in the listening socket's backlog.
static unsigned connection_limit(const Config *config, size_t files) {
  size_t others = SPARE_FILES + FILES_PER_IO_THREAD * config->io_threads;
  size_t free_files = files > others ? files - others : 0;
  return (unsigned)MAX(MIN(config->max_connections, free_files) / config->io_threads, 1);
}

static struct MHD_Daemon *start_daemon(void *context, int socket_fd, unsigned most_connections) {
  Server *server = context;
  // Turbo only reads before it polls, and closes without a shutdown() first.
  unsigned flags = MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_TURBO;
  // Later versions copy and split every Cookie header, whatever hide_cookies() does. They do it
  // in the half that reading leaves: 16 KiB for the copy, and 64 bytes for each of 300 cookies.
  size_t memory = strverscmp(mhd.get_version(), "1.0.2") > 0 ? COOKIE_MEMORY : HEADER_MEMORY;
  // clang-format off
  return mhd.start_daemon(flags, 0, NULL, NULL, on_request, server,
      MHD_OPTION_LISTEN_SOCKET, socket_fd,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory,
      MHD_OPTION_CONNECTION_LIMIT, most_connections,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
      MHD_OPTION_NOTIFY_COMPLETED, on_completed, server,
      MHD_OPTION_URI_LOG_CALLBACK, on_target, NULL,
      MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
      MHD_OPTION_END);
  // clang-format on
}

bool server_start(Server *server, const Config *config, int socket_fd) {
  *server = (Server){.config = config, .memory = {.limit = config->max_memory}, .twin_fd = -1};
  if (!token_load(&server->token, config->token_file))
    return false;
  // Each further heap of glibc's would reserve 64 MiB of it.
  if (resources_address_space() != SIZE_MAX)
    mallopt(M_ARENA_MAX, 1);
  size_t files = resources_raise_file_limit();
  size_t most_lingering = MIN(files / 8, config->max_connections);
  server->twin_fd = listener_open_twin(socket_fd);
  Entrance entrance = {socket_fd, server->twin_fd,
                       connection_limit(config, files - most_lingering)};
  server->log = log_start((LogLevel)config->log_level);
  server->metrics = metrics_create();
  server->service = service_create(&config->limits, (Isa)config->isa);
  if (server->service && !word_lists_load(server->service, config))
    return false;
  server->workers = workers_start(config->workers, config->max_queue);
  server->watchdog = watchdog_start(config->client_timeout_ms, most_lingering);
  if (server->log && server->metrics && server->service && server->workers && server->watchdog)
    server->io_threads = io_threads_start(config->io_threads, entrance, start_daemon, server);
  return server->io_threads ||
         complain("cannot start: threads, files or memory are short; lower --workers or "
                  "--io-threads");
}

// libmicrohttpd aborts if it is stopped while a connection is suspended. So it keeps running, and
// says 503, until the work is done. It also shuts its sockets as it stops, after which any input
// would reset them, so replies must have left the kernel by then.
static void drain(Server *server) {
  atomic_store(&server->draining, true);
  while (atomic_load(&server->admitted) ||
         (server->watchdog && watchdog_sees_unsent(server->watchdog)))
    usleep(DRAIN_STEP_US);
  for (int step = 0; step < TURN_AWAY_STEPS && atomic_load(&server->turned_away); step++)
    usleep(DRAIN_STEP_US);
}

void server_stop(Server *server) {
  drain(server);
  workers_stop(server->workers); // first, as one may still be inside io_thread_resume()
  io_threads_stop(server->io_threads);
  if (server->twin_fd >= 0)
    close(server->twin_fd);
  watchdog_stop(server->watchdog);
  service_destroy(server->service);
  free(server->metrics);
  log_stop(server->log);
}
