#include "server/word_lists.h"

#include <errno.h>

#include "handlers/word_lists.h"
#include "server/complain.h"
#include "server/files.h"
#include "solvers/base/text.h"

enum { LONGEST_NAME = 64, LARGEST_FILE = 256 * MIB, FAULT_SIZE = 512 };

static bool load(Service *service, Budget *budget, Text entry, const char *content_type) {
  Buffer copy = buffer_growing(budget);
  buffer_append(&copy, entry);
  if (budget->status != STATUS_OK)
    return complain("out of memory");
  char *name = copy.data;
  char *path = name;
  while (is_letter(*path) || is_digit(*path) || (*path && strchr("_-.", *path)))
    path++;
  if (*path != '=' || path == name || path - name > LONGEST_NAME || !path[1])
    return complain("--word-list takes NAME=FILE, with a name of up to %d letters, digits and _-., "
                    "not \"%s\"",
                    LONGEST_NAME, name);
  *path++ = '\0';
  Text bytes;
  if (!file_read(budget, path, LARGEST_FILE, &bytes))
    return complain("cannot read --word-list %s=%s: %s", name, path, strerror(errno));
  Buffer fault = buffer_fixed((char[FAULT_SIZE]){0}, FAULT_SIZE);
  return word_lists_add(service, name, bytes, content_type, &fault) ||
         complain("cannot use --word-list %s=%s: %s", name, path, fault.data);
}

bool word_lists_load(Service *service, const Config *config) {
  Budget budget;
  budget_init(&budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  bool loaded = true;
  for (size_t i = 0; i < config->word_list.count; i++)
    for (const char *at = config->word_list.items[i]; loaded && *at; at += *at == ',') {
      Text entry = {at, strcspn(at, ",")};
      loaded = load(service, &budget, entry, config->content_type);
      at = text_end(entry);
    }
  budget_release(&budget);
  return loaded;
}
