// What a request's line and headers decide before any of its body is read.
#pragma once

#include "server/http/exchange.h"

// Fills in the exchange's headers, query and target.
void gate_read(Exchange *exchange, const char *method, const char *path);

// The refusal or preflight reply, if there is one. Otherwise its status is 0.
Reply gate_judge(const Exchange *exchange, const char *path);

bool gate_body_is_compressed(const Exchange *exchange);

// The methods that the target takes, for an Allow header.
const char *gate_allowed_methods(const Exchange *exchange);
