#include "server/http/cors.h"

#include <string.h>
#include <strings.h>

const char *cors_allowed_origin(const char *list, const char *origin) {
  for (const char *entry = list + strspn(list, ", "); *entry; entry += strspn(entry, ", ")) {
    size_t length = strcspn(entry, ", ");
    size_t compared = length - (entry[length - 1] == '/'); // as pasted from an address bar
    if (length == 1 && *entry == '*')
      return "*";
    if (origin && *origin && strlen(origin) == compared &&
        strncasecmp(origin, entry, compared) == 0)
      return origin;
    entry += length;
  }
  return NULL;
}
