// A riddle's conditions in a reply.
#pragma once

#include "handlers/call.h"
#include "solvers/pin/puzzle.h"

// Words the rules after the first `given`, and adds them to the request's own, which the reply
// echoes.
void riddle_word_conditions(Call *call, Puzzle *puzzle, size_t given);
