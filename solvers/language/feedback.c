#include "solvers/language/feedback.h"

#include "solvers/base/words.h"
#include "solvers/language/english.h"
#include "solvers/language/phrases.h"

enum { LONGEST_FEEDBACK = 512, RIGHT_ARROW = 0x2192 };

#define PUNCTUATION " ,;:=|/()[]{}\"'`>"

// A number with the letter or sign that marks it, as in "1A" or "+1".
typedef struct {
  int value;
  char tag;
} Score;

static char upper(char c) {
  return is_letter(c) ? (char)(c & ~('a' ^ 'A')) : c;
}

static const char *skip_punctuation(const char *at, const char *end) {
  for (uint32_t c = 0; at < end;) {
    Text rest = text_between(at, end);
    size_t size = text_character(rest, &c);
    bool full_stop = c == '.' && at + 1 == end;
    if (!is_one_of(*at, PUNCTUATION) && !text_dash(rest) && c != RIGHT_ARROW && !full_stop)
      break;
    at += MAX(size, 1);
  }
  return at;
}

// Returns how many scores `text` consists of, or 0 if it holds more than two or anything else.
static int read_scores(Text text, Score scores[2]) {
  const char *end = text_end(text);
  int count = 0;
  bool prefixed = false;
  for (const char *at = skip_punctuation(text.data, end); at < end; count++) {
    char tag = 0;
    if (*at == '+' || (is_letter(*at) && (prefixed || !count))) {
      tag = upper(*at);
      prefixed = tag != '+';
      at = words_skip_any(at + 1, end, prefixed ? ":=" : "");
    }
    Text digits = text_between(at, words_skip_digits(at, end));
    int value = digits.size ? vocabulary_number(digits) : -1;
    if (value < 0 || count == 2)
      return 0;
    if (!tag && at > text.data && text_dash(text_between(at - 1, end)))
      tag = '-';
    at = text_end(digits);
    if (!prefixed && tag != '+' && at < end && is_letter(*at))
      tag = upper(*at++);
    scores[count] = (Score){value, tag};
    at = skip_punctuation(at, end);
  }
  return count;
}

// "B" is the exact count beside "C" (bulls, cows) or "W" (black, white), but not beside "A".
static bool tags_in_order(char exact, char misplaced) {
  return (exact == 'A' && misplaced == 'B') || (exact == 'B' && is_one_of(misplaced, "CW")) ||
         (exact == '+' && (misplaced == '-' || !misplaced));
}

static bool read_numbers(Text text, Columns columns, Clue *clue) {
  Score scores[2] = {{0}};
  int count = read_scores(text, scores);
  char first = scores[0].tag;
  char second = scores[1].tag;
  bool untagged = (!first || first == '-') && (!second || second == '-');
  if (untagged && columns.parts[0]) {
    if (count != (columns.parts[1] ? 2 : 1))
      return false;
  } else if (count == 2 && (untagged || tags_in_order(first, second))) {
    columns = (Columns){{CLUE_EXACT, CLUE_MISPLACED}};
  } else if (count == 2 && tags_in_order(second, first)) {
    columns = (Columns){{CLUE_MISPLACED, CLUE_EXACT}};
  } else {
    return false;
  }
  for (int i = 0; i < count; i++)
    clue_give(clue, columns.parts[i], bounds_exactly(scores[i].value));
  return true;
}

// Passes punctuation and markup. Sets `semicolon` if there is one among them.
static Term next_word(Text *text, bool *semicolon) {
  Term term = vocabulary_next(text);
  for (; term.kind == TERM_PAUSE; term = vocabulary_next(text))
    *semicolon |= *term.text.data == ';';
  return term;
}

// Project Euler's ";2 correct" counts only the digits in place. It must be known through any
// markup, since as English it would count them wherever they stand.
static bool read_euler(Text text, Clue *clue) {
  bool semicolon = false;
  Term count = next_word(&text, &semicolon);
  if (!semicolon || count.kind != TERM_NUMBER ||
      !words_include(WORDS("correct"), vocabulary_next(&text).text) ||
      next_word(&text, &semicolon).kind != TERM_END)
    return false;
  clue_give(clue, CLUE_EXACT, bounds_exactly(count.value));
  return true;
}

// 'G', 'Y' or '-'; '?' for a sign that means '-' only among those; else 0.
static char mark_of(Text text) {
  uint32_t c = 0;
  text_character(text, &c);
  if (c == 'G' || c == 'g' || c == 0x1f7e9 || c == 0x1f7e7) // green, or high-contrast orange
    return 'G';
  if (c == 'Y' || c == 'y' || c == 0x1f7e8 || c == 0x1f7e6) // yellow, or high-contrast blue
    return 'Y';
  if (text_dash(text) || c == 0x2b1b || c == 0x2b1c || c == '_')
    return '-';
  return is_one_of(*text.data, "BbXx.") ? '?' : 0;
}

