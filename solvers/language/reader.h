// What the passes over a puzzle's text share.
#pragma once

#include "solvers/language/line.h"
#include "solvers/language/read.h"

enum { LONGEST_STATEMENTS = 1024 }; // a longer line is not searched for them

#define REFUSE(reader, status, at, ...) \
  report_refuse((reader)->report, status, text_place((reader)->text, at), __VA_ARGS__)

// For text that may be several lines run together.
#define REFUSE_JOINED(reader, ...) \
  report_suspect((reader)->report, MISHAP_LINE_ENDS_LOST, REFUSE(reader, __VA_ARGS__))

typedef struct {
  Budget *budget;
  Report *report;
  Text text;
  const PuzzleSetting *setting;
  Puzzle *puzzle;

  // Settled by reader_survey().
  bool length_stated;
  bool has_lists;    // some line can only be bare guesses
  bool has_feedback; // some line can only be a clue
} PuzzleReader;

// A pass over the lines.
typedef struct {
  Text rest;
  size_t number;
  LineContext context;
} Pass;

Pass reader_start(const PuzzleReader *reader);

// Takes the next line, trimmed, and charges for reading it. `pass->rest` must not be empty.
Status reader_next(const PuzzleReader *reader, Pass *pass, Text *line);

// A line such as "Rule: ...", which a sheet holds for people.
bool reader_is_rule(Text line);

// Is the line nothing but statements about the code?
bool reader_is_statement(Text line);

// Sets the puzzle's alphabet, length and `distinct`, which any line may settle for all the others.
Status reader_survey(PuzzleReader *reader);
