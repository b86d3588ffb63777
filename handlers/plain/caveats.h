// What a reply says that its text form has no room for.
#pragma once

#include "handlers/json/view.h"

// The budget ended, and the answer is the best that was found by then.
bool reply_is_incomplete(JsonView reply);

// There are more codes than it lists.
bool reply_is_truncated(JsonView reply);

// With commas: each warning's code once, then "incomplete" and "truncated" where they apply.
void print_caveats(Buffer *out, JsonView reply);
