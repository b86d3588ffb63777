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

// A code as a list of the names of its symbols. The puzzle must have `names`.
void json_spelled(JsonWriter *out, const char *key, const Puzzle *puzzle, const Code *code);

// "puzzle", in a form that can be posted back. With a catalogue, each clue has its "text" too.
void json_puzzle(JsonWriter *out, Call *call, const Puzzle *puzzle, const Catalogue *catalogue);

// "text", which is the puzzle's sheet.
void json_sheet(Call *call, const Catalogue *catalogue, const Puzzle *puzzle);
