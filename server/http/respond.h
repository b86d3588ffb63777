// Sends an exchange's reply with the headers that it needs.
#pragma once

#include "server/http/exchange.h"

// The body stays the exchange's until exchange_end(). False to drop the connection.
bool respond(Exchange *exchange);
