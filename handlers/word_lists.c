#include "handlers/word_lists.h"

#include <ctype.h>

#include "handlers/text_decoder.h"
#include "solvers/base/words.h"

const NamedWords *word_lists_find(const Service *service, const char *name) {
  const NamedWords *list = service->word_lists;
  while (list && strcmp(list->name, name) != 0)
    list = list->next;
  return list;
}

static Status sort_words(Budget *budget, Text text, NamedWords *list) {
  size_t lines = 1;
  char *copy = budget_alloc_raw(budget, 2, text.size + 1);
  TRY(budget->status);
  char *lower_copy = copy + text.size;
  for (size_t i = 0; i < text.size; i++) {
    lower_copy[i] = (char)tolower((unsigned char)(copy[i] = text.data[i]));
    lines += copy[i] == '\n';
  }
  Text *written = budget_alloc_raw(budget, lines, sizeof *written);
  Text *lower = budget_alloc_raw(budget, lines, sizeof *lower);
  TRY(budget->status);
  size_t count = 0;
  size_t lower_count = 0;
  for (Text rest = {copy, text.size}, line; text_next_line(&rest, &line);) {
    Text word = text_trim(line);
    if (word.size)
      written[count++] = word;
    if (word.size && words_skip_letters(word.data, text_end(word)) == text_end(word))
      lower[lower_count++] = (Text){word.data + text.size, word.size};
  }
  TRY(word_list_sort(budget, written, count, &list->written));
  return word_list_sort(budget, lower, lower_count, &list->lower);
}

static void add_list(Call *call, Service *service, const char *name, Text bytes) {
  Text text = text_decode_as(call, bytes, call->request->content_type);
  text = call_failed(call) ? text : text_clean(call, text);
  NamedWords *list = budget_alloc(&service->budget, 1, sizeof *list + strlen(name) + 1);
  if (!call_check(call, service->budget.status) ||
      !call_check(call, sort_words(&service->budget, text, list)))
    return;
  if (!list->written.count || word_lists_find(service, name)) {
    call_fail(call, PROBLEM_INVALID_FIELD, NOWHERE,
              MESSAGE(list->written.count ? "word_list.name_taken" : "word_list.empty"));
    return;
  }
  list->name = memcpy(list + 1, name, strlen(name) + 1);
  NamedWords **end = &service->word_lists;
  while (*end)
    end = &(*end)->next;
  *end = list;
}

bool word_lists_add(Service *service, const char *name, Text bytes, const char *content_type,
                    Buffer *fault) {
  Call call;
  Request request = {.route = route_find("/v1/pin/solve"), .content_type = content_type};
  service_open_call(&call, service, &request);
  budget_init(&call.io_budget, BUDGET_NO_DEADLINE, SIZE_MAX / 2, NULL);
  add_list(&call, service, name, bytes);
  if (call_failed(&call) && call.problem.place.line)
    buffer_printf(fault, "line %zu: ", call.problem.place.line);
  if (call_failed(&call))
    catalogue_print_sentence(fault, catalogue_shell(true), call.problem.message);
  service_close_call(&call);
  return !call_failed(&call);
}
