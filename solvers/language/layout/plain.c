// The fast path, for digits in the commonest forms: "5726, 7358", "682 1 0" and "682 1A0B".
#include "solvers/base/words.h"
#include "solvers/language/draft.h"

enum { SHORTEST = 3, LONGEST_ALONE = 10, LONGEST_TEXT = 1 << 14 };

// Takes " 1 0", ",1,0" or " 1A0B", if that ends the line.
static bool take_counts(const char **at, const char *end, Clue *clue) {
  const char *c = *at;
  if (end - c < 4 || (*c != ' ' && *c != ',') || !is_digit(c[1]) || !is_digit(c[3]))
    return false;
  bool tagged = end - c > 4 && c[2] == 'A' && c[4] == 'B';
  const char *after = c + 4 + tagged;
  if ((!tagged && c[2] != *c) || (after < end && *after != '\n'))
    return false;
  clue_give(clue, CLUE_EXACT, bounds_exactly(c[1] - '0'));
  clue_give(clue, CLUE_MISPLACED, bounds_exactly(c[3] - '0'));
  *at = after;
  return true;
}

Status plain_read(Text text, const PuzzleSetting *setting, Puzzle *puzzle) {
  if (setting->alphabet || setting->wants_lines || setting->max_symbols < 10 ||
      text.size > LONGEST_TEXT)
    return STATUS_DECLINED;
  alphabet_init(&puzzle->alphabet, ALPHABET_DIGITS);
  const char *end = text_end(text);
  size_t length = (size_t)setting->length;
  int count = 0;
  int scored = 0;
  bool opens_line = true;
  for (const char *at = text.data; at < end;) {
    if (*at == ' ' || *at == ',' || *at == '\n') {
      opens_line |= *at++ == '\n';
      continue;
    }
    Text guess = text_between(at, words_skip_digits(at, end));
    length = length ? length : guess.size;
    if (guess.size != length || length < SHORTEST || length > (size_t)setting->max_length ||
        count == setting->max_clues)
      return STATUS_DECLINED;
    at = text_end(guess);
    Clue *clue = &puzzle->clues[count++];
    *clue = clue_about(code_parse(&puzzle->alphabet, guess));
    if (opens_line && take_counts(&at, end, clue))
      scored++;
    else
      clue_give(clue, CLUE_EXACT, bounds_exactly(1));
    opens_line = false;
  }
  if (!count || (scored && scored != count) || (!scored && count == 1 && length > LONGEST_ALONE))
    return STATUS_DECLINED;
  puzzle->length = (int)length;
  puzzle->clue_count = count;
  puzzle->distinct = setting->distinct_given ? setting->distinct : !scored;
  return STATUS_OK;
}
