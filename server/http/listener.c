#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "server/complain.h"

// The kernel lowers the backlog to its own cap.
enum { BACKLOG = 65535, HEALTH_TIMEOUT_SECONDS = 3 };

// NULL after a complaint. A name is taken as IPv4.
static struct addrinfo *resolve(const char *host, size_t port) {
  char service[NI_MAXSERV];
  snprintf(service, sizeof service, "%zu", port);
  struct addrinfo hints = {.ai_family = strchr(host, ':') ? AF_INET6 : AF_INET,
                           .ai_socktype = SOCK_STREAM,
                           .ai_flags = AI_NUMERICSERV};
  struct addrinfo *address = NULL;
  int error = getaddrinfo(host, service, &hints, &address);
  if (error)
    complain("cannot use the host \"%s\": %s; give --host an address of this machine", host,
             gai_strerror(error));
  return error ? NULL : address;
}

// -1, with errno set, on failure.
static int listen_at(const struct sockaddr *address, socklen_t size) {
  int fd = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  if (fd < 0 || (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                 bind(fd, address, size) == 0 && listen(fd, BACKLOG) == 0))
    return fd;
  int error = errno;
  close(fd);
  errno = error;
  return -1;
}

int listener_open(const Config *config) {
  struct addrinfo *address = resolve(config->host, config->port);
  if (!address)
    return -1;
  int fd = listen_at(address->ai_addr, address->ai_addrlen);
  if (fd < 0)
    complain("cannot listen on %s port %zu: %s; choose another --%s", config->host, config->port,
             strerror(errno), errno == EADDRINUSE || errno == EACCES ? "port" : "host");
  freeaddrinfo(address);
  return fd;
}

int listener_open_twin(int socket_fd) {
  struct sockaddr_in own = {0};
  getsockname(socket_fd, (struct sockaddr *)&own, &(socklen_t){sizeof own});
  in_addr_t host = ntohl(own.sin_addr.s_addr);
  if (own.sin_family != AF_INET || (host != INADDR_LOOPBACK && host != INADDR_ANY))
    return -1;
  struct sockaddr_in6 twin = {
      .sin6_family = AF_INET6, .sin6_port = own.sin_port, .sin6_addr = IN6ADDR_LOOPBACK_INIT};
  return listen_at((struct sockaddr *)&twin, sizeof twin);
}

void listener_announce(const Config *config, int socket_fd) {
  struct sockaddr_storage address = {0};
  socklen_t size = sizeof address;
  char port[NI_MAXSERV] = "";
  getsockname(socket_fd, (struct sockaddr *)&address, &size);
  getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
  bool is_ipv6 = strchr(config->host, ':');
  printf("listening on http://%s%s%s:%s\n", is_ipv6 ? "[" : "", config->host, is_ipv6 ? "]" : "",
         port);
  fflush(stdout);
}

static bool answers_ok(int fd, const struct addrinfo *address) {
  static const char REQUEST[] =
      "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
  static const char OK[] = "HTTP/1.1 200";
  struct timeval timeout = {.tv_sec = HEALTH_TIMEOUT_SECONDS};
  setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
  setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
  char reply[sizeof OK] = "";
  return connect(fd, address->ai_addr, address->ai_addrlen) == 0 &&
         send(fd, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0 &&
         recv(fd, reply, strlen(OK), MSG_WAITALL) > 0 && strcmp(reply, OK) == 0;
}

bool listener_is_healthy(const Config *config) {
  const char *host = strcmp(config->host, "0.0.0.0") == 0 ? "127.0.0.1"
                     : strcmp(config->host, "::") == 0    ? "::1"
                                                          : config->host;
  struct addrinfo *address = resolve(host, config->port);
  if (!address)
    return false;
  int fd = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  bool healthy = fd >= 0 && answers_ok(fd, address);
  if (fd >= 0)
    close(fd);
  freeaddrinfo(address);
  return healthy || complain("no healthy server answers on %s port %zu", host, config->port);
}
