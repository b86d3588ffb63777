#include "solvers/language/lettering.h"

#include "solvers/base/words.h"

#define SEPARATORS " ,;|\"'`[](){}*"

enum { LONGEST_GAP = 5 };

static bool is_alphanumeric(char c) {
  return is_digit(c) || is_letter(c);
}

static bool is_symbol(const Alphabet *alphabet, char c) {
  return alphabet_index(alphabet, c) >= 0;
}

static void start(Lettering *lettering, const char *at, bool spaced) {
  lettering->text = (Text){at, 0};
  lettering->size = 0;
  lettering->spaced = spaced;
}

static void add(Lettering *lettering, char symbol, const char *end) {
  if (lettering->size < ALPHABET_MAX) {
    lettering->symbols[lettering->size] = symbol;
    lettering->ends[lettering->size] = end;
  }
  lettering->size++;
  lettering->text = text_between(lettering->text.data, end);
}

static bool is_box(const Alphabet *alphabet, const char *at, const char *end) {
  return end - at >= 3 && at[0] == '[' && is_symbol(alphabet, at[1]) && at[2] == ']';
}

// A box holds any symbol, even a space or a bracket.
static bool read_boxes(const Alphabet *alphabet, const char *at, const char *end,
                       Lettering *lettering) {
  start(lettering, at, false);
  for (; is_box(alphabet, at, end); at += 3)
    add(lettering, at[1], at + 3);
  if (lettering->size != 1)
    return lettering->size;
  for (const char *c = alphabet->symbols; *c; c++)
    if (!is_alphanumeric(*c))
      return true;
  return false; // it may be the start of "[6] [8] [2]"
}

static const char *skip_gap(const Alphabet *alphabet, const char *at, const char *end) {
  for (const char *limit = at + MIN(LONGEST_GAP, end - at); at < limit;) {
    size_t size = is_one_of(*at, SEPARATORS) ? 1 : text_dash(text_between(at, end));
    if (!size || (is_symbol(alphabet, *at) && *at != ' '))
      break;
    at += size;
  }
  return at;
}

// Every gap is like the first, which is how "6 8 2 - 1 0" ends after the 2.
static void read_spaced(const Alphabet *alphabet, const char *end, Lettering *lettering) {
  const char *at = text_end(lettering->text);
  Text gap = text_between(at, skip_gap(alphabet, at, end));
  while (gap.size && (size_t)(end - at) > gap.size && memcmp(at, gap.data, gap.size) == 0) {
    const char *symbol = at + gap.size;
    at = symbol + 1;
    if (!is_symbol(alphabet, *symbol) || (at < end && is_alphanumeric(*at)))
      break;
    add(lettering, *symbol, at);
    lettering->spaced = true;
  }
}

bool lettering_read(const Alphabet *alphabet, Text text, bool spaced, Lettering *lettering) {
  const char *end = text_end(text);
  const char *at = text.data;
  for (; at < end; at++) {
    if (read_boxes(alphabet, at, end, lettering))
      return true;
    if (*at != ' ' && (is_symbol(alphabet, *at) || !is_one_of(*at, SEPARATORS)))
      break;
  }
  start(lettering, at, false);
  for (; at < end && *at != ' ' && is_symbol(alphabet, *at); at++)
    add(lettering, *at, at + 1);
  if (!lettering->size || (at < end && is_alphanumeric(*at)))
    return false;
  if (lettering->size == 1 && spaced)
    read_spaced(alphabet, end, lettering);
  return true;
}

bool lettering_next(const Alphabet *alphabet, Text *rest, bool spaced, Lettering *lettering) {
  const char *end = text_end(*rest);
  const char *word = words_skip_any(rest->data, end, " ,");
  bool joined = word > rest->data && end - word > 4 && memcmp(word, "and ", 4) == 0;
  if (!lettering_read(alphabet, *rest, spaced, lettering) &&
      !(joined && lettering_read(alphabet, text_between(word + 4, end), spaced, lettering)))
    return false;
  *rest = text_between(text_end(lettering->text), end);
  return true;
}

bool lettering_list_ends(Text rest) {
  const char *end = text_end(rest);
  const char *at = words_skip_any(rest.data, end, SEPARATORS);
  at += at < end && is_one_of(*at, ".:") ? 1 : text_dash(text_between(at, end));
  return words_skip_any(at, end, SEPARATORS) == end;
}
