// Puzzles and their parts in replies.
#pragma once

#include "handlers/call.h"
#include "solvers/pin/play/game.h"

void json_code(JsonWriter *out, const char *key, const Puzzle *puzzle, const Code *code);

// "feedback", keyed as in a clue.
void json_feedback(JsonWriter *out, const Clue *clue, int length);

static inline void json_outcome(JsonWriter *out, const Game *game, Outcome outcome) {
  Clue clue = game_clue(game, outcome);
  json_feedback(out, &clue, game->puzzle->length);
}

// "puzzle", in a form that can be posted back.
void json_puzzle(Call *call, const Puzzle *puzzle);

// The same, with each clue's English "text". The clues are as for clue_sentence().
void json_worded_puzzle(Call *call, const Puzzle *puzzle);
