// The checks that cJSON leaves out, made before it sees a body.
#pragma once

#include "handlers/call.h"

// Fails the call on a malformed string or number, and on too many values or too deep a nesting.
// `json` is a NUL-terminated copy: a number that a double would silently round is overwritten
// with one that the field readers refuse for the same reason.
// Returns how many values cJSON may build.
size_t json_scan(Call *call, char *json, size_t size);
