#include "handlers/text_decoder.h"

#include <iconv.h>
#include <strings.h>
#include <utf8proc.h>

#include "solvers/base/byte_vector.h"
#include "solvers/base/text.h"

enum { DROP = 0, WORK_PER_CHARACTER = 4, BYTES_PER_WORK_UNIT = 8 };
enum { VECTOR = sizeof(ByteVector), EVERY_BYTE = (1 << VECTOR) - 1, WIDE_STEP = 8 * VECTOR };

typedef ByteVector ByteTest(ByteVector bytes);

static inline ByteVector are_plain(ByteVector bytes) {
  return (bytes >= ' ') | (bytes == '\n');
}

// NUL apart.
static inline ByteVector are_ascii(ByteVector bytes) {
  return bytes > 0;
}

static inline bool all_pass(const char *at, size_t size, ByteTest *test) {
  ByteVector passed = ~(ByteVector){0};
#pragma GCC unroll 8
  for (size_t i = 0; i < size; i += VECTOR)
    passed &= test(byte_vector_at(at + i));
  return byte_vector_bits(passed) == EVERY_BYTE;
}

// How many bytes pass the test, from the start of `text`.
static inline __attribute__((always_inline)) size_t span_of(Text text, ByteTest *test) {
  size_t done = 0;
  while (text.size - done >= VECTOR) {
    uint64_t passed = byte_vector_bits(test(byte_vector_at(text.data + done)));
    if (passed != EVERY_BYTE)
      return done + (size_t)lowest_bit(~passed);
    done += VECTOR;
    while (text.size - done >= WIDE_STEP && all_pass(text.data + done, WIDE_STEP, test))
      done += WIDE_STEP;
  }
  while (done < text.size && test((ByteVector){(signed char)text.data[done]})[0])
    done++;
  return done;
}

bool text_is_plain(Text text) {
  return span_of(text, are_plain) == text.size;
}

// `encoding` is iconv's name for it.
static Text convert(Call *call, Text bytes, const char *encoding) {
  enum { MOST_GROWTH = 3, STEP = 16 * 1024 };
  size_t room = MOST_GROWTH * bytes.size;
  char *start = arena_alloc(&call->arena, room);
  if (!call_check(call, call->io_budget.status))
    return text_of("");
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1) {
    call_fail(call, PROBLEM_UNSUPPORTED_ENCODING, NOWHERE,
              MESSAGE("encoding.no_converter", ARG("encoding", encoding)));
    return text_of("");
  }
  char *in = (char *)(uintptr_t)bytes.data; // iconv() only reads it
  char *out = start;
  // A step may end inside a character. The next starts there, and is stuck only if that is broken.
  for (const char *before = NULL; in != before && in < text_end(bytes);) {
    size_t size = MIN((size_t)(text_end(bytes) - in), STEP);
    if (!call_check(call, budget_spend(&call->io_budget, WORK_PER_CHARACTER * size)))
      break;
    before = in;
    iconv(converter, &in, &size, &out, &room);
  }
  iconv_close(converter);
  Text text = text_between(start, out);
  if (in < text_end(bytes))
    call_fail(call, PROBLEM_INVALID_ENCODING, text_place(text, out),
              MESSAGE("encoding.broken", ARG("encoding", encoding)));
  return text;
}

static void validate_utf8(Call *call, Text text) {
  static const char HEX[] = "0123456789ABCDEF";
  const char *end = text_end(text);
  for (const char *c = text.data; c < end && !call_failed(call);) {
    size_t span = span_of(text_between(c, end), are_ascii);
    c += span;
    if (budget_spend(&call->io_budget, WORK_PER_CHARACTER + span / BYTES_PER_WORK_UNIT) !=
        STATUS_OK)
      call_check(call, call->io_budget.status);
    if (c == end)
      break;
    uint32_t character = 0;
    size_t size = text_character(text_between(c, end), &character);
    if (!size)
      call_fail(call, PROBLEM_INVALID_ENCODING, text_place(text, c),
                MESSAGE("encoding.not_utf8",
                        ARG("byte", ((char[]){HEX[(uint8_t)*c >> 4], HEX[*c & 15], '\0'}))));
    else if (!character)
      call_fail(call, PROBLEM_INVALID_ENCODING, text_place(text, c), MESSAGE("encoding.nul"));
    c += size;
  }
}

static bool has_utf16_mark(Text bytes) {
  return text_starts_with(bytes, "\xff\xfe") || text_starts_with(bytes, "\xfe\xff");
}

Text text_decode(Call *call, Text bytes) {
  Text text = bytes;
  if (has_utf16_mark(bytes))
    text = convert(call, bytes, *bytes.data == '\xfe' ? "UTF-16BE" : "UTF-16LE");
  while (text_starts_with(text, "\xef\xbb\xbf"))
    text = text_between(text.data + 3, text_end(text));
  validate_utf8(call, text);
  return text;
}

