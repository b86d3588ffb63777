// One way to read a whole text: on one layout, and with one choice wherever it has two senses.
#pragma once

#include "solvers/language/parse/scene.h"
#include "solvers/language/read.h"

// What became of a sentence.
typedef struct {
  const Statement *statements; // NULL if it is unread
  Span misfit;                 // see Scene
  int slip;                    // see Parse
  uint8_t stage;               // in which it declared something, from 1; or 0
  bool is_ornament;
} SentenceOutcome;

static inline bool outcome_is_unread(const SentenceOutcome *outcome) {
  return !outcome->statements && !outcome->is_ornament;
}

typedef struct {
  const char *guess;
  Span span, words;       // of the guess, and of its feedback
  const Wording *wording; // or NULL
  Response response;
} ClueRow;

// Guesses and feedback, while they are paired.
typedef struct {
  ClueRow *items;
  size_t count, capacity;
  size_t first_waiting; // the rows from here on have no feedback yet
  ClueRow *orphans;     // feedback that has no guess yet
  size_t first_orphan, orphan_count, orphan_capacity;
  ClueRow heading;      // feedback for all the guesses that follow
  bool heading_is_idle; // none has followed yet
  ClueRow *open;        // whose feedback the next sentence may go on with
  int direction;        // of feedback that stands apart: 1 if below its guess, -1 if above
  Span sentences;       // the indexes of those that hold clues
} Rows;

// What a choice is about. A fallback is taken only if the choices before it leave no code.
typedef enum { ASK_LAYOUT, ASK_SENTENCE, ASK_COUNTS, ASK_SYMBOLS, ASK_FALLBACK } Question;

typedef struct {
  Question question;
  int pick, options;
  Span span;
} Choice;

enum { MOST_CHOICES = 8 };

// The picks are set before a draft is made, and the rest as it comes to them.
typedef struct {
  Choice items[MOST_CHOICES];
  int count;
} Choices;

typedef struct {
  ParsedText *parsed;
  const PuzzleSetting *setting;
  Choices choices;
  Arena arena;
  Scene scene;
  SentenceOutcome *outcomes; // by sentence
  Rows rows;
  StatedRule *rules;
  size_t rule_count, rule_capacity;
  Span variety, numeral; // where the text gives the number of symbols, and calls the code a number
  int symbol_count, fallbacks;
  bool length_stated, length_pinned, is_code, allows_leading_zero, distinct_given, distinct;

  int understood, cost; // in tokens, and by the grammar's costs
  Status status;        // the first fault sticks
  Message fault;
  int faulty; // a token, or -1

  // Once it is settled.
  bool is_bare, omits_zeros, alphabet_assumed;
  Sense senses[FORK_COUNT];
  Puzzle puzzle;
} Draft;

// NULL once the budget has ended. Else see its `status`.
Draft *draft_make(ParsedText *parsed, const PuzzleSetting *setting, Layout layout, Choices choices);

// Returns the pick.
int draft_choose(Draft *draft, Question question, int options, Span span);

// The message gains the argument "text", an excerpt of the span.
void draft_refuse(Draft *draft, Status status, Span span, Message message);

void draft_add_rule(Draft *draft, Span span, const Rule *rule);

static inline const Token *draft_token(const Draft *draft, int at) {
  return &draft->parsed->page.tokens.items[at];
}

static inline Lines draft_lines(const Draft *draft, Span span) {
  return span.first < span.end
             ? (Lines){draft_token(draft, span.first)->line, draft_token(draft, span.end - 1)->line}
             : (Lines){0, 0};
}

// The start of its words, to quote.
Excerpt draft_quote(const Draft *draft, Span span);

// layout/vote.c: the layouts that the text suggests, likeliest first.
enum { MOST_LAYOUTS = 16 };
int layouts_suggest(ParsedText *parsed, const PuzzleSetting *setting, Layout layouts[MOST_LAYOUTS]);

// layout/rows.c
void rows_add(Draft *draft, size_t sentence);
void rows_finish(Draft *draft);
// The guess that an unread sentence opens with, or an empty span.
Span rows_opening(ParsedText *parsed, const Sentence *sentence);

// settle.c: fills in the puzzle, but for its rules.
void draft_settle(Draft *draft);
bool draft_assumes_zero(const Draft *draft, const ClueRow *row);

// account.c: judges what is unread. The puzzle has its rules by now.
Status draft_account(const Draft *draft, Report *report, Reading *reading);
Status draft_list_unread(const Draft *draft, Alternative *alternative);

// layout/plain.c: the fast path. STATUS_DECLINED for any other text, and for any that has a fault.
Status plain_read(Text text, const PuzzleSetting *setting, Puzzle *puzzle);
