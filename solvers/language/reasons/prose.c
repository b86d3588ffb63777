#include "solvers/language/reasons/prose.h"

#include <ctype.h>

void say(Prose *prose, const char *format, ...) {
  if (prose->opens_sentence && prose->out.size)
    buffer_printf(&prose->out, " ");
  size_t start = prose->out.size;
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&prose->out, format, arguments);
  va_end(arguments);
  // Only the format's own words: a symbol keeps its case.
  if (prose->opens_sentence && is_letter(*format) && start < prose->out.size)
    prose->out.data[start] = (char)toupper(*format);
  prose->opens_sentence = false;
}

void say_words(Prose *prose, const char *words) {
  say(prose, "%c%s", prose->opens_sentence ? toupper(*words) : *words, words + 1);
}

void say_stop(Prose *prose) {
  if (!prose->opens_sentence)
    say(prose, ".");
  prose->opens_sentence = true;
}

void say_separator(Prose *prose, int index, int count, const char *last) {
  if (index)
    say(prose, "%s", index == count - 1 ? last : ", ");
}

void say_number(Prose *prose, int64_t number) {
  static const char *const NAMES[] = {"no",  "one",   "two",   "three", "four", "five",
                                      "six", "seven", "eight", "nine",  "ten"};
  if ((size_t)number < COUNT_OF(NAMES))
    say(prose, "%s", NAMES[number]);
  else
    say(prose, "%lld", (long long)number);
}

// Punctuation would be lost in a sentence, so it stands in brackets.
void say_symbol(Prose *prose, int symbol) {
  char c = prose->puzzle->alphabet.symbols[symbol];
  if (prose->puzzle->names && prose->puzzle->names[symbol])
    say(prose, "%s", prose->puzzle->names[symbol]);
  else
    say(prose, is_digit(c) || is_letter(c) ? "%c" : "[%c]", c);
}

void say_symbols(Prose *prose, uint64_t symbols, const char *last) {
  for (int i = 0, count = count_bits(symbols); symbols; symbols &= symbols - 1) {
    say_separator(prose, i++, count, last);
    say_symbol(prose, lowest_bit(symbols));
  }
}

void say_code(Prose *prose, const Code *code, uint64_t positions) {
  for (; positions; positions &= positions - 1) {
    say_symbol(prose, code->at[lowest_bit(positions)]);
    if (prose->puzzle->names && positions & (positions - 1))
      say(prose, "-");
  }
}

void say_guess(Prose *prose, int clue) {
  say_code(prose, &prose->puzzle->clues[clue].guess, low_bits(prose->puzzle->length));
}

static void say_position(Prose *prose, int position) {
  static const char *const NAMES[] = {"first", "second",  "third",  "fourth", "fifth",
                                      "sixth", "seventh", "eighth", "ninth",  "tenth"};
  static const char *const ENDINGS[] = {"st", "nd", "rd"};
  if (position && position == prose->puzzle->length - 1)
    say(prose, "last");
  else if ((size_t)position < COUNT_OF(NAMES))
    say(prose, "%s", NAMES[position]);
  else
    say(prose, "%d%s", position + 1,
        position >= 20 && position % 10 < 3 ? ENDINGS[position % 10] : "th");
}

void say_positions(Prose *prose, uint64_t positions, const char *last) {
  for (int i = 0, count = count_bits(positions); positions; positions &= positions - 1) {
    say_separator(prose, i++, count, last);
    say_position(prose, lowest_bit(positions));
  }
}
