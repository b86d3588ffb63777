// Try it here, then hand it over. Handlers are pure, so the I/O thread runs each small request
// under a tiny budget. If that runs out, the result is dropped and a worker starts again.
#pragma once

#include "server/http/exchange.h"

typedef enum {
  DISPATCH_ANSWERED,    // the exchange has its reply
  DISPATCH_HANDED_OVER, // the connection is suspended until it has; do not touch the exchange
} DispatchResult;

DispatchResult dispatch(Exchange *exchange);
