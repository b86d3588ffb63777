// cJSON under a budget. Its nodes live in the call's arena, so none is ever deleted.
#pragma once

#include "handlers/call.h"

// Call once, before any thread uses cJSON.
void json_reader_setup(void);

// `text` is valid UTF-8. NULL fails the call.
cJSON *json_read(Call *call, Text text);

cJSON *json_empty_object(Call *call);

// Adds a query field to `object`. Its type is cJSON_Raw: the field's reader decides what it means.
void json_add_untyped(Call *call, cJSON *object, const char *key, const char *value);
