// Reads feedback in English: each clause counts symbols of one kind, and together they are a clue.
#pragma once

#include "solvers/language/reading.h"

// Gives its counts to `reading->clue`. False unless `text` has just one meaning.
bool english_read(Text text, int length, Reading *reading);
