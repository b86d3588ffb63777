#include "solvers/language/write.h"

#include <stdarg.h>
#include <stdio.h>

#include "solvers/base/buffer.h"
#include "solvers/base/text.h"
#include "solvers/language/describe.h"

// A shorter guess could be taken for a line number.
enum { SHORTEST_PLAIN_GUESS = 3 };

typedef struct {
  char string[24];
} NumberWord;

typedef struct {
  char string[3 * ALPHABET_MAX + 1];
} Spelled;

static NumberWord numeral(int64_t count) {
  static const char *const NAMES[] = {"none",  "one",   "two",  "three", "four",   "five",  "six",
                                      "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  NumberWord word;
  if ((size_t)count < COUNT_OF(NAMES))
    snprintf(word.string, sizeof word.string, "%s", NAMES[count]);
  else
    snprintf(word.string, sizeof word.string, "%lld", (long long)count);
  return word;
}

static const char *noun_for(const Puzzle *puzzle) {
  return alphabet_is_digits(&puzzle->alphabet) ? "digit" : "symbol";
}

static const char *verb_for(int64_t count) {
  return count > 1 ? "are" : "is";
}

PRINTF_LIKE(1) static ClueSentence sentence_of(const char *format, ...) {
  ClueSentence sentence;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(sentence.string, sizeof sentence.string, format, arguments);
  va_end(arguments);
  if (is_letter(*sentence.string))
    *sentence.string = (char)(*sentence.string & ~('a' ^ 'A'));
  return sentence;
}

ClueSentence clue_sentence(const Puzzle *puzzle, const Clue *clue) {
  const char *noun = noun_for(puzzle);
  int64_t exact = clue->exact.min;
  int64_t misplaced = clue->misplaced.min;
  int64_t all = exact + misplaced;
  if (!(clue->given & CLUE_MISPLACED))
    return exact ? sentence_of("exactly %s %s%s %s in the right place.", numeral(exact).string,
                               noun, plural(exact), verb_for(exact))
                 : sentence_of("no %s is in the right place.", noun);
  if (!all)
    return sentence_of("no %s is correct.", noun);
  if (!exact || !misplaced)
    return sentence_of("%s %s%s %s correct %s place%s.", numeral(all).string, noun, plural(all),
                       verb_for(all), exact ? "and in the right" : "but in the wrong", plural(all));
  return sentence_of("%s %ss are correct, but only %s %s in the right place.", numeral(all).string,
                     noun, numeral(exact).string, verb_for(exact));
}

static bool is_plain(const Alphabet *alphabet) {
  for (const char *c = alphabet->symbols; *c; c++)
    if (!is_digit(*c) && !is_letter(*c))
      return false;
  return true;
}

static Spelled spell(const char *symbols, bool plain) {
  Spelled spelled = {{0}};
  for (char *out = spelled.string; *symbols; symbols++)
    out += sprintf(out, plain ? "%c" : "[%c]", *symbols);
  return spelled;
}

static void add_heading(Buffer *sheet, const Puzzle *puzzle) {
  const char *noun = noun_for(puzzle);
  const Alphabet *alphabet = &puzzle->alphabet;
  buffer_printf(sheet, "The code has %d %s%s.\n", puzzle->length, noun, plural(puzzle->length));
  buffer_printf(sheet, "The code uses the symbols %s.\n",
                spell(alphabet->symbols, is_plain(alphabet)).string);
  buffer_printf(sheet, puzzle->distinct ? "No %s repeats.\n" : "A %s may repeat.\n", noun);
  for (size_t i = 0; i < puzzle->rules.count; i++)
    buffer_printf(sheet, "Rule: %s\n", rule_describe(&puzzle->rules.items[i]).string);
}

Status puzzle_write_sheet(Budget *budget, const Puzzle *puzzle, Text *sheet) {
  Buffer lines = buffer_growing(budget);
  add_heading(&lines, puzzle);
  buffer_printf(&lines, "\n");
  bool plain = is_plain(&puzzle->alphabet) && puzzle->length >= SHORTEST_PLAIN_GUESS;
  for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
    buffer_printf(&lines, "%s - %s\n", spell(code_text(puzzle, &clue->guess).string, plain).string,
                  clue_sentence(puzzle, clue).string);
  *sheet = (Text){lines.data, lines.size};
  return budget->status;
}
