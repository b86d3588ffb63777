#include "solvers/language/riddle/grammar.h"

#include <stdlib.h>

#include "solvers/base/words.h"

static const char *const CARDINALS[] = {
    "zero",    "one",       "two",      "three",    "four",   "five",     "six",      "seven",
    "eight",   "nine",      "ten",      "eleven",   "twelve", "thirteen", "fourteen", "fifteen",
    "sixteen", "seventeen", "eighteen", "nineteen", "twenty", "thirty",   "forty",    "fifty",
    "sixty",   "seventy",   "eighty",   "ninety",   NULL};
static const char *const ORDINALS[] = {"zeroth", "first",   "second", "third", "fourth", "fifth",
                                       "sixth",  "seventh", "eighth", "ninth", "tenth",  NULL};

// They change no meaning, wherever they stand.
static const char *const FILLERS[] = {
    "also",      "actually",   "always",    "simply",  "indeed",     "themselves", "myself",
    "really",    "definitely", "certainly", "own",     "still",      "neatly",     "nicely",
    "perfectly", "evenly",     "too",       "however", "apparently", "\"",         "“",
    "”",         "`",          "_",         NULL};

static const char *const TELLING[] = {
    "digit",    "digits",    "number",      "numbers", "figure",  "figures",
    "wheel",    "wheels",    "letter",      "last",    "middle",  "sum",
    "product",  "even",      "odd",         "prime",   "square",  "cube",
    "same",     "different", "distinct",    "repeat",  "repeats", "palindrome",
    "reverse",  "reversed",  "consecutive", "units",   "ones",    "tens",
    "hundreds", "thousands", "let",         "call",    "find",    NULL};
static const char *const DOUBTING[] = {
    "not",    "no",      "never",    "false",    "lie",     "lies",  "wrong",   "untrue",
    "maybe",  "perhaps", "possibly", "probably", "either",  "or",    "unless",  "if",
    "except", "lied",    "doubt",    "wrongly",  "falsely", "plus",  "minus",   "times",
    "twice",  "half",    "than",     "by",       "old",     "other", "another", "backwards",
    "mirror", "example", "guess",    "tried",    "answer",  NULL};

static const char *const SPELLINGS[][2] = {
    {"×", "*"},      {"·", "*"},        {"⋅", "*"},        {"∗", "*"},    {"÷", "/"},
    {"−", "-"},      {"–", "-"},        {"’", "'"},        {"|", "bar"},  {"&", "and"},
    {"isn", "is"},   {"aren", "are"},   {"doesn", "does"}, {"don", "do"}, {"wasn", "was"},
    {"hasn", "has"}, {"nought", "zero"}};

static int index_of(const char *const *list, Text word) {
  for (int i = 0; list[i]; i++)
    if (*list[i] == *word.data && text_equals(word, text_of(list[i])))
      return i;
  return -1;
}

static bool is(Text word, const char *text) {
  return text_equals(word, text_of(text));
}

// "b", "AB" and "abcd" may name digits, but not "that", nor the "a" of "a prime".
static bool may_be_letters(const Token *token) {
  Text word = token->folded;
  if (token->kind != TOKEN_WORD || word.size != token->text.size || word.size > 10 ||
      !is_letter(*word.data))
    return false;
  if (is(word, "a") && token[1].kind == TOKEN_WORD && token[1].letters > 1)
    return words_include(WORDS("is", "and", "or", "plus", "minus", "times", "equals", "divided",
                               "multiplied", "must", "squared", "by", "exceeds", "divides", "has",
                               "cannot", "mod"),
                         token[1].folded);
  bool is_close = true;
  for (size_t i = 1; i < word.size; i++)
    is_close &= abs(word.data[i] - word.data[0]) <= 5;
  return is_close || (token_is_capitals(token) && !token_is_capitals(token + 1) &&
                      !token_is_capitals(token - 1));
}

static RiddleWord word_of(const Token *token) {
  RiddleWord word = {token->folded, token->text, .number = -1,
                     .may_be_letters = may_be_letters(token)};
  for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
    if (*SPELLINGS[i][0] == *word.text.data && is(word.text, SPELLINGS[i][0]))
      word.text = text_of(SPELLINGS[i][1]);
  if (token->kind == TOKEN_DIGITS && word.text.size <= 12) {
    word.number = 0;
    for (size_t i = 0; i < word.text.size; i++)
      word.number = 10 * word.number + (word.text.data[i] - '0');
  } else if (index_of(ORDINALS, word.text) > 0) {
    word.number = index_of(ORDINALS, word.text);
    word.is_ordinal = true;
  } else {
    int index = index_of(CARDINALS, word.text);
    word.number = index > 20 ? 10 * (index - 18) : index;
  }
  word.is_idle = token->kind == TOKEN_WORD && word.number < 0 && index_of(TELLING, word.text) < 0 &&
                 index_of(DOUBTING, word.text) < 0;
  return word;
}

