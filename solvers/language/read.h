// Reads a puzzle as people post it, and accounts for every line. docs/architecture.md has the
// stages.
#pragma once

#include "solvers/base/report.h"
#include "solvers/pin/puzzle.h"

// A rule that a text states: as a sentence, or else as JSON, which is the caller's to read.
typedef struct {
  Rule rule; // with its `line`
  Text json;
  size_t last_line;
} StatedRule;

typedef struct {
  const StatedRule *items;
  size_t count;
} StatedRules;

// What the request's other fields have said. Text that says otherwise is refused.
typedef struct {
  int language;             // an index into CATALOGUE_CODES, or -1 to find it
  int length;               // or 0
  const Alphabet *alphabet; // or NULL
  const char *const *names; // of the alphabet's symbols, as in a Puzzle
  bool distinct_given, distinct;
  bool rules_given, words_given;
  bool strict; // any sentence that is not understood is refused
  bool wants_lines;
  int max_length, max_symbols, max_clues;
  size_t max_rules;

  // Gives a puzzle the request's rules, and then these. It is called for each way to read the text.
  Status (*set_rules)(void *context, Puzzle *puzzle, StatedRules stated);
  void *context;
  Budget *solving; // for finding out which readings leave a code
} PuzzleSetting;

// Where a line is several things, it counts as the last of them.
typedef enum { LINE_PROSE, LINE_LEGEND, LINE_CONDITION, LINE_CLUE, LINE_UNREAD } LineKind;

enum {
  STATES_LENGTH = 1 << 0,
  STATES_ALPHABET = 1 << 1,
  STATES_DISTINCT = 1 << 2,
  STATES_NAMES = 1 << 3,
  STATES_CLUES = 1 << 4,
  STATES_RULES = 1 << 5,
};

typedef struct {
  uint32_t line;
  uint8_t kind, states;
  uint32_t first_unread, unread_count; // in the Reading's list
} LineAccount;

typedef struct {
  uint32_t first, last;
} Lines;

typedef struct {
  Message detail;
  const Puzzle *puzzle;
  size_t *unread; // the lines that it leaves out, though they may change the answer
  size_t unread_count;
} Alternative;

enum { MAX_ALTERNATIVES = 4 };

typedef struct {
  StatedRules rules; // the last of the puzzle's
  // If they are wanted: each line that is not blank, and what refers to them.
  LineAccount *lines;
  size_t line_count;
  Text *unread;
  int language;            // of most of the words
  const Lines (*clues)[2]; // where each guess stands, and its feedback

  Alternative alternatives[MAX_ALTERNATIVES]; // of a text that is refused for having several
  int alternative_count;
} Reading;

// `text` is clean (see solvers/base/text.h). Fills in `puzzle`, with defaults for what neither text
// nor setting gives. Refusals and warnings go to `report`.
Status puzzle_read(Budget *budget, Report *report, Text text, const PuzzleSetting *setting,
                   Puzzle *puzzle, Reading *reading);

static inline bool lines_hold(Lines lines, uint32_t line) {
  return lines.first <= line && line <= lines.last;
}

static inline bool line_gives_clue(const Reading *reading, const LineAccount *line, size_t clue) {
  const Lines *places = reading->clues[clue];
  return line->states & STATES_CLUES &&
         (lines_hold(places[0], line->line) || lines_hold(places[1], line->line));
}

// `rule` counts among the text's own.
static inline bool line_gives_rule(const Reading *reading, const LineAccount *line, size_t rule) {
  const StatedRule *stated = &reading->rules.items[rule];
  return line->states & STATES_RULES && stated->rule.line <= line->line &&
         line->line <= stated->last_line;
}
