// Stage 2 of reading: every language's words in one trie, to look up the longest that fits.
#pragma once

#include "solvers/language/language.h"
#include "solvers/language/tokens.h"

typedef struct Lexicon Lexicon;

// Text in ASCII cannot spell a third of the lexicon, so a command need not compile that part.
typedef enum { LEXICON_FOR_ANY_TEXT, LEXICON_FOR_ASCII } LexiconScope;

// The lexicon is on `budget`, and any number of threads may share it.
Status lexicon_compile(Budget *budget, LexiconScope scope, const Lexicon **compiled);

const Folds *lexicon_folds(const Lexicon *lexicon);

// The language that knows most of the text's first words. English wins a tie.
const Language *lexicon_find_language(const Lexicon *lexicon, Tokens tokens);

// One language's view of the lexicon.
typedef struct {
  const Lexicon *lexicon;
  int language;
} Vocabulary;

Vocabulary lexicon_vocabulary(const Lexicon *lexicon, const Language *language);

typedef struct {
  Concept kind;
  int value;
  int tokens; // how many it takes up
} Sense;

// What the words from `token` on mean. A word that the language lacks is tried as English, or in
// any language if it is not in Latin letters.
Sense vocabulary_look_up(Vocabulary vocabulary, const Token *token);

// The one telling word that is a slip of the finger away from `token`, or else C_UNKNOWN.
// `spelling` gets that word.
Sense vocabulary_correct(Vocabulary vocabulary, const Token *token, Excerpt *spelling);
