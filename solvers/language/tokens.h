// Stage 1 of reading: words, digits and signs, each with a form that ignores width, case, accents
// and emoji variants.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/base/text.h"

typedef enum {
  TOKEN_LINE_END,
  TOKEN_WORD,
  TOKEN_DIGITS,
  TOKEN_IDEOGRAPH, // one character of a script that has no spaces
  TOKEN_SIGN,      // one character of punctuation or mathematics
  TOKEN_PICTURE,   // one emoji or shape
  TOKEN_STAMP,     // a date, a time, a link, an HTML tag or a terminal's escape
} TokenKind;

typedef struct {
  Text text;   // as written
  Text folded; // in lower case. A word of one letter keeps its accent, as "é" is not "e"
  uint32_t line, column;
  uint8_t kind;
  uint8_t gap;               // spaces before it; a line's first token has at least 1
  uint8_t letters, capitals; // characters in it, and how many are capitals; both stop at 255
  bool boxed;                // written as "[6]", which is how any symbol can be set down
} Token;

// The last token is a line end, and TOKEN_MARGIN more stand before the first and after the last.
typedef struct {
  Token *items;
  size_t count;
} Tokens;

enum { TOKEN_MARGIN = 4, FOLDS_KEPT = 0x500, LONGEST_FOLD = 8 };

typedef struct {
  char bytes[LONGEST_FOLD];
  uint8_t size; // 0 for an accent or a joiner
  uint8_t kind;
  bool capital;
} Fold;

// Latin, Greek and Cyrillic, worked out once.
typedef struct {
  Fold of[FOLDS_KEPT];
} Folds;

void folds_init(Folds *folds);

// Folds the character that opens `rest`, and takes it off. No fold more than doubles its size.
Fold fold_next(const Folds *folds, Text *rest);

// The folded form of a word of one letter.
Text fold_lone_letter(Text letter, char storage[LONGEST_FOLD]);

// `text` is clean (see solvers/base/text.h).
Status tokens_read(Budget *budget, const Folds *folds, Text text, Tokens *tokens);

static inline Place token_place(const Token *token) {
  return (Place){token->line, token->column};
}

// The ASCII sign that a token is, or 0.
static inline char token_sign(const Token *token) {
  return token->kind == TOKEN_SIGN && token->folded.size == 1 ? *token->folded.data : '\0';
}

static inline bool token_is_capitals(const Token *token) {
  return token->kind == TOKEN_WORD && token->capitals == token->letters;
}

static inline bool token_is_letter(const Token *token) {
  return token->kind == TOKEN_WORD && token->letters == 1;
}
