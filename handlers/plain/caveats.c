#include "handlers/plain/caveats.h"

#include "solvers/base/text.h"

bool reply_is_incomplete(JsonView reply) {
  return view_is(view_get(reply, "complete"), "false");
}

bool reply_is_truncated(JsonView reply) {
  return view_is(view_get(reply, "truncated"), "true") || view_get(reply, "next_offset").at;
}

static void add(Buffer *out, size_t start, Text caveat) {
  buffer_append(out, text_of(out->size > start ? ", " : ""));
  buffer_append(out, caveat);
}

static Text code_of(JsonView warning) {
  return view_text(view_get(warning, "code"));
}

void print_caveats(Buffer *out, JsonView reply) {
  size_t start = out->size;
  JsonView warnings = view_get(reply, "warnings");
  VIEW_FOR_EACH (warning, warnings) {
    JsonView first = view_first(warnings);
    while (!text_equals(code_of(first), code_of(warning)))
      first = view_next(first);
    if (first.at == warning.at)
      add(out, start, code_of(warning));
  }
  if (reply_is_incomplete(reply))
    add(out, start, text_of("incomplete"));
  if (reply_is_truncated(reply))
    add(out, start, text_of("truncated"));
}
