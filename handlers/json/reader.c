#include "handlers/json/reader.h"

#include <errno.h>
#include <locale.h>

#include "handlers/json/scan.h"
#include "solvers/base/text.h"

enum { WORK_PER_VALUE = 80 };

static void wipe(cJSON *json) {
  for (; json; json = json->next) {
    if (json->valuestring)
      explicit_bzero(json->valuestring, strlen(json->valuestring));
    wipe(json->child);
  }
}

static void delete_tree(void *owner) {
  cJSON_Delete(*(cJSON **)owner);
}

static void wipe_and_delete_tree(void *owner) {
  wipe(*(cJSON **)owner);
  delete_tree(owner);
}

static void refuse_syntax(Call *call, Text text, size_t offset) {
  const char *at = text.data + MIN(offset, text.size);
  Text rest = text_between(at, text_end(text));
  Text line = rest;
  text_next_line(&rest, &line);
  if (at == text_end(text))
    call_fail(call, PROBLEM_INVALID_JSON, text_place(text, at), MESSAGE("json.ends_early"));
  else if (route_takes_secret(call->request->route))
    call_fail(call, PROBLEM_INVALID_JSON, text_place(text, at), MESSAGE("json.syntax_unquoted"));
  else
    call_fail(call, PROBLEM_INVALID_JSON, text_place(text, at),
              MESSAGE("json.syntax", ARG("text", text_excerpt(line).string)));
}

cJSON *json_read(Call *call, Text text) {
  Budget *budget = &call->io_budget;
  char *copy = call_string(call, text);
  size_t values = copy ? json_scan(call, copy, text.size) : 0;
  if (call_failed(call))
    return NULL;
  cJSON **tree = budget_alloc(budget, 1, sizeof(cJSON *));
  budget_charge_memory(budget, values * BYTES_PER_JSON_VALUE + text.size);
  if (!call_check(call, budget_prepay(budget, values * WORK_PER_VALUE + text.size)))
    return NULL;

  // Counting the NUL is what makes cJSON refuse trailing junk. Every parse also writes a global
  // error position, from any thread. That is harmless while nothing reads it, and only
  // cJSON_GetErrorPtr() does, so never call that; `stop` is this call's own.
  // It also calls localeconv(), whose result all threads share, so it gets the host's locale.
  const char *stop = copy;
  locale_t ours = uselocale(LC_GLOBAL_LOCALE);
  errno = 0;
  *tree = cJSON_ParseWithLengthOpts(copy, text.size + 1, &stop, true);
  uselocale(ours);
  budget_on_free(tree, budget->wipes ? wipe_and_delete_tree : delete_tree);
  if (*tree)
    return json_copy(call, *tree);
  if (errno == ENOMEM)
    call_check(call, budget_end(budget, STATUS_OVERLOADED));
  refuse_syntax(call, text, (size_t)(stop - copy));
  return NULL;
}

cJSON *json_add(Call *call, cJSON *parent, cJSON node) {
  cJSON *copy = call_alloc(call, 1, sizeof *copy);
  if (!copy)
    return NULL;
  *copy = node;
  copy->next = copy->prev = NULL;
  cJSON_AddItemToArray(parent, copy);
  return copy;
}

cJSON *json_copy(Call *call, const cJSON *json) {
  if (!cJSON_IsObject(json))
    return json_add(call, NULL, *json);
  cJSON *object = json_add(call, NULL, (cJSON){.type = cJSON_Object});
  for (const cJSON *member = json->child; member && !call_failed(call); member = member->next)
    json_add(call, object, *member);
  return call_failed(call) ? NULL : object;
}
