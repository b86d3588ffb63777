// PIN puzzles done the slow, obvious way, on strings. It shares no logic with solvers/pin.
#pragma once

#include "solvers/base/random.h"
#include "solvers/pin/puzzle.h"
#include "tests/support/naive_rules.h"

typedef struct {
  int exact, misplaced;
  char marks[PIN_MAX_LENGTH + 1];
} NaiveFeedback;

NaiveFeedback naive_score(const char *secret, const char *guess);

bool naive_clue_holds(const Puzzle *puzzle, const Clue *clue, const char *code);

typedef struct {
  size_t count;
  CodeText *codes; // ascending; on test_budget()
} NaiveCodes;

// Every code that obeys `distinct`, the clues and `rules`, which may be NULL.
NaiveCodes naive_solutions(const Puzzle *puzzle, const cJSON *rules);

// A puzzle with no clues or rules, on test_budget().
Puzzle *puzzle_over(const char *symbols, int length, bool distinct);

// A small puzzle with every kind of clue. Most clues are true of one hidden code, but not all.
Puzzle *random_puzzle(Random *random);

// Gives the puzzle these rules, a JSON list, and returns them parsed for the naive twin.
const cJSON *puzzle_give_rules(Puzzle *puzzle, const char *json);

// The same with random rules, one time in three. Else NULL.
const cJSON *puzzle_maybe_give_rules(Random *random, Puzzle *puzzle);

// None is empty, and about a third are fixed.
Domains random_domains(Random *random, const Puzzle *puzzle);
bool domains_hold(const Puzzle *puzzle, const Domains *domains, const char *code);
