#include "solvers/base/text.h"

#include <utf8proc.h>

#include "solvers/base/buffer.h"

static bool is_continuation(char byte) {
  return (byte & 0xc0) == 0x80;
}

Text text_trim(Text text) {
  const char *start = text.data;
  const char *end = text_end(text);
  while (start < end && *start == ' ')
    start++;
  while (start < end && end[-1] == ' ')
    end--;
  return text_between(start, end);
}

bool text_next_line(Text *rest, Text *line) {
  if (!rest->size)
    return false;
  const char *end = text_end(*rest);
  const char *newline = memchr(rest->data, '\n', rest->size);
  *line = text_between(rest->data, newline ? newline : end);
  *rest = text_between(newline ? newline + 1 : end, end);
  return true;
}

static bool ends_line(Text text, const char *c) {
  return *c == '\n' || (*c == '\r' && (c + 1 == text_end(text) || c[1] != '\n'));
}

// No budget can stop this, and a refusal may point at the end of a large body. So it counts in
// blocks of a fixed size, which the compiler vectorises.
Place text_place(Text text, const char *at) {
  enum { BLOCK = 128 };
  Place place = {1, 1};
  const char *c = text.data;
  const char *line = c; // the end of the last block in which a line ends
  for (; at - c > BLOCK; c += BLOCK) {
    uint8_t ends = 0;
    uint8_t characters = 0;
    for (int i = 0; i < BLOCK; i++) {
      ends += (uint8_t)((c[i] == '\n') | ((c[i] == '\r') & (c[i + 1] != '\n')));
      characters = (uint8_t)(characters + !is_continuation(c[i]));
    }
    place = ends ? (Place){place.line + ends, 1} : (Place){place.line, place.column + characters};
    line = ends ? c + BLOCK : line;
  }
  for (; line > text.data && !ends_line(text, line - 1); line--)
    place.column += !is_continuation(line[-1]);
  for (; c < at; c++)
    place = ends_line(text, c) ? (Place){place.line + 1, 1}
                               : (Place){place.line, place.column + !is_continuation(*c)};
  return place;
}

size_t text_character(Text text, uint32_t *code_point) {
  utf8proc_int32_t value = 0;
  utf8proc_ssize_t size =
      utf8proc_iterate((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.size, &value);
  if (size <= 0)
    return 0;
  *code_point = (uint32_t)value;
  return (size_t)size;
}

size_t text_dash(Text text) {
  uint32_t c = 0;
  size_t size = text_character(text, &c);
  return c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212 ? size : 0;
}

Excerpt text_excerpt(Text text) {
  Excerpt excerpt;
  Buffer out = buffer_fixed(excerpt.string, sizeof excerpt.string);
  buffer_append(&out, text);
  return excerpt;
}
