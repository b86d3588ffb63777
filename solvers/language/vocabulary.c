#include "solvers/language/vocabulary.h"

#include "solvers/base/words.h"

static const struct {
  TermKind kind;
  const char *const *words;
} VOCABULARY[] = {
    {TERM_NOUN,
     WORDS("digit", "number", "symbol", "letter", "character", "colour", "color", "peg", "value")},
    {TERM_NOUNS, WORDS("digits", "numbers", "symbols", "letters", "characters", "colours", "colors",
                       "pegs", "values", "ones")},
    {TERM_IS, WORDS("is", "isn", "was", "wasn", "s", "sits")},
    {TERM_ARE, WORDS("are", "aren", "were", "weren", "re", "sit")},
    {TERM_THE, WORDS("the")},
    {TERM_A, WORDS("a", "an")},
    {TERM_OF, WORDS("of")},
    {TERM_OR, WORDS("or")},
    {TERM_IN, WORDS("in", "at", "on", "into", "part")},
    {TERM_OUT, WORDS("out")},
    {TERM_NOT, WORDS("not", "t")},
    {TERM_PAUSE, WORDS("and", "while", "plus")},
    {TERM_NARROW, WORDS("but", "yet", "though", "although", "however", "them", "which", "these",
                        "those", "including")},
    {TERM_LEAST, WORDS("least")},
    {TERM_MOST, WORDS("most")},
    {TERM_GOOD, WORDS("correct", "right", "good", "proper")},
    {TERM_WELL, WORDS("well", "correctly", "rightly", "properly", "perfectly")},
    {TERM_BAD, WORDS("wrong", "incorrect", "bad", "false", "improper")},
    {TERM_BADLY, WORDS("wrongly", "incorrectly", "badly", "improperly", "poorly", "ill", "mis")},
    {TERM_PLACE, WORDS("place", "places", "position", "positions", "pos", "spot", "spots", "slot",
                       "slots", "location", "locations", "placement", "order")},
    {TERM_PLACED, WORDS("placed", "positioned", "located")},
    {TERM_CODE, WORDS("code", "secret", "pin", "combination", "password", "answer", "solution")},
    {TERM_NONE, WORDS("no", "none", "nothing", "neither")},
    {TERM_ALL, WORDS("all", "every", "each", "everything")},
    {TERM_BOTH, WORDS("both")},
    {TERM_OTHER, WORDS("other", "another", "else")},
    {TERM_REST, WORDS("others", "rest", "remaining")},
    {TERM_PRESENT, WORDS("present", "match", "matches", "matching", "appear", "appears", "belong",
                         "belongs", "included", "valid")},
    {TERM_ABSENT, WORDS("absent")},
    {TERM_IN_PLACE, WORDS("exact")},
    {TERM_MISPLACED, WORDS("misplaced", "mispositioned", "displaced", "elsewhere", "partial")},
    {TERM_BULL, WORDS("bull", "bulls", "black", "blacks")},
    {TERM_COW, WORDS("cow", "cows", "white", "whites")},
    {TERM_FILLER,
     WORDS("exactly", "precisely", "only", "just", "it", "its", "their", "they", "own", "also",
           "too", "here", "there", "that", "this", "has", "have", "with", "you", "got", "single",
           "guessed", "do", "does", "don", "doesn", "contains", "completely", "totally")},
};

// Runs of words that act as one.
static const struct {
  TermKind kind;
  const char *const *words;
} IDIOMS[] = {
    {TERM_MISPLACED, WORDS("somewhere", "else")},
    {TERM_IN_PLACE, WORDS("where", "it", "belongs")},
    {TERM_IN_PLACE, WORDS("where", "they", "belong")},
    {TERM_IN_PLACE, WORDS("where", "it", "should", "be")},
    {TERM_IN_PLACE, WORDS("where", "they", "should", "be")},
};

int vocabulary_number(Text word) {
  static const char *const NAMES[] = {"zero",  "one",   "two",  "three", "four",   "five",  "six",
                                      "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  if (word.size == 1 && is_digit(*word.data))
    return *word.data - '0';
  if (word.size == 2 && is_one_of(word.data[0], "123456789") && is_digit(word.data[1]))
    return (word.data[0] - '0') * 10 + word.data[1] - '0';
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    if (words_include(WORDS(NAMES[i]), word))
      return (int)i;
  return -1;
}

static Term term_of_word(Text word) {
  Term term = {TERM_NUMBER, vocabulary_number(word), word};
  if (term.value < 0)
    term.kind = TERM_UNKNOWN;
  for (size_t i = 0; term.kind == TERM_UNKNOWN && i < COUNT_OF(VOCABULARY); i++)
    if (words_include(VOCABULARY[i].words, word))
      term.kind = VOCABULARY[i].kind;
  return term;
}

static Term next_single(Text *rest) {
  const char *end = text_end(*rest);
  const char *at = words_skip_any(rest->data, end, " '\"`*_");
  const char *after = MAX(words_skip_letters(at, end), words_skip_digits(at, end));
  Term term = {.kind = TERM_END, .text = {at, 0}};
  if (after > at) {
    term = term_of_word(text_between(at, after));
    if (end - after > 1 && *after == '-' && is_letter(*at) && is_letter(after[1]))
      after++; // "well-placed"
  } else if (at < end) {
    uint32_t c = 0;
    size_t size = text_character(text_between(at, end), &c);
    term.text.size = MAX(size, 1);
    bool arrow = c == 0x2192 || c == 0x21d2 || c == 0x2022;
    bool pause = arrow || text_dash(term.text) || is_one_of(*at, ",;:.!=&/|()[]{}>");
    term.kind = pause ? TERM_PAUSE : TERM_UNKNOWN;
    after = text_end(term.text);
  }
  *rest = text_between(after, end);
  return term;
}

// Takes the words off `rest`, if it begins with them all.
static bool take_words(Text *rest, const char *const *words) {
  Text after = *rest;
  for (; *words; words++)
    if (!words_include(WORDS(*words), next_single(&after).text))
      return false;
  *rest = after;
  return true;
}

// "Different" and "same" judge only a place: "different digits" says something else.
static TermKind judge_place(Text word, Text after) {
  TermKind kind = words_include(WORDS("different"), word) ? TERM_BAD
                  : words_include(WORDS("same"), word)    ? TERM_GOOD
                                                          : TERM_UNKNOWN;
  return kind != TERM_UNKNOWN && next_single(&after).kind == TERM_PLACE ? kind : TERM_UNKNOWN;
}

Term vocabulary_next(Text *rest) {
  Term term = next_single(rest);
  if (term.kind == TERM_UNKNOWN)
    term.kind = judge_place(term.text, *rest);
  for (size_t i = 0; term.kind == TERM_UNKNOWN && i < COUNT_OF(IDIOMS); i++)
    if (words_include(WORDS(IDIOMS[i].words[0]), term.text) &&
        take_words(rest, IDIOMS[i].words + 1))
      term.kind = IDIOMS[i].kind;
  return term;
}
