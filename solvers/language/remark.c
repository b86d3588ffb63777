#include "solvers/language/remark.h"

#include "solvers/base/words.h"
#include "solvers/language/feedback.h"
#include "solvers/language/vocabulary.h"

static Text find_word(Text text, const char *const *list) {
  for (Text word; words_next(&text, &word);)
    if (words_include(list, word))
      return word;
  return (Text){0};
}

static bool is_year(Text digits) {
  return digits.size == 4 &&
         (memcmp(digits.data, "19", 2) == 0 || memcmp(digits.data, "20", 2) == 0);
}

static bool next_item(Text *rest, Text *item) {
  static const char SEPARATORS[] = " ,;:|\"'`[](){}";
  const char *end = text_end(*rest);
  const char *start = words_skip_any(rest->data, end, SEPARATORS);
  const char *at = start;
  while (at < end && !is_one_of(*at, SEPARATORS))
    at++;
  *item = text_between(start, at);
  *rest = text_between(at, end);
  return item->size;
}

// "682 1 0", "57a6" and "6 8 2 nothing", but not "4-digit PIN" or a date.
static bool opens_with_guess(const Puzzle *puzzle, Text prose, Text *item) {
  Text rest = prose;
  if (!next_item(&rest, item) || words_date(*item))
    return false;
  size_t digits = 0;
  size_t symbols = 0;
  for (size_t i = 0; i < item->size; i++) {
    digits += is_digit(item->data[i]);
    symbols += alphabet_index(&puzzle->alphabet, item->data[i]) >= 0;
  }
  // With letters for symbols any word may look like a guess, but a sentence goes on in words.
  Text after = text_trim(rest);
  bool in_sentence = !digits && after.size && is_letter(*after.data) &&
                     find_word(after, WORDS("the", "a", "is", "you", "this", "of")).size;
  if (item->size == (size_t)puzzle->length && symbols * 2 >= item->size && !in_sentence)
    return true;
  Text word;
  return (digits > 1 && digits * 2 >= item->size) || (digits && !words_next(&prose, &word)) ||
         (digits == item->size && next_item(&rest, &word) && is_digit(*word.data));
}

static bool mentions_guess(const Puzzle *puzzle, Text prose, Text *digits) {
  const char *end = text_end(prose);
  for (const char *at = prose.data; puzzle->length > 2 && at < end;) {
    size_t skipped = is_digit(*at) ? words_date(text_between(at, end)) : 1;
    *digits = text_between(at, skipped ? at : words_skip_digits(at, end));
    if (digits->size >= (size_t)puzzle->length && !is_year(*digits))
      return true;
    at += skipped + digits->size;
  }
  return false;
}

// "Each try has one digit in the right place" only restates Pierre's form.
static bool restates_pierre(Text prose) {
  return find_word(prose, WORDS("each", "every")).size && find_word(prose, WORDS("one")).size &&
         find_word(prose, WORDS("place", "placed", "position", "spot")).size &&
         !find_word(prose, WORDS("wrong", "wrongly", "misplaced", "but", "not", "least", "most",
                                 "or", "two", "three", "except"))
              .size;
}

// A count, but not the one in "3-digit code".
static bool is_count(Term term, Text rest) {
  if (term.kind < TERM_NUMBER || term.kind > TERM_BOTH)
    return false;
  Term noun = vocabulary_next(&rest);
  if (noun.kind == TERM_PAUSE)
    noun = vocabulary_next(&rest);
  Term next = vocabulary_next(&rest);
  return noun.kind != TERM_NOUN || !(next.kind == TERM_CODE || next.kind == TERM_NOUN ||
                                     words_include(WORDS("lock", "key", "passcode"), next.text));
}

