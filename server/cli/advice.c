#include "server/cli/advice.h"

#include "server/cli/names.h"
#include "solvers/base/text.h"

static const char *const PHRASES[][2] = {
    {"the query string", "a flag"},
    {"The query string is not percent-encoded", "A flag is not"},
    {"The body", "The input"},
    {"the body", "the input"},
    {"This route", "This command"},
    {"the server's limit", "the limit"},
    {"The server has", "The machine has"},
};

// Each of these prints its term for what starts `rest`, and returns the bytes that this replaces.

static size_t starts_with(const char *rest, const char *start) {
  return strncmp(rest, start, strlen(start)) == 0 ? strlen(start) : 0;
}

static size_t print_phrase(Buffer *out, const char *rest) {
  for (size_t i = 0; i < COUNT_OF(PHRASES); i++)
    if (starts_with(rest, PHRASES[i][0])) {
      buffer_printf(out, "%s", PHRASES[i][1]);
      return strlen(PHRASES[i][0]);
    }
  return 0;
}

static size_t print_command(Buffer *out, const char *rest) {
  for (const Route *route = ROUTES; route < ROUTES + ROUTE_COUNT; route++)
    if (route->input != INPUT_NONE && starts_with(rest, route->path)) {
      buffer_printf(out, "`pinsmith %s`", command_name(route).string);
      return strlen(route->path);
    }
  return 0;
}

static size_t print_flag(Buffer *out, const char *rest, const Route *route) {
  for (const RouteField *field = route->fields; *rest == '"' && field->key; field++) {
    size_t size = starts_with(rest + 1, field->key);
    if (size && rest[size + 1] == '"') {
      buffer_printf(out, "%s", flag_name(field->key).string);
      return size + 2 + (rest[size + 2] == ':');
    }
  }
  return 0;
}

// A field keeps its name where the user wrote it as JSON: in a file, or inside another field.
static bool speaks_of_flags(const Request *request, JsonView remark) {
  Text pointer = view_text(view_get(remark, "pointer"));
  bool is_nested = pointer.size && memchr(pointer.data + 1, '/', pointer.size - 1);
  Text body = request->body;
  return !is_nested && (*body.data != '{' || text_equals(body, text_of("{}")));
}

void advice_print(Buffer *out, const Request *request, JsonView remark) {
  Buffer detail = buffer_growing(out->budget);
  view_print(&detail, view_get(remark, "detail"));
  bool names_flags = speaks_of_flags(request, remark);
  for (size_t at = 0, size = 0; at < detail.size; at += MAX(size, 1)) {
    const char *rest = detail.data + at;
    size = print_phrase(out, rest);
    if (!size)
      size = print_command(out, rest);
    if (!size && names_flags)
      size = print_flag(out, rest, request->route);
    if (!size)
      buffer_append(out, (Text){rest, 1});
  }
  budget_free(out->budget, detail.data);
}
