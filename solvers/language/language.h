// A language is data: its words sorted by concept, and the sentences of a sheet. Each file in
// lexicons/ holds one, and registers it with LANGUAGE().
#pragma once

#include "solvers/base/common.h"

// What a word does in a puzzle. The examples are English; some concepts carry a value.
typedef enum {
  C_UNKNOWN,

  // Signs.
  C_LINE_END,
  C_STOP,
  C_QUESTION,
  C_PAUSE, // a comma, a bracket, a table's rule
  C_COLON, // or an arrow. Value 1: an equals sign
  C_DASH,
  C_PLUS,
  C_MARKUP, // quotes, stars, bullets, stamps
  C_PICTURE,
  C_SIGN, // any other

  // Made by the reader.
  C_NUMERAL, // digits, with their value
  C_LABEL,   // "3)" or "Clue 3"
  C_TRIED,   // a guess itself
  C_SHARED,  // "in the code in total" after a count, which has no other sense

  // Grammar.
  C_FILLER, // means nothing anywhere
  C_THE,
  C_A, // may also be the number 1
  C_IT,
  C_OWN, // its, their
  C_OF,
  C_OF_THEM,
  C_IN,
  C_OUT,
  C_WITH,
  C_IS,
  C_HAS,
  C_NOT,
  C_AND,
  C_BUT,
  C_OR,
  C_IF,

  // How many.
  C_COUNT, // a number in words, with its value
  C_NONE,
  C_ALL,
  C_EACH,
  C_BOTH,
  C_OTHER,
  C_REST,
  C_ONLY,
  C_EXACTLY,
  C_LEAST, // at least. For these four, value 1: it follows its number, as "or more" does
  C_MOST,
  C_MORE,
  C_LESS,
  C_TOTAL,

  // Things.
  C_DIGIT,  // value: a Noun
  C_DIGITS, // the same, in the plural
  C_NUMBER, // a digit, or the whole code
  C_CODE,
  C_ANSWER, // the code, or a reply to a guess
  C_LOCK,
  C_GUESS, // try, attempt, entered
  C_EVERY_GUESS,
  C_CLUE,   // hint, note, rule
  C_SAY,    // said, shows, result
  C_COLOUR, // value: a Colour

  // Verdicts.
  C_GOOD,
  C_BAD,
  C_PLACE, // value 1: "placed"
  C_ORDER,
  C_SAME,
  C_DIFFERENT,
  C_PRESENT, // value 1: "match", which is as vague as "correct"
  C_ABSENT,
  C_IN_PLACE,
  C_MISPLACED,
  C_BULL,   // a game's name for a symbol in place
  C_COW,    // and for one that is misplaced
  C_BAGELS, // and for a guess with neither
  C_WIN,

  // Conditions.
  C_ORDINAL, // from 1, from -1 at the end, or MIDDLE. 0: the number follows
  C_NTH,     // what makes an ordinal of the digits before it
  C_STARTS,  // value 1; or -1 for "ends"
  C_LENGTH,  // value: the length, in a word that holds it
  C_REPEAT,
  C_TIMES, // value: how many, in a word that holds it
  C_MAY,
  C_NEED, // whose denial allows: "need not"
  C_ADJACENT,
  C_PREVIOUS, // value -1; or 1 for "the next"
  C_RISING,   // for these two, value 1: equal neighbours are allowed
  C_FALLING,
  C_EVEN,
  C_ODD,
  C_SUM,
  C_MULTIPLE,
  C_PALINDROME,
  C_FROM,
  C_TO, // value 1: it may join the ends of a range
  C_BETWEEN,
  C_USES,
  C_AVAILABLE,

  // Legends.
  C_MEANS,
  C_HOW_MANY,
  C_UNORDERED,  // the signs do not line up with the symbols
  C_POSITIONAL, // they do
  C_NAMES,      // heads a list of the symbols' names

  // Prose.
  C_ASK,    // what, find, crack
  C_CHAT,   // marks a sentence as small talk: thanks, stuck, forgot
  C_PUZZLE, // the same, and a number after it is no guess. Value 1: only before a number
  C_UNIT,   // the same, and a number before it is no guess: points, views
  C_PLAIN,  // an everyday word that settles nothing
  C_HEDGE,  // maybe
  C_RISK,   // may change the answer: lie, swapped, birthday, prime
  CONCEPT_COUNT
} Concept;

enum { MIDDLE = 1000 };

typedef enum { NOUN_DIGIT, NOUN_SYMBOL, NOUN_COLOUR } Noun;

// Lexicons list colours in this order, and then any others.
typedef enum {
  COLOUR_BLACK = 1,
  COLOUR_WHITE,
  COLOUR_RED,
  COLOUR_GREEN,
  COLOUR_YELLOW,
  COLOUR_GREY,
  COLOUR_BLUE,
  COLOUR_ORANGE,
  COLOUR_PURPLE,
  COLOUR_BROWN,
  COLOUR_DARK_SQUARE = 100,
  COLOUR_LIGHT_SQUARE,
} Colour;

// `words` has spaces between its words, and "/" where the value goes up by one. Within a word, "-"
// or "'" joins the parts of a phrase, and "*" ends a stem. Case and accents do not matter. The
// longest match wins, and then the first entry.
typedef struct {
  Concept kind;
  int value;
  const char *words;
} Entry;

// Each sentence has a form for a count of one and a form for more. In them "#" is that count, "%"
// is the total of correct symbols, "@" is the noun that suits the count, and "&" is its plural.
typedef struct {
  const char *nouns[2][2]; // digit, digits; symbol, symbols
  const char *counts;      // from one up, with spaces between; NULL for digits
  const char *length[2];
  const char *alphabet; // "#" is the symbols
  const char *distinct, *repeats;
  const char *none_in_place, *exact[2]; // where misplaced symbols are not counted
  const char *nothing, *in_place[2], *misplaced[2], *mixed[2];
} Wording;

typedef struct {
  const char *code; // ISO 639-1
  const Entry *entries;
  size_t entry_count;
  const char *initials; // pairs for "in place" and "misplaced", as the "A B" of 1A0B
  Wording wording;
} Language;

// The linker gathers these, so that a new language is a new file and nothing else.
#define LANGUAGE(language) \
  static const Language *const REGISTERED __attribute__((used, section("languages"))) = &(language)

enum { MAX_LANGUAGES = 30 };

size_t language_count(void);
const Language *language_at(size_t index);

// NULL if there is none.
const Language *language_named(const char *code);

// Signs and emoji, which all languages share.
extern const Language SIGNS;
