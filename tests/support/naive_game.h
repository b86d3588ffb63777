// Small games, and how a guess divides their secrets, done on strings.
#pragma once

#include "solvers/pin/play/game.h"
#include "tests/support/naive_pin.h"

enum { NAIVE_MOST_CODES = 1300 };

typedef struct {
  Game game;
  NaiveCodes secrets, guesses;
} NaiveGame;

// With random clues, rules, guess rules and feedback, and a strategy that looks one guess ahead.
NaiveGame random_game(Random *random, int most_clues);

// The marks, or a letter for each count, where 'a' is 0.
CodeText naive_outcome(const Game *game, const char *secret, const char *guess);

// Sets each secret's part, and returns how many there are.
size_t naive_divide(const Game *game, NaiveCodes secrets, const char *guess, size_t *part_of);

bool naive_codes_hold(NaiveCodes codes, const char *code);

// Whether hard mode allows `guess` once `earlier` has got these marks.
bool naive_obeys_marks(const char *guess, const char *earlier, const char *marks);
