// Reads a sentence of an English arithmetic riddle.
#pragma once

#include "solvers/language/read.h"

// Positions are named by letters, so later ones are not read.
enum { RIDDLE_LONGEST_CODE = 25 };

// It takes a sentence only if every word has its place, and all the ways to parse it agree.
SecondGrammar riddle_read;
