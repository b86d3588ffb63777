// Text that is printed piece by piece. `data` always ends in a NUL.
#pragma once

#include "solvers/base/budget.h"

typedef struct {
  Budget *budget; // NULL if the storage is fixed
  char *data;
  size_t size, capacity;
} Buffer;

// Failure sticks in the budget. It allocates at once, so the text outlives any later mark.
Buffer buffer_growing(Budget *budget);
// Text that does not fit ends in "...".
Buffer buffer_fixed(char *storage, size_t capacity);

void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// For a growing buffer, far quicker than buffer_printf(), and for text of any size.
void buffer_append(Buffer *buffer, Text text);

static inline Text buffer_text(Buffer buffer) {
  return (Text){buffer.data, buffer.size};
}
