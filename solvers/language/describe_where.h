// A `where` rule in English.
#pragma once

#include "solvers/base/buffer.h"
#include "solvers/rules/where/expression.h"

typedef enum { MOOD_IS, MOOD_MUST } Mood;

// A clause such as "the second digit is twice the first digit", or "... must be ...".
void describe_condition(Buffer *out, const Expression *condition, Mood mood);
