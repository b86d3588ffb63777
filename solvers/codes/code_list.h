// Codes of any lengths, packed end to end.
#pragma once

#include <string.h>

#include "solvers/base/budget.h"

// Start one as (CodeList){.budget = budget}.
typedef struct {
  Budget *budget;
  char *symbols;
  size_t *ends;
  size_t count, symbol_capacity, end_capacity;
} CodeList;

// Valid until the next append.
static inline Text code_list_at(const CodeList *list, size_t index) {
  assert(index < list->count);
  size_t begin = index ? list->ends[index - 1] : 0;
  return (Text){list->symbols + begin, list->ends[index] - begin};
}

// Adds a code, and points `code` at it for the caller to fill in. Lowering `count` takes it back.
static inline Status code_list_append(CodeList *list, size_t length, char **code) {
  size_t begin = list->count ? list->ends[list->count - 1] : 0;
  if (begin + length >= list->symbol_capacity || list->count == list->end_capacity) {
    TRY(budget_grow(list->budget, &list->symbols, &list->symbol_capacity, begin + length + 1, 1));
    TRY(budget_grow(list->budget, &list->ends, &list->end_capacity, list->count + 1, sizeof begin));
  }
  list->ends[list->count++] = begin + length;
  *code = list->symbols + begin;
  return STATUS_OK;
}

static inline Status code_list_add(CodeList *list, Text code) {
  char *copy = NULL;
  TRY(code_list_append(list, code.size, &copy));
  memcpy(copy, code.data, code.size);
  return STATUS_OK;
}
