// Takes an exchange through its stages: headers, body, reply and end.
#pragma once

#include "server/http/exchange.h"

// These three return false to drop the connection.
bool exchange_begin(Exchange *exchange, const char *method, const char *path);
bool exchange_receive(Exchange *exchange, Text piece);
bool exchange_answer(Exchange *exchange);

void exchange_end(Exchange *exchange, bool delivered);
