// The server's address: listening on it, and calling it for --health-check.
#pragma once

#include "server/config.h"

// A listening socket, or -1 after a complaint.
int listener_open(const Config *config);

// Some clients take "localhost" to be ::1 alone. If `socket_fd` can be reached at 127.0.0.1, this
// listens on the same port of ::1. It is -1 otherwise, or if the machine does not allow that.
int listener_open_twin(int socket_fd);

// Prints "listening on http://HOST:PORT", with the port that was really given.
void listener_announce(const Config *config, int socket_fd);

// True if GET /healthz answers 200. Else it complains.
bool listener_is_healthy(const Config *config);
