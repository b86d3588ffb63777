// Reads a puzzle as people post it, and accounts for every line. docs/pin-text.md has the stages.
#pragma once

#include "solvers/base/buffer.h"
#include "solvers/language/lexicon.h"
#include "solvers/pin/puzzle.h"

// A sentence that the grammar of conditions does not wholly understand.
typedef struct {
  Budget *budget;
  const Token *tokens; // less any label such as "3)", and with its closing sign
  size_t count;
  const Language *language;
  int *length;  // the puzzle's; or 0, and then the sentence may give it
  void **state; // NULL at first, and then the grammar's own, for the sentences of one text
} Offer;

// Prints the rules that the sentence states, each as JSON on a line of its own, and gives
// STATUS_OK. It may print none. STATUS_DECLINED leaves the sentence to be judged as prose or
// flagged.
typedef Status SecondGrammar(const Offer *offer, Buffer *rules);

// What the request's other fields have said. Text that says otherwise is refused.
typedef struct {
  const Lexicon *lexicon;
  const Language *language;      // or NULL, to find it
  SecondGrammar *second_grammar; // or NULL
  int length;                    // or 0
  const Alphabet *alphabet;      // or NULL
  const char *const *names;      // of the alphabet's symbols, as in a Puzzle
  bool distinct_given, distinct;
  bool rules_given;
  bool wants_lines;
  int max_length, max_symbols, max_clues;
  size_t max_rules;
} PuzzleSetting;

// Where a line is several things, it counts as the last of them.
typedef enum { LINE_PROSE, LINE_LEGEND, LINE_CONDITION, LINE_CLUE, LINE_UNREAD } LineKind;

enum { STATES_LENGTH = 1, STATES_ALPHABET = 2, STATES_DISTINCT = 4 };

typedef struct {
  size_t line;
  LineKind kind;
  unsigned states;
  int first_clue, clue_count;
  int first_rule, rule_count; // among the text's own rules
  const char *legend;         // what its keys or columns mean, or NULL
} LineAccount;

typedef struct {
  Text json;
  Place place;
} StatedRule;

typedef struct {
  const char *detail;
  Puzzle *puzzle; // without rules
  size_t *unread; // the lines that it leaves out, though they may change the answer
  size_t unread_count;
} Alternative;

enum { MAX_ALTERNATIVES = 4 };

typedef struct {
  StatedRule *rules;
  size_t rule_count;
  LineAccount *lines; // if wanted: one for each line that is not blank
  size_t line_count;
  Alternative alternatives[MAX_ALTERNATIVES]; // of a text that is refused for having several
  int alternative_count;
} Reading;

// `text` is clean (see solvers/base/text.h). Fills in all of `puzzle` but its rules, with defaults
// for what neither text nor setting gives. Refusals and warnings go to `report`.
Status puzzle_read(Budget *budget, Report *report, Text text, const PuzzleSetting *setting,
                   Puzzle *puzzle, Reading *reading);

// What was understood of a line, in English. The text's rules are `puzzle`'s from `first_rule` on.
void line_describe(Buffer *out, const LineAccount *line, const Puzzle *puzzle, size_t first_rule);
