// Runs one POST route in this process: `pinsmith pin solve` is /v1/pin/solve.
#pragma once

#include "server/cli/output.h"

// `words` follow the program's name.
ExitStatus command_run(int count, char **words);