// NULL if it is unknown. A client's own word never reaches iconv, which loads code by name.
static const char *encoding_labelled(Text charset, Text bytes) {
  // The labels of WHATWG's Encoding standard. The image holds a module for each encoding.
  const char *const encodings[][2] = {
      {"UTF-8", "utf-8 utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8"},
      {*bytes.data ? "UTF-16LE" : "UTF-16BE", "utf-16"},
      {"UTF-16LE", "utf-16le csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff"},
      {"UTF-16BE", "utf-16be unicodefffe"},
      {"CP1252",
       "windows-1252 cp1252 x-cp1252 ansi_x3.4-1968 ascii us-ascii cp819 ibm819 l1 latin1 "
       "csisolatin1 iso-8859-1 iso-ir-100 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987"},
  };
  for (size_t i = 0; i < COUNT_OF(encodings); i++)
    for (const char *label = encodings[i][1]; *label; label += strspn(label, " ")) {
      size_t size = strcspn(label, " ");
      if (size == charset.size && strncasecmp(label, charset.data, size) == 0)
        return encodings[i][0];
      label += size;
    }
  return NULL;
}

// Empty if there is none.
static Text charset_of(const char *content_type) {
  static const char NAME[] = "charset=";
  for (const char *c = content_type; c && (c = strchr(c, ';'));) {
    c += strspn(c, "; \t");
    if (strncasecmp(c, NAME, strlen(NAME)) != 0)
      continue;
    c += strlen(NAME);
    c += *c == '"';
    return (Text){c, strcspn(c, "\"; \t")};
  }
  return text_of("");
}

Text text_decode_as(Call *call, Text bytes, const char *content_type) {
  Text charset = charset_of(content_type);
  Text text = text_decode(call, bytes);
  if (call->problem.code != PROBLEM_INVALID_ENCODING || !charset.size || has_utf16_mark(bytes) ||
      text_starts_with(bytes, "\xef\xbb\xbf"))
    return text;
  const char *encoding = encoding_labelled(charset, bytes);
  if (encoding && strcmp(encoding, "UTF-8") == 0)
    return text;
  call->problem.code = PROBLEM_NONE;
  if (encoding)
    return text_decode(call, convert(call, bytes, encoding));
  call_fail(call, PROBLEM_UNSUPPORTED_ENCODING, NOWHERE, MESSAGE("encoding.unknown"));
  return text_of("");
}

static uint32_t plain_form(uint32_t c) {
  static const struct {
    uint32_t first, last, plain;
  } FORMS[] = {
      {'\t', '\t', ' '},      {'\v', '\f', ' '},
      {'\r', '\r', '\n'},     {0x1a, 0x1a, DROP}, // the end-of-file mark of DOS
      {0x85, 0x85, '\n'},     {0xa0, 0xa0, ' '},
      {0xad, 0xad, DROP},     {0x2000, 0x200a, ' '},
      {0x200b, 0x200f, DROP}, {0x2018, 0x2019, '\''},
      {0x201c, 0x201d, '"'},  {0x2028, 0x2029, '\n'},
      {0x202f, 0x202f, ' '},  {0x205f, 0x205f, ' '},
      {0x2060, 0x2060, DROP}, {0x20e3, 0x20e3, DROP}, // turns a digit into a keycap emoji
      {0x3000, 0x3000, ' '},  {0xfe0e, 0xfe0f, DROP}, // choose between text and emoji
      {0xfeff, 0xfeff, DROP},
  };
  if (c >= 0xff01 && c <= 0xff5e) // full-width ASCII
    return c - 0xff01 + '!';
  for (size_t i = 0; i < COUNT_OF(FORMS) && FORMS[i].first <= c; i++)
    if (c <= FORMS[i].last)
      return FORMS[i].plain;
  return c;
}

Text text_clean(Call *call, Text text) {
  char *start = arena_alloc(&call->arena, text.size);
  char *out = start;
  const char *end = text_end(text);
  for (const char *c = text.data; start && c < end;) {
    size_t span = span_of(text_between(c, end), are_plain);
    out = mempcpy(out, c, span);
    c += span;
    size_t work = WORK_PER_CHARACTER + span / BYTES_PER_WORK_UNIT;
    if (budget_spend(&call->io_budget, work) != STATUS_OK || c == end)
      break;
    if (*c == '\r' && c + 1 < end && c[1] == '\n') {
      c++;
      continue;
    }
    uint32_t character = 0;
    size_t used = text_character(text_between(c, end), &character);
    c += MAX(used, 1);
    character = plain_form(character);
    if (character != DROP)
      out += utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)out);
  }
  return call_check(call, call->io_budget.status) ? text_between(start, out) : text_of("");
}
