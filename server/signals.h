// The signals that make the server finish its requests and stop.
#pragma once

#include <signal.h>

sigset_t signals_that_stop(void);
