// Requests that come with no HTTP, and name their route by a target such as
// "/v1/pin/solve?limit=5".
#pragma once

#include "handlers/service.h"

// Answers as the server would. It sets the request's route, query and arrival.
Reply target_answer(const Service *service, const char *target, Request request);

// The same for a request whose body is {"path": TARGET, "body": an object or a text}.
Reply target_answer_envelope(const Service *service, Request request);