// "twenty four", "2nd", "two hundred and six". True if `word` went into `last`.
static bool extends_number(RiddleWord *last, const RiddleWord *word, bool touches) {
  if (last->number < 0 || last->is_ordinal)
    return false;
  bool in_words = is_letter(*last->text.data) && is_letter(*word->text.data);
  if (touches && words_include(WORDS("st", "nd", "rd", "th"), word->text))
    last->is_ordinal = true;
  else if (in_words && last->number > 0 && last->number < 10 && is(word->text, "hundred"))
    last->number *= 100;
  else if (in_words && last->number > 0 && last->number < 100 && is(word->text, "thousand"))
    last->number *= 1000;
  else if (in_words && !word->is_ordinal && word->number > 0 && last->number >= 20 &&
           last->number % (word->number < 10 ? 10 : 100) == 0)
    last->number += word->number;
  else
    return false;
  last->text = text_of(in_words ? "number in words" : "0");
  return true;
}

// The word that the letters after an apostrophe stand for.
static const char *contracted(Text before, Text ending) {
  if (is(ending, "s"))
    return words_include(WORDS("it", "that", "there", "what", "here"), before) ? "is" : "'s";
  return is(ending, "t")    ? "not"
         : is(ending, "m")  ? "am"
         : is(ending, "re") ? "are"
         : is(ending, "ll") ? "will"
                            : "have";
}

static bool is_markup(const Token *token, const RiddleWord *word, bool is_first, bool is_last) {
  bool beside_word = (token[1].kind == TOKEN_WORD && token[1].letters > 1 &&
                      !token_is_capitals(token + 1) && !token[1].gap) ||
                     (token[-1].kind == TOKEN_WORD && token[-1].letters > 1 &&
                      !token_is_capitals(token - 1) && !token->gap);
  if (is(word->text, "-"))
    return beside_word && !token->gap && !token[1].gap;
  if (is(word->text, "*"))
    return beside_word || token_sign(token - 1) == '*' || token_sign(token + 1) == '*';
  if (is_first && token->kind == TOKEN_SIGN && !is_one_of(token_sign(token), "(|"))
    return true; // a bullet
  return token->kind == TOKEN_PICTURE || token->kind == TOKEN_LINE_END ||
         index_of(FILLERS, word->text) >= 0 || is(word->text, "'") ||
         (is_last && is_one_of(token_sign(token), ".;,:!?"));
}

bool sentence_of_tokens(const Token *tokens, size_t count, RiddleSentence *sentence) {
  sentence->count = 0;
  for (const Token *token = tokens, *end = tokens + count; token < end; token++) {
    if (sentence->count > MOST_WORDS - 2)
      return false;
    if (token_sign(token) == '>' && !token->gap && token[1].gap && token[-1].letters > 2)
      return false; // a prompt
    if (!token->folded.size)
      continue;
    RiddleWord word = word_of(token);
    RiddleWord *last = sentence->count ? &sentence->at[sentence->count - 1] : NULL;
    bool touches = last && !token->gap;
    bool joins = touches && token + 1 < end && !token[1].gap;
    if (joins && is(word.text, "'") && token[1].kind == TOKEN_WORD) {
      word.text = text_of(contracted(last->text, (++token)->folded));
    } else if (joins && is(word.text, ",") && token[-1].kind == TOKEN_DIGITS && last->number >= 0 &&
               last->number < 1000000 && token[1].kind == TOKEN_DIGITS &&
               token[1].folded.size == 3) {
      last->number = 1000 * last->number + word_of(++token).number;
      continue;
    } else if (is_markup(token, &word, !last, token + 1 == end) ||
               (last && extends_number(last, &word, touches))) {
      continue;
    } else if (touches && (token->kind == TOKEN_DIGITS
                               ? token[-1].kind == TOKEN_WORD
                               : token[-1].kind == TOKEN_DIGITS &&
                                     (token->kind == TOKEN_WORD || is(word.text, "(")))) {
      sentence->at[sentence->count++] =
          (RiddleWord){text_of("~"), .number = -1}; // as in "2a" or "d1"
    }
    sentence->at[sentence->count++] = word;
  }
  return true;
}

bool sentence_speaks_of_numbers(const RiddleSentence *sentence) {
  bool tells = false;
  bool has_word = false; // figures alone are a guess or its feedback
  for (const RiddleWord *word = sentence->at; word < sentence->at + sentence->count; word++) {
    has_word |= word->is_ordinal || (word->number < 0 && is_letter(*word->text.data));
    tells = tells || word->number >= 0 || index_of(TELLING, word->text) >= 0 ||
            (word->may_be_letters && !is(word->text, "i"));
  }
  return tells && has_word;
}
