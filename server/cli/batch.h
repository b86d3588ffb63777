// `pinsmith batch`: a request on each line of the input, and its reply on a line of the output.
#pragma once

#include "server/cli/output.h"

// It stands in for a route in flags and help, and has no handler.
extern const Route BATCH;

ExitStatus batch_run(const Service *service, const Invocation *invocation);
