// Reads what follows a guess, in any notation: "1 0", "1A0B", ";2 correct", "G-Y" or English.
#pragma once

#include "solvers/language/reading.h"

// What a table's header says its numbers are: CLUE_EXACT and so on. All 0 without a header.
typedef struct {
  unsigned parts[2];
} Columns;

// Leaves the clue's guess empty. False unless `text` has just one meaning.
bool feedback_read(Text text, int length, Columns columns, Reading *reading);

// Reads a header such as "Guess, Cows, Bulls". Leaves `columns` alone if `text` is not one.
bool feedback_read_header(Text text, Columns *columns);
