// Rules, puzzles and reasons in the words of a catalogue. Each function adds to a growing buffer,
// and failure sticks in that buffer's budget.
#pragma once

#include "solvers/language/catalogue.h"
#include "solvers/language/read.h"
#include "solvers/pin/explain/explain.h"

// What a rule asks of the person who typed a code, as a clause: "the code must not contain "13"".
// A long list is summed up. It is on the budget, and borrows from the rule.
Message rule_demand(Budget *budget, const Rule *rule);

// The clause with a capital and a full stop.
void write_sentence(Buffer *out, const Catalogue *catalogue, Message clause);

// A sentence that leaves nothing out, as a sheet or a riddle states it.
void write_rule(Buffer *out, const Catalogue *catalogue, const Rule *rule);

// For example, "One digit is correct but in the wrong place."
void write_feedback(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle,
                    const Clue *clue);

// Text that reads back as the same puzzle: the length, the symbols and their names, whether they
// repeat, one rule a line, and after a blank line one clue a line.
void write_sheet(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle);

// What was understood of a line of text.
void write_reading(Buffer *out, const Catalogue *catalogue, const Puzzle *puzzle,
                   const Reading *reading, const LineAccount *line);

typedef struct {
  size_t start, size; // in the text
  int depth;          // the suppositions that are open
} StepSentence;

// One step of a key, and the hints that lead to it. Start it with step_words_on.
typedef struct {
  Buffer text, nudge, conclusion;
  StepSentence *sentences;
  size_t sentence_count, capacity;
} StepWords;

static inline StepWords step_words_on(Budget *budget) {
  return (StepWords){buffer_growing(budget), buffer_growing(budget),
                     .conclusion = buffer_growing(budget)};
}

// What it allocates stays on the budget, so rewind that between steps.
void write_step(StepWords *words, const Catalogue *catalogue, const Puzzle *puzzle,
                const Explanation *explanation, size_t step);
