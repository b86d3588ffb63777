#include "solvers/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "...";

Buffer buffer_growing(Budget *budget) {
  enum { FIRST_CAPACITY = 256 };
  Buffer buffer = {.budget = budget};
  if (budget_grow(budget, &buffer.data, &buffer.capacity, FIRST_CAPACITY, 1) == STATUS_OK)
    buffer.data[0] = '\0';
  return buffer;
}

Buffer buffer_fixed(char *storage, size_t capacity) {
  assert(capacity >= sizeof ELLIPSIS);
  storage[0] = '\0';
  return (Buffer){.data = storage, .capacity = capacity};
}

static void cut_short(Buffer *buffer) {
  size_t end = buffer->capacity - sizeof ELLIPSIS;
  while (end && (buffer->data[end] & 0xc0) == 0x80) // not within a UTF-8 character
    end--;
  memcpy(buffer->data + end, ELLIPSIS, sizeof ELLIPSIS);
  buffer->size = end + strlen(ELLIPSIS);
  buffer->capacity = buffer->size + 1;
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  enum { WORK_PER_PRINT = 50 };
  if (buffer->budget && budget_spend(buffer->budget, WORK_PER_PRINT) != STATUS_OK)
    return;
  va_list arguments;
  va_list again;
  va_start(arguments, format);
  va_copy(again, arguments);
  size_t room = buffer->capacity - buffer->size;
  size_t size = (size_t)vsnprintf(buffer->data + buffer->size, room, format, arguments);
  if (size < room)
    buffer->size += size;
  else if (!buffer->budget)
    cut_short(buffer);
  else if (budget_grow(buffer->budget, &buffer->data, &buffer->capacity, buffer->size + size + 1,
                       1) == STATUS_OK)
    buffer->size += (size_t)vsnprintf(buffer->data + buffer->size, size + 1, format, again);
  va_end(again);
  va_end(arguments);
}

void buffer_append(Buffer *buffer, Text text) {
  enum { WORK_PER_APPEND = 10 };
  if (!buffer->budget) {
    buffer_printf(buffer, "%.*s", (int)MIN(text.size, buffer->capacity), text.data);
    return;
  }
  size_t needed = buffer->size + text.size + 1;
  if (budget_spend(buffer->budget, WORK_PER_APPEND + text.size) != STATUS_OK ||
      (needed > buffer->capacity &&
       budget_grow(buffer->budget, &buffer->data, &buffer->capacity, needed, 1) != STATUS_OK))
    return;
  memcpy(buffer->data + buffer->size, text.data, text.size);
  buffer->size += text.size;
  buffer->data[buffer->size] = '\0';
}
