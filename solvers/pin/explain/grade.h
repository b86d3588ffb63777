// How hard a puzzle is: the weakest reasoning that finds out all that can be known.
#pragma once

#include "solvers/base/budget.h"
#include "solvers/pin/puzzle.h"

// By the hardest technique needed: single_clue, clue_pair, case_split.
typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD } Difficulty;

enum { EXPLAIN_MAX_CODES = 1000000 };

// After `distinct` and a dictionary. It stops counting once it is over the limit.
size_t codes_before_rules(const Puzzle *puzzle);

bool explain_is_within_limit(const Puzzle *puzzle);

// The difficulty that an explanation would have, found without writing one. Any difficulty above
// `ceiling` may come back as the one just above it. The puzzle must be within the limit, and have
// a solution. Leaves nothing allocated.
Status pin_grade(Budget *budget, const Puzzle *puzzle, Difficulty ceiling, Difficulty *difficulty);

// By Difficulty, and then NULL.
#define DIFFICULTY_NAMES ((const char *const[]){"easy", "medium", "hard", NULL})
