// Starts and stops the service.
#pragma once

#include "server/state.h"

// On failure it complains; call server_stop() either way.
bool server_start(Server *server, const Config *config, int socket_fd);

// Refuses new requests, waits for the admitted ones, and frees everything.
void server_stop(Server *server);
