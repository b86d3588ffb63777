// Whether words that state nothing we can use may be skipped: a title can, but not what may change
// the answer.
#pragma once

#include "solvers/language/read/draft.h"

typedef enum {
  STANDS_ALONE,
  LEADS_GUESS,     // "Then I tried"
  TRAILS_FEEDBACK, // "3 tries left"
} Standing;

// NULL if the terms that are not yet used are harmless. Otherwise, the one that decided.
const Term *prose_find_doubt(Span span, Standing standing);