// The marks stand all together or all apart, so that a stray dash is not taken for one.
static bool read_marks_at(const char *at, const char *end, int length, Clue *clue) {
  Marks marks = {0};
  bool vague = false;
  int gaps = 0;
  for (int i = 0; i < length; i++) {
    const char *start = words_skip_any(at, end, " ,|[]");
    gaps += i && start > at;
    Text rest = text_between(start, end);
    char mark = rest.size ? mark_of(rest) : '\0';
    if (!mark)
      return false;
    marks.in_place |= mark == 'G' ? bit(i) : 0;
    marks.elsewhere |= mark == 'Y' ? bit(i) : 0;
    vague |= mark == '?';
    uint32_t c = 0;
    at = start + text_character(rest, &c);
  }
  if (words_skip_any(at, end, PUNCTUATION) != end || (gaps && gaps != length - 1) ||
      (vague && !marks.in_place && !marks.elsewhere))
    return false;
  clue->given = CLUE_MARKS;
  clue->marks = marks;
  return true;
}

static bool read_marks(Text text, int length, Clue *clue) {
  const char *end = text_end(text);
  const char *at = words_skip_any(text.data, end, PUNCTUATION);
  size_t dash = text_dash(text_between(at, end));
  bool touches_guess = dash && at == text.data;
  if (!touches_guess && read_marks_at(at, end, length, clue))
    return true;
  if (!dash && end - at > 3 && memcmp(at, "\u2192", 3) == 0)
    dash = 3;
  const char *after = words_skip_any(at + dash, end, PUNCTUATION);
  return dash && (touches_guess || after > at + dash) && read_marks_at(after, end, length, clue);
}

bool feedback_read(Text text, int length, Columns columns, Reading *reading) {
  *reading = (Reading){.clue = clue_about((Code){{0}})};
  return text.size <= LONGEST_FEEDBACK &&
         (read_numbers(text, columns, &reading->clue) || read_euler(text, &reading->clue) ||
          read_marks(text, length, &reading->clue) || english_read(text, length, reading));
}

static unsigned part_of(TermKind verdict) {
  if (verdict == TERM_IN_PLACE || verdict == TERM_BULL)
    return CLUE_EXACT;
  if (verdict == TERM_MISPLACED || verdict == TERM_COW)
    return CLUE_MISPLACED;
  return verdict == TERM_PRESENT ? CLUE_PRESENT : 0;
}

// Returns false if `text` does not open with the heading of the guesses.
static bool skip_guess_heading(Text *text) {
  const char *end = text_end(*text);
  for (bool found = false;; found = true) {
    const char *start = words_skip_any(text->data, end, " ,;|\"#*.");
    Text word = text_between(start, words_skip_letters(start, end));
    if (!words_include(WORDS("guess", "guesses", "code", "try", "attempt", "clue", "hint", "turn",
                             "round", "number", "pin", "row"),
                       word))
      return found;
    *text = text_between(text_end(word), end);
  }
}

bool feedback_read_header(Text text, Columns *columns) {
  Phrases phrases;
  if (text.size > LONGEST_FEEDBACK || !skip_guess_heading(&text) ||
      !phrases_read(text, 0, &phrases) || !phrases.terse)
    return false;
  unsigned named = 0;
  for (int i = 0; i < phrases.size; i++)
    named |= part_of(phrases.items[i].kind);
  // In "correct and well placed | correct but misplaced", "correct" is no column of its own.
  bool both = named & CLUE_EXACT && named & CLUE_MISPLACED;
  Columns found = {{0}};
  int count = 0;
  for (int i = 0; i < phrases.size; i++) {
    unsigned part = part_of(phrases.items[i].kind);
    if (part == CLUE_PRESENT && both)
      continue;
    if (!part || count == 2 || part == found.parts[0])
      return false;
    found.parts[count++] = part;
  }
  if (!count || named == CLUE_PRESENT)
    return false;
  // Beside "misplaced", "correct" means in place, and only "present" is the total.
  bool total = false;
  for (Text word; words_next(&text, &word);)
    total |= words_include(WORDS("present"), word);
  if (named & CLUE_MISPLACED && named & CLUE_PRESENT && !both && !total)
    found.parts[found.parts[1] == CLUE_PRESENT] = CLUE_EXACT;
  *columns = found;
  return true;
}
