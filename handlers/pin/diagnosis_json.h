// What a reply adds when no code fits.
#pragma once

#include "handlers/call.h"
#include "solvers/pin/solve/diagnose.h"

// Works out and writes "conflict", "conflict_rules" and "fixes". Each is null if the budget ends
// first, and a warning then says so.
void json_diagnosis(Call *call, const Puzzle *puzzle);

void json_conflict(Call *call, const Puzzle *puzzle, const Diagnosis *diagnosis);
