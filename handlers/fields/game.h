// The fields that describe a game played on a PIN puzzle.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/pin/play/game.h"

// `guesses` is filled in, for the game to borrow.
Game field_game(const Field *root, const Puzzle *puzzle, Puzzle *guesses);
