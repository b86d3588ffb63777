// What a text's signs and columns mean: as it says itself, or else by custom.
#pragma once

#include "solvers/language/read/draft.h"

// Fills in the draft's keys, and marks the terms that define them as used. A "guess" that turns out
// to be a row of keys after a guess stops being one.
Status legend_read_keys(Draft *draft);

// Likewise for what bare numbers count. Needs the keys.
Status legend_read_columns(Draft *draft);

// The verdict that a term, or a single character, stands for; or 0.
unsigned legend_verdict(const Legend *legend, const Term *term);
unsigned legend_verdict_of(const Legend *legend, Text character);

// Is the term several keys run together, as "XXO" is?
bool legend_spells(const Legend *legend, const Term *term);

bool legend_has_digits(const Legend *legend);

// What each of `count` bare numbers counts. False if that is not known.
bool legend_columns(const Legend *legend, int count, unsigned columns[MAX_COLUMNS]);

// In English, as "X: in place; O: misplaced", for the keys and columns that `line` gives.
void legend_describe(Buffer *out, const Legend *legend, size_t line);
