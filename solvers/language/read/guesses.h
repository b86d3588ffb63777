// Stage 3 of reading begins: what might the guesses be, and where are they?
#pragma once

#include "solvers/language/read/draft.h"

enum { MAX_LAYOUTS = 12 };

typedef struct {
  Layout items[MAX_LAYOUTS]; // the likeliest first
  int count;
  bool plain; // the first has digits that stand together, and no other need be tried if it fits
} Layouts;

Status guesses_suggest_layouts(const Source *source, Layouts *layouts);

// Fills in the draft's terms from the source's, with each guess and each label as one term.
Status guesses_mark(Draft *draft);

// The first term of a sentence that is no part of a label such as "Clue 2".
Term *guesses_skip_label(Span sentence);

// If the terms from `term` on look like a guess of any length, how many symbols it has; else 0.
size_t guesses_size_at(const Draft *draft, const Term *term, Span *span);
