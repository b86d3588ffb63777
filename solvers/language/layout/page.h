// A text's tokens, and what is known of it while its sentences are parsed.
#pragma once

#include "solvers/language/tokens.h"
#include "solvers/pin/puzzle.h"

typedef struct {
  Tokens tokens;
  SymbolSet signs;                     // that the request's alphabet holds, and so a guess may
  Text names[PIN_MAX_SYMBOLS];         // of pegs, from the request and from the legends so far
  char sheet_symbols[PIN_MAX_SYMBOLS]; // what each stands for if a sheet gave it, else 0
  int name_count;
  bool has_words;          // the request lists the secrets, so any word may be a guess
  const uint16_t *classes; // of the words, in the language that is being tried
} TextPage;

static inline bool page_knows(const TextPage *page, const Token *token) {
  return page->classes[token->word];
}

// The first token of `span` that says something, or its end.
static inline int page_skip_markup(const TextPage *page, Span span) {
  while (span.first < span.end && page->tokens.items[span.first].markup)
    span.first++;
  return span.first;
}

// Without the markup at either end.
static inline Span page_trim(const TextPage *page, Span span) {
  span.first = page_skip_markup(page, span);
  while (span.end > span.first && page->tokens.items[span.end - 1].markup)
    span.end--;
  return span;
}

// Is it one of the characters of `set`, which is UTF-8? Full-width signs count as ASCII.
static inline bool page_is_among(const TextPage *page, int at, const char *set) {
  const Token *token = &page->tokens.items[at];
  if (token->boxed || (token->kind != TOKEN_SIGN && token->kind != TOKEN_PICTURE))
    return false;
  if (token->symbol)
    return strchr(set, token->symbol);
  Text text = token_text(&page->tokens, at);
  return memmem(set, strlen(set), text.data, text_character(text, &(uint32_t){0}));
}
