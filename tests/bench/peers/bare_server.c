// The least that a libmicrohttpd server can do: it reads each body and answers a constant. It has
// one thread, and the options that pinsmith gives the library.
#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CONNECTION_MEMORY = 16 * 1024 };

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *target,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **request_context) {
  (void)target, (void)method, (void)version, (void)data;
  if (*request_context && !*size)
    return MHD_queue_response(connection, MHD_HTTP_OK, response);
  *request_context = response;
  *size = 0;
  return MHD_YES;
}

int main(void) {
  static char body[] = "{}";
  struct MHD_Response *response =
      MHD_create_response_from_buffer(strlen(body), body, MHD_RESPMEM_PERSISTENT);
  MHD_add_response_header(response, "Content-Type", "application/json");
  struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  struct MHD_Daemon *daemon = MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_TURBO, 0,
                                               NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR,
                                               &loopback, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                                               (size_t)CONNECTION_MEMORY, MHD_OPTION_END);
  if (!daemon)
    return 1;
  printf("listening on http://127.0.0.1:%u\n",
         (unsigned)MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
  fflush(stdout);
  pause();
}
