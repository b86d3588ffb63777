// English arithmetic riddles, as a grammar whose meanings are `where` conditions.
#pragma once

#include "solvers/base/arena.h"
#include "solvers/base/buffer.h"
#include "solvers/language/tokens.h"

// A pattern is items with spaces between: a word, a choice of words as "sum|total", "#" for a
// number, "%" for an ordinal, "&" for letters that name digits, or a <category>; or "_" for any
// word that has nothing to do with numbers. "?" after an item makes it optional. In the meaning, $1
// stands for what the first number, ordinal, letters or category meant. meaning.c explains "@" and
// what stands in square brackets.
typedef struct {
  const char *pattern, *meaning;
} Production;

typedef struct {
  const char *name;
  const Production *productions; // up to one without a pattern
} Category;

// The first is a whole sentence. No category may begin with itself.
extern const Category RIDDLE_GRAMMAR[];
extern const size_t RIDDLE_CATEGORIES;

enum { MOST_PARTS = 9, MOST_WORDS = 96, MOST_MEANINGS = 256, MOST_EXPANSION_STEPS = 4000 };

typedef struct {
  Text text; // folded
  Text written;
  int64_t number; // or -1
  bool is_ordinal, may_be_letters, is_idle;
} RiddleWord;

typedef struct {
  RiddleWord at[MOST_WORDS];
  int count;
} RiddleSentence;

// Without markup, with contractions undone, and with each number as one word. False if it is too
// long, or a line of a log.
bool sentence_of_tokens(const Token *tokens, size_t count, RiddleSentence *sentence);

// Most prose can be passed over at a glance.
bool sentence_speaks_of_numbers(const RiddleSentence *sentence);

// The meanings of every way to parse all of the sentence. STATUS_DECLINED if they are too many.
Status chart_parse(Arena *arena, const RiddleSentence *sentence,
                   const char *meanings[MOST_MEANINGS], int *count);

// What earlier sentences have settled.
typedef struct {
  int length;         // or 0
  char letters[27];   // that name the positions, if any were given
  bool letters_spell; // they were given run together, so "ab" is a number and no product
  char code_letter;   // that names the whole code, or 0
  bool its_is_code;   // "its digits" has been said
  char topic;         // the last subject, if that was one position
  bool topic_is_near; // it was in this sentence
  uint64_t named;     // the positions in the last subject
  bool group_is_topic;
  int steps_left;
  char group[64]; // the last digits that were spoken of together
} RiddleContext;

// Prints rules, one a line: a condition, or JSON if it starts with a brace. False if the meaning
// makes no sense here, as "the middle digit" of four does not.
bool meaning_expand(RiddleContext *context, const char *meaning, Buffer *out);