// Beside bare guesses any count may be their feedback. Beside clues, which have their own, prose
// may explain the game, and only a count near its start makes it a stray clue.
static Text find_feedback(Text prose, bool bare) {
  enum { OPENING_TERMS = 3, MOST_TERMS = 200 };
  bool counts = false;
  Text rest = prose;
  for (int i = 0; !counts && rest.size && i < (bare ? MOST_TERMS : OPENING_TERMS); i++) {
    Term term = vocabulary_next(&rest);
    counts = is_count(term, rest) && (bare || !words_include(WORDS("each", "every"), term.text));
  }
  if (!counts || restates_pierre(prose))
    return (Text){0};
  return find_word(prose, WORDS("correct", "correctly", "right", "wrong", "wrongly", "incorrect",
                                "place", "placed", "misplaced", "position", "bull", "bulls", "cow",
                                "cows", "black", "white", "exact", "hit", "hits"));
}

// "The first digit is odd", "The digits add up to 12".
static Text find_constraint(Text prose) {
  if (!find_word(prose, WORDS("digit", "digits", "code", "number", "numbers", "pin")).size ||
      !find_word(prose, WORDS("is", "are", "must", "add", "adds", "to", "with", "equals")).size ||
      text_end(prose)[-1] == '?')
    return (Text){0};
  bool positional = find_word(prose, WORDS("digit")).size;
  Text position = positional ? find_word(prose, WORDS("first", "second", "third", "middle", "last"))
                             : (Text){0};
  return position.size
             ? position
             : find_word(prose, WORDS("sum", "product", "odd", "prime", "divisible", "ascending",
                                      "descending", "increasing", "decreasing", "consecutive",
                                      "palindrome", "starts", "begins", "ends", "greater", "add"));
}

static bool disputes_distinct(const Puzzle *puzzle, Text prose, Text *culprit) {
  bool denied = find_word(prose, WORDS("no", "not", "never", "without", "cannot", "t")).size;
  *culprit = find_word(prose, WORDS("repeat", "repeats", "repeated", "repeating", "repetition",
                                    "repetitions", "duplicate", "duplicates", "twice"));
  if (culprit->size)
    return denied != puzzle->distinct;
  for (Text word, before = {0}; words_next(&prose, &word); before = word)
    if (words_include(WORDS("distinct", "different", "unique"), before) &&
        words_include(WORDS("digits", "numbers", "symbols", "letters"), word)) {
      *culprit = before;
      return denied == puzzle->distinct;
    }
  return false;
}

// A header that was not understood, and whose columns do not go in the usual order.
static Text find_reversed_columns(Text prose) {
  Text misplaced = find_word(prose, WORDS("cows", "white", "whites", "misplaced"));
  Text exact = find_word(prose, WORDS("bulls", "black", "blacks", "exact"));
  return misplaced.size && exact.size && misplaced.data < exact.data ? misplaced : (Text){0};
}

// "NaN,1,0": sound feedback after something that is no guess.
static bool has_broken_guess(const Puzzle *puzzle, Text prose, Text *item) {
  Reading reading;
  return puzzle->length && next_item(&prose, item) &&
         feedback_read(prose, puzzle->length, (Columns){{0}}, &reading);
}

Remark remark_judge(const Puzzle *puzzle, Text prose, bool bare, Text *culprit) {
  Text rest = prose;
  bool spoiler = words_next(&rest, culprit) && words_include(WORDS("answer", "solution"), *culprit);
  if (opens_with_guess(puzzle, prose, culprit) || has_broken_guess(puzzle, prose, culprit) ||
      (!spoiler && mentions_guess(puzzle, prose, culprit)))
    return REMARK_GUESS;
  *culprit = find_feedback(prose, bare);
  if (!culprit->size && !bare)
    *culprit = find_reversed_columns(prose);
  if (culprit->size)
    return REMARK_FEEDBACK;
  if (disputes_distinct(puzzle, prose, culprit))
    return REMARK_REPEATS;
  *culprit = find_constraint(prose);
  return culprit->size ? REMARK_CONSTRAINT : REMARK_HARMLESS;
}
