// Try it here, then hand it over. Handlers are pure, so the I/O thread runs each small request
// under a tiny budget. If that runs out, the result is dropped and a worker starts again.
#pragma once

#include "server/http/exchange.h"

// True if the exchange has its reply. Otherwise the connection is suspended until it has, and the
// exchange may not be touched.
bool dispatch(Exchange *exchange);
