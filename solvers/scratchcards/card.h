// One scratchcard, however it was written.
#pragma once

#include "solvers/base/budget.h"

// The largest id that JSON carries exactly, both ways.
#define CARD_MAX_ID UINT64_C(999999999999999)

// A growing list, which starts zeroed.
typedef struct {
  uint32_t *items;
  size_t count, capacity;
} NumberList;

// How many numbers each side has. The limit on a body keeps them far below 2^32.
typedef struct {
  uint32_t winning, held;
} CardShape;

// What messages say of a card.
typedef struct {
  uint64_t id;
  size_t line; // 0 unless it came from text
  CardShape shape;
} CardLabel;

typedef struct {
  CardLabel label;
  NumberList winning, held;
} Card;

static inline Status number_list_add(Budget *budget, NumberList *list, uint32_t number) {
  if (list->count == list->capacity)
    TRY(budget_grow(budget, &list->items, &list->capacity, list->count + 1, sizeof *list->items));
  list->items[list->count++] = number;
  return budget_spend(budget, 4);
}
