#include "solvers/language/write.h"

#include <ctype.h>

#include "solvers/language/describe.h"
#include "solvers/language/read/rule_line.h"

// A shorter guess could be taken for a line number.
enum { SHORTEST_PLAIN_GUESS = 3, LONGEST_WORDED_RULE = 120 };

typedef struct {
  const Wording *wording;
  const char *const *nouns;
  int64_t count, total;
  const char *symbols; // stands for the count, if it is not NULL
  bool in_digits;
} Blanks;

static void write_count(Buffer *out, const Blanks *blanks, int64_t count) {
  const char *name = blanks->in_digits ? NULL : blanks->wording->counts;
  for (int64_t i = 1; name && i < count; i++)
    name = strchr(name, ' ') ? strchr(name, ' ') + 1 : NULL;
  if (name)
    buffer_printf(out, "%.*s", (int)strcspn(name, " "), name);
  else
    buffer_printf(out, "%d", (int)count);
}

static void fill(Buffer *out, const char *sentence, const Blanks *blanks) {
  size_t start = out->size;
  for (const char *c = sentence; *c; c++) {
    size_t plain = strcspn(c, "#%@&");
    if (plain)
      buffer_printf(out, "%.*s", (int)plain, c);
    else if (*c == '#' && blanks->symbols)
      buffer_printf(out, "%s", blanks->symbols);
    else if (*c == '#' || *c == '%')
      write_count(out, blanks, *c == '#' ? blanks->count : blanks->total);
    else
      buffer_printf(out, "%s", blanks->nouns[*c == '&' || blanks->count != 1]);
    c += plain ? plain - 1 : 0;
  }
  if (start < out->size && is_letter(out->data[start]))
    out->data[start] = (char)toupper(out->data[start]);
}

static Blanks blanks_for(const Language *language, const Puzzle *puzzle, int64_t count) {
  const Wording *wording = &language->wording;
  return (Blanks){wording, wording->nouns[!alphabet_is_digits(&puzzle->alphabet)], .count = count};
}

ClueSentence clue_sentence(const Language *language, const Puzzle *puzzle, const Clue *clue) {
  const Wording *wording = &language->wording;
  int64_t exact = clue->exact.min;
  int64_t misplaced = clue->misplaced.min;
  Blanks blanks = blanks_for(language, puzzle, exact ? exact : MAX(misplaced, 1));
  blanks.total = exact + misplaced;
  bool many = blanks.count > 1;
  ClueSentence sentence;
  Buffer out = buffer_fixed(sentence.string, sizeof sentence.string);
  fill(&out,
       !(clue->given & CLUE_MISPLACED) ? (exact ? wording->exact[many] : wording->none_in_place)
       : !blanks.total                 ? wording->nothing
       : !misplaced                    ? wording->in_place[many]
       : !exact                        ? wording->misplaced[many]
                                       : wording->mixed[many],
       &blanks);
  return sentence;
}

static bool is_plain(const Alphabet *alphabet) {
  for (const char *c = alphabet->symbols; *c; c++)
    if (!is_digit(*c) && !is_letter(*c))
      return false;
  return true;
}

typedef struct {
  char string[3 * ALPHABET_MAX + 1];
} Spelled;

static Spelled spell(const char *symbols, bool plain) {
  Spelled spelled;
  Buffer out = buffer_fixed(spelled.string, sizeof spelled.string);
  for (; *symbols; symbols++)
    buffer_printf(&out, plain ? "%c" : "[%c]", *symbols);
  return spelled;
}

static void add_line(Buffer *sheet, const char *sentence, const Blanks *blanks) {
  fill(sheet, sentence, blanks);
  buffer_printf(sheet, "\n");
}

// A sentence leaves out what needs quoting, long lists, and steps that only wrapping can take.
static void add_rule(Buffer *sheet, const Language *language, const Rule *rule, Text json) {
  char line[sizeof RULE_LINE + sizeof(RuleSentence)];
  char unused[1 << 10];
  Buffer worded = buffer_fixed(line, sizeof line);
  Buffer read_back = buffer_fixed(unused, sizeof unused);
  buffer_printf(&worded, RULE_LINE "%s", rule_describe(rule).string);
  if (!json.size)
    buffer_printf(sheet, "%s\n", rule->text);
  else if (language == language_named("en") && json.size <= LONGEST_WORDED_RULE &&
           !memchr(json.data, '\\', json.size) && !memmem(json.data, json.size, "\"wrap\"", 6) &&
           rule_line_read((Text){line, worded.size}, &read_back))
    buffer_printf(sheet, "%s\n", line);
  else
    buffer_printf(sheet, RULE_LINE "%.*s\n", (int)json.size, json.data);
}

Status puzzle_write_sheet(Budget *budget, const Language *language, const Puzzle *puzzle,
                          const Text *rules, Text *sheet) {
  const Wording *wording = &language->wording;
  Buffer lines = buffer_growing(budget);
  Blanks blanks = blanks_for(language, puzzle, puzzle->length);
  blanks.in_digits = true;
  add_line(&lines, wording->length[puzzle->length > 1], &blanks);
  Spelled alphabet = spell(puzzle->alphabet.symbols, is_plain(&puzzle->alphabet));
  blanks.symbols = alphabet.string;
  blanks.count = 1;
  add_line(&lines, wording->alphabet, &blanks);
  add_line(&lines, puzzle->distinct ? wording->distinct : wording->repeats, &blanks);
  for (size_t i = 0; i < puzzle->rules.count; i++)
    add_rule(&lines, language, &puzzle->rules.items[i], rules[i]);
  buffer_printf(&lines, "\n");
  bool plain = is_plain(&puzzle->alphabet) && puzzle->length >= SHORTEST_PLAIN_GUESS;
  for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
    buffer_printf(&lines, "%s - %s\n", spell(code_text(puzzle, &clue->guess).string, plain).string,
                  clue_sentence(language, puzzle, clue).string);
  *sheet = (Text){lines.data, lines.size};
  return budget->status;
}
