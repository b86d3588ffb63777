// Reads what is said of a guess, in words or in any notation.
#pragma once

#include "solvers/language/read/phrases.h"

// Leaves the clue's guess empty. On failure, `response->unknown` may be the word at fault.
bool feedback_read(const Draft *draft, Span span, Leniency leniency, Response *response);

// For feedback_read(): counts with their verdicts, which together must describe one outcome.
bool feedback_of_phrases(const Phrases *phrases, int length, Response *response);

// For feedback_read(): "1 0", "+1 -0", ";2 correct", "G-Y" or "●○○".
bool feedback_of_notation(const Draft *draft, Span span, Response *response);
