// Tells the caller what became of the draft that was chosen: warnings, names and lines.
#pragma once

#include "solvers/language/read/settle.h"

// Sets the puzzle's `names`, if its symbols stand for pegs.
Status publish_names(const Draft *draft, Puzzle *puzzle);

Status publish_account(const Draft *draft, const Settlement *settlement, const Puzzle *puzzle,
                       Report *report, Reading *reading);

// Adds one of the readings of a text that has several.
Status publish_alternative(const Draft *draft, const char *detail, Puzzle *puzzle,
                           Reading *reading);
