// Puts a reply's sentences in the shell's terms: commands for routes, and flags for fields.
#pragma once

#include "handlers/service.h"

// Prints the `detail` of a problem or a warning.
void advice_print(Buffer *out, const Request *request, JsonView remark);
