// The stock phrases of an explanation. Failure sticks in the budget.
#pragma once

#include "solvers/base/buffer.h"
#include "solvers/pin/explain/reason.h"

typedef struct {
  Buffer out;
  const Puzzle *puzzle;
  const char *noun; // "digit" or "symbol"
  bool has_dictionary;
  bool opens_sentence; // the next words get a capital
} Prose;

void say(Prose *prose, const char *format, ...) PRINTF_LIKE(2);

// Unlike a symbol, they may take a capital.
void say_words(Prose *prose, const char *words);

// Ends the sentence in hand, if there is one.
void say_stop(Prose *prose);

// What goes before item `index` of `count` in "a, b and c". `last` is " and " or " or ".
void say_separator(Prose *prose, int index, int count, const char *last);

void say_number(Prose *prose, int64_t number);

// Every symbol is printed by this.
void say_symbol(Prose *prose, int symbol);
void say_symbols(Prose *prose, uint64_t symbols, const char *last);

// The code's symbols at these positions, run together. Names are joined by hyphens.
void say_code(Prose *prose, const Code *code, uint64_t positions);
void say_guess(Prose *prose, int clue);

// "first or last"
void say_positions(Prose *prose, uint64_t positions, const char *last);

// "682 has one digit right and in place, and the code must be a multiple of 3"
void say_constraints(Prose *prose, IndexList constraints);

// "7 is out, and 0 is in the code, but not last"
void say_facts(Prose *prose, FactList list);

// "since 7 is out, ", or nothing
void say_premises(Prose *prose, const Reason *reason);

// ", so 0 is first", or nothing
void say_conclusion(Prose *prose, const Reason *reason);

// What the facts come to, each position taken alone.
Knowledge knowledge_of(const Puzzle *puzzle, FactList facts);

// A reason with a relation, once its rules are quoted. `before` is the reason that led to it, or
// NULL.
void say_sum(Prose *prose, const Reason *reason, const Reason *before);

// Quotes its own constraints, unless they have just been.
void say_trial(Prose *prose, const Reason *reason, bool is_quoted);
