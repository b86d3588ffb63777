#include "solvers/language/write/phrase.h"

#include <stdio.h>

Message kept(Writer *writer, Message message) {
  size_t count = 0;
  while (message.arguments[count].name)
    count++;
  size_t size = (count + 1) * sizeof(Argument);
  Argument *arguments = arena_alloc(&writer->arena, size);
  return arguments ? (Message){message.id, memcpy(arguments, message.arguments, size)}
                   : (Message){0};
}

Message negated_if(bool negated, Message clause) {
  char id[64];
  if (!negated || !clause.id)
    return clause;
  snprintf(id, sizeof id, "%s.not", clause.id);
  clause.id = catalogue_id(catalogue_english(), id);
  assert(clause.id);
  return clause;
}

Items items_with_room(Writer *writer, size_t room) {
  return (Items){arena_alloc(&writer->arena, room * sizeof(Argument)), 0};
}

void items_add(Items *items, Argument item) {
  if (items->at)
    items->at[items->count++] = item;
}

// A reader takes these for the plain quotation mark.
static int curly_quote(Text text) {
  return text_starts_with(text, "“")   ? 0x201c
         : text_starts_with(text, "”") ? 0x201d
         : text_starts_with(text, "„") ? 0x201e
                                       : 0;
}

static bool needs_escape(const char *c, const char *end) {
  return *c == '"' || *c == '\\' || (unsigned char)*c < ' ' || *c == '\x7f' ||
         curly_quote(text_between(c, end));
}

Message quoted(Writer *writer, Text text) {
  const char *c = text.data;
  const char *end = text_end(text);
  while (c < end && !needs_escape(c, end))
    c++;
  if (!writer->reads_back || c == end)
    return PHRASE(writer, "value.quoted", ARG("text", text));
  Buffer out = buffer_growing(writer->arena.budget);
  for (c = text.data; c < end; c++) {
    int curly = curly_quote(text_between(c, end));
    buffer_printf(&out,
                  !needs_escape(c, end) ? "%c"
                  : is_printable(*c)    ? "\\%c"
                                        : "\\u%04x",
                  curly ? curly : *c);
    c += curly ? 2 : 0;
  }
  return PHRASE(writer, "value.quoted", ARG("text", buffer_text(out)));
}

Message amount_of(Writer *writer, Bounds bounds) {
  if (bounds.min && bounds.min < bounds.max && bounds.max != UNBOUNDED)
    return PHRASE(writer, "value.between", ARG("min", bounds.min), ARG("max", bounds.max));
  const char *id = bounds.max == UNBOUNDED    ? "value.at_least"
                   : bounds.min == bounds.max ? "value.exactly"
                                              : "value.at_most";
  return PHRASE(writer, id, ARG("count", amount_count(bounds)));
}

void print_sentence(Writer *writer, Message sentence) {
  bool has_digits = alphabet_is_digits(&writer->puzzle->alphabet);
  catalogue_print_sentence_as(writer->out, writer->catalogue, has_digits ? "" : "symbols",
                              sentence);
}

void write_sentence(Buffer *out, const Catalogue *catalogue, Message clause) {
  catalogue_print_sentence(out, catalogue, MESSAGE("sheet.sentence", ARG("clause", clause)));
}
