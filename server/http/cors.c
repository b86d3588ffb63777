#include "server/http/cors.h"

#include <stdlib.h>
#include <strings.h>

#include "server/complain.h"
#include "solvers/base/text.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// Empty at the list's end.
static Text next_entry(const char **list) {
  const char *start = *list + strspn(*list, ", ");
  *list = start + strcspn(start, ", ");
  return text_between(start, *list);
}

// The entry as a browser would send it: with no last slash, and without its scheme's usual port.
// Empty if it is no origin.
static Text origin_of(Text entry) {
  if (text_equals(entry, text_of("*")) || text_equals(entry, text_of("null")))
    return entry;
  const char *scheme_end = entry.data + strspn(entry.data, LETTERS_AND_DIGITS "+-.");
  if (scheme_end == entry.data || strncmp(scheme_end, "://", 3) != 0)
    return (Text){0};
  const char *host = scheme_end + 3;
  const char *host_end =
      host + strspn(host, *host == '[' ? "[0123456789abcdefABCDEF:]" : LETTERS_AND_DIGITS "-._");
  bool has_port = host_end[0] == ':' && is_digit(host_end[1]) && host_end[1] != '0';
  char *port_end = NULL;
  unsigned long port = has_port ? strtoul(host_end + 1, &port_end, 10) : 0;
  const char *end = has_port ? port_end : host_end;
  if (host_end == host || port > UINT16_MAX || end + (*end == '/') != text_end(entry))
    return (Text){0};
  bool usual = (port == 80 && strncasecmp(entry.data, "http:", 5) == 0) ||
               (port == 443 && strncasecmp(entry.data, "https:", 6) == 0);
  return text_between(entry.data, usual ? host_end : end);
}

bool cors_check(const char *list) {
  for (Text entry = next_entry(&list); entry.size; entry = next_entry(&list))
    if (!origin_of(entry).size)
      return complain("--cors-origin cannot hold \"%.*s\"; write each origin like "
                      "https://a.example or http://localhost:3000, with no path or wildcard",
                      (int)entry.size, entry.data);
  return true;
}

const char *cors_allowed_origin(const char *list, const char *origin) {
  for (Text entry = next_entry(&list); entry.size; entry = next_entry(&list)) {
    if (text_equals(entry, text_of("*")))
      return "*";
    Text allowed = origin ? origin_of(entry) : (Text){0};
    if (allowed.size && strlen(origin) == allowed.size &&
        strncasecmp(origin, allowed.data, allowed.size) == 0)
      return origin;
  }
  return NULL;
}
