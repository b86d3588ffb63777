// What the code has to say to a person, without the words: an id and named arguments.
// solvers/language/messages/ has the words.
//
//   MESSAGE("field.too_large", FIELD("field", "size"), ARG("limit", limit))
//
// A Message borrows all that it holds, and MESSAGE() lasts to the end of its block. So pass it
// down, and let whatever keeps or returns one take message_copy().
#pragma once

#include "solvers/base/arena.h"

typedef struct Argument Argument;

typedef struct {
  const char *id;            // a constant, as are the names of arguments
  const Argument *arguments; // up to one without a name
} Message;

typedef struct {
  const char *joint; // the id of what joins the items, such as "list.or"
  const Argument *items;
  size_t count;
} ArgumentList;

typedef enum {
  ARGUMENT_INTEGER,
  ARGUMENT_TEXT,  // printed as it is
  ARGUMENT_FIELD, // the name of a request's field, which each front end spells in its own way
  ARGUMENT_MESSAGE,
  ARGUMENT_LIST,
} ArgumentKind;

struct Argument {
  const char *name; // NULL in a list
  ArgumentKind kind;
  union {
    int64_t integer;
    Text text; // of a field too
    Message message;
    ArgumentList list;
  };
};

#define MESSAGE(...) MESSAGE_ENDED(__VA_ARGS__, {0})
#define MESSAGE_ENDED(id, ...) ((Message){id, (const Argument[]){__VA_ARGS__}})

// The kind follows from the type. A `char` is a symbol, and so text.
#define ARG(name, value)                 \
  _Generic((value),                      \
      char: argument_symbol,             \
      char *: argument_string,           \
      const char *: argument_string,     \
      Text: argument_text,               \
      Message: argument_message,         \
      unsigned long: argument_size,      \
      unsigned long long: argument_size, \
      default: argument_integer)(name, value)
#define FIELD(name, key) argument_field(name, key)
#define LIST(name, joint, items, count) \
  ((Argument){name, ARGUMENT_LIST, .list = {joint, items, count}})
#define ITEM(value) ARG(NULL, value)

Argument argument_integer(const char *name, int64_t value);
Argument argument_size(const char *name, uint64_t value); // at most INT64_MAX
Argument argument_symbol(const char *name, char symbol);  // ASCII
Argument argument_string(const char *name, const char *string);
Argument argument_text(const char *name, Text text);
Argument argument_field(const char *name, const char *key);
Argument argument_message(const char *name, Message message);

// NULL if it has none of that name.
const Argument *message_argument(Message message, const char *name);

// A copy that borrows only from the arena. Once its budget has ended the copy has no id, and
// prints as nothing.
Message message_copy(Arena *arena, Message message);
