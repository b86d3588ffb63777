// Runs of symbols that may be a guess: "682", "6 8 2", "(6, 8, 2)" or "[6][8][2]".
#pragma once

#include "solvers/language/layout/page.h"

enum { LONGEST_RUN = 2 * PIN_MAX_LENGTH };

// Each way in which `span` starts with a guess. Returns how many: at most PIN_MAX_LENGTH + 1.
int guesses_find(const TextPage *page, Span span, Span *found);

bool guess_may_hold(const TextPage *page, const Token *token);
bool guess_is_prose(const TextPage *page, const Token *token);

// The end of the symbols that stand together from `span.first`. `size` gets how many they are.
int guess_run_end(const TextPage *page, Span span, int *size);

// Likewise if they can be an alphabet, or else 0.
int guess_alphabet_end(const TextPage *page, Span span);

// The symbols of a guess or a run, as far as they fit.
typedef struct {
  size_t size;
  bool boxed;
  char symbols[ALPHABET_MAX + 1];
} Spelling;

Spelling guess_spelling(const TextPage *page, Span span);

// In "1 6 8 2" the guess 6 8 2 may follow the number of its row. Gives that digit, or -1.
int guess_digit_before(const TextPage *page, Span guess);

// In a word game such a word is the guess, even in "white black black green black black".
bool guess_has_mark_per_letter(const TextPage *page, const Token *token);
