// Stage 5 of reading: all that is not a clue is a condition, a legend, harmless, or flagged.
#pragma once

#include "solvers/language/read/conditions.h"
#include "solvers/language/read/prose.h"

// Notes what becomes of each sentence of `span`, or refuses one that looks like a broken clue.
Status account_for(Draft *draft, Span span, Standing standing);

// The one place where a second grammar has its say. STATUS_DECLINED if it has none.
Status account_offer(const Source *source, Span sentence, int *length, void **state, Buffer *rules);

// Does the whole sentence state conditions? Changes nothing.
bool account_is_condition(Draft *draft, Span sentence);

// Refuses the feedback of a guess, pointing at `unknown` if that is not NULL.
Status account_refuse_feedback(Draft *draft, Span clue, const Term *unknown);
