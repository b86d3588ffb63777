#include "solvers/base/message.h"

#include "solvers/base/text.h"

Argument argument_integer(const char *name, int64_t value) {
  return (Argument){name, ARGUMENT_INTEGER, .integer = value};
}

Argument argument_size(const char *name, uint64_t value) {
  assert(value <= INT64_MAX);
  return argument_integer(name, (int64_t)value);
}

Argument argument_symbol(const char *name, char symbol) {
  static const char PRINTABLE[] = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                  "[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
  assert(is_printable(symbol));
  return argument_text(name, (Text){&PRINTABLE[is_printable(symbol) ? symbol - ' ' : 0], 1});
}

Argument argument_string(const char *name, const char *string) {
  return argument_text(name, text_of(string));
}

Argument argument_text(const char *name, Text text) {
  return (Argument){name, ARGUMENT_TEXT, .text = text};
}

Argument argument_field(const char *name, const char *key) {
  return (Argument){name, ARGUMENT_FIELD, .text = text_of(key)};
}

Argument argument_message(const char *name, Message message) {
  return (Argument){name, ARGUMENT_MESSAGE, .message = message};
}

const Argument *message_argument(Message message, const char *name) {
  for (const Argument *argument = message.arguments; argument->name; argument++)
    if (*argument->name == *name && strcmp(argument->name, name) == 0)
      return argument;
  return NULL;
}

static void *copy_bytes(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_alloc(arena, size);
  return copy && size ? memcpy(copy, bytes, size) : copy;
}

static const Argument *copy_arguments(Arena *arena, const Argument *arguments, size_t count) {
  Argument *copies = copy_bytes(arena, arguments, count * sizeof *arguments);
  for (size_t i = 0; copies && i < count; i++) {
    Argument *copy = &copies[i];
    if (copy->kind == ARGUMENT_TEXT || copy->kind == ARGUMENT_FIELD)
      copy->text.data = copy_bytes(arena, copy->text.data, copy->text.size);
    else if (copy->kind == ARGUMENT_MESSAGE)
      copy->message = message_copy(arena, copy->message);
    else if (copy->kind == ARGUMENT_LIST)
      copy->list.items = copy_arguments(arena, copy->list.items, copy->list.count);
  }
  return copies;
}

Message message_copy(Arena *arena, Message message) {
  if (!message.id)
    return message;
  size_t count = 0;
  while (message.arguments[count].name)
    count++;
  message.arguments = copy_arguments(arena, message.arguments, count + 1);
  return arena->budget->status == STATUS_OK ? message : (Message){0};
}
