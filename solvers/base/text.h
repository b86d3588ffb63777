// Reading clean text: valid UTF-8 without NUL, whose lines end in '\n' and whose only blank is ' '.
// The handlers' text decoder makes any body so before a solver sees it.
#pragma once

#include <string.h>

#include "solvers/base/report.h"

static inline Text text_of(const char *string) {
  return (Text){string, strlen(string)};
}

static inline Text text_between(const char *start, const char *end) {
  return (Text){start, (size_t)(end - start)};
}

static inline const char *text_end(Text text) {
  return text.size ? text.data + text.size : text.data;
}

static inline bool text_equals(Text a, Text b) {
  return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static inline bool text_starts_with(Text text, const char *start) {
  return text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

static inline size_t digits_in(uint64_t number) {
  size_t digits = 1;
  for (; number >= 10; number /= 10)
    digits++;
  return digits;
}

// Writes `number` in decimal, with zeros before it up to `least_digits`. Returns the end.
static inline char *put_number(char *to, uint64_t number, size_t least_digits) {
  size_t digits = digits_in(number);
  digits = MAX(digits, least_digits);
  for (size_t i = digits; i-- > 0; number /= 10)
    to[i] = (char)('0' + number % 10);
  return to + digits;
}

// Without the spaces at either end.
Text text_trim(Text text);

// Takes the next line off `rest`, without its '\n'. False when none is left.
bool text_next_line(Text *rest, Text *line);

// The place of the byte `at`, which lies in `text` or at its end. Takes linear time.
Place text_place(Text text, const char *at);

// Bytes in the UTF-8 character that starts `text`, or 0 if it is not a valid one.
size_t text_character(Text text, uint32_t *code_point);

// Would a terminal obey it, break the line at it, or turn the text around?
static inline bool text_is_control(uint32_t c) {
  bool sets_direction = c == 0x61c || c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
                        (c >= 0x2066 && c <= 0x206f);
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029 || sets_direction;
}

// Bytes in the hyphen, dash or minus sign that starts `text`, or 0.
size_t text_dash(Text text);

// The start of a user's text, short enough to quote: printf("%s", text_excerpt(line).string).
typedef struct {
  char string[48];
} Excerpt;

Excerpt text_excerpt(Text text);
