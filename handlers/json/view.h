// Looks into JSON that writer.h has printed, where it lies. It trusts that JSON to be compact and
// well formed. cJSON would take a hundred bytes for each of a million codes, and round numbers.
#pragma once

#include "solvers/base/buffer.h"

// A value, which starts at `at`. That is NULL if it is absent.
typedef struct {
  const char *at;
} JsonView;

// Absent if the member is null, too.
JsonView view_get(JsonView object, const char *key);

// The items of a list; or the keys of an object, each followed by its value.
#define VIEW_FOR_EACH(item, list) \
  for (JsonView item = view_first(list); (item).at; (item) = view_next(item))
JsonView view_first(JsonView list);
JsonView view_next(JsonView item);

// A string without its quotes, but with its escapes; any other value as it is written.
Text view_text(JsonView value);
bool view_is(JsonView value, const char *written);

// Prints view_text() with quotes and backslashes unescaped. Control characters keep their escapes,
// so that users' text cannot steer a terminal or add a line.
void view_print(Buffer *out, JsonView value);

// The same, but line ends are kept: for text that a solver wrote.
void view_print_lines(Buffer *out, JsonView value);
