// The fields that describe a PIN puzzle.
#pragma once

#include "handlers/fields/fields.h"
#include "solvers/pin/puzzle.h"

// Reads the puzzle of the request, and writes "reading" if that is asked for. `puzzle` is
// usable unless the call has failed.
void field_puzzle(const Field *root, Puzzle *puzzle);

// The same, with one more code of that puzzle, which is read from `other`.
void field_puzzle_with(const Field *root, Field other, Puzzle *puzzle, Code *code);

// It sets the puzzle's length, unless it has one.
Code field_code(Field field, Puzzle *puzzle);

// Reads what a code may be, as a puzzle with no clues. Without `length`, the puzzle is as long as
// `example`, a field that may hold a code, which is then read into `code`.
void field_code_space(const Field *root, bool distinct, Field example, Puzzle *puzzle, Code *code);
