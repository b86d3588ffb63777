// Makes a puzzle that has exactly one answer.
#pragma once

#include "solvers/base/random.h"
#include "solvers/base/report.h"
#include "solvers/pin/explain/grade.h"

typedef enum { STYLE_PIERRE, STYLE_EXACT, STYLE_LOCK, STYLE_RIDDLE } Style;

typedef struct {
  Style style;
  const Code *secret; // obeys the rules; or NULL, to draw one
  int clue_count;     // or 0, for a puzzle with no clue to spare
  int max_clues;
  bool has_difficulty; // only within explain's limit
  Difficulty difficulty;
  WordList guesses;  // the only ones to deal; or empty, for any
  const Code *taken; // secrets not to draw. The rules must allow some other
  size_t taken_count;
} PuzzleSpec;

// Why a draft was dropped.
typedef enum {
  MISS_OTHER,
  MISS_FEW_CLUES,   // it needs more than were asked for
  MISS_MANY_CLUES,  // it has no use for so many
  MISS_SPARE_CLUES, // it is too easy, with clues that it does not need
  MISS_TOO_EASY,
  MISS_TOO_HARD,
  MISS_KINDS,
} Miss;

typedef struct {
  int misses[MISS_KINDS]; // set on failure too
  Code secret;
  bool graded; // false past explain's limit
  Difficulty difficulty;
} Generated;

// STATUS_UNSATISFIABLE only where that is certain. STATUS_OK promises nothing.
Status spec_check(Report *report, const PuzzleSpec *spec, const Puzzle *puzzle);

// `puzzle` comes with its length, alphabet, `distinct` and rules, and leaves with its clues, or
// a riddle's conditions after its rules.
// STATUS_UNSATISFIABLE if no such puzzle exists, and STATUS_NOT_FOUND if none was found. The result
// depends on `random` alone: the solver is asked only for exact facts.
Status pin_generate(Budget *budget, Report *report, const PuzzleSpec *spec, Random *random,
                    Puzzle *puzzle, Generated *result);
