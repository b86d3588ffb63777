// cJSON under a budget. Its hooks belong to the host, so it allocates as it likes, and is charged
// beforehand. The call frees what it has parsed.
#pragma once

#include "handlers/call.h"

// `text` is valid UTF-8. The result is as json_copy() gives it.
cJSON *json_read(Call *call, Text text);

// Appends a copy of `node` to `parent`, which may be NULL. It shares its strings and children.
// NULL fails the call.
cJSON *json_add(Call *call, cJSON *parent, cJSON node);

// A copy that may be put in an object, and whose members may be added to and detached.
cJSON *json_copy(Call *call, const cJSON *json);
