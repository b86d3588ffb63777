// A place in a table, reached by real symbols. The table's states may have renamed them (see
// rules/symmetry.h), so a cursor remembers what each is called now.
#pragma once

#include "solvers/codes/table.h"

typedef struct {
  uint32_t vertex;
  int left;
  bool renamed;
  uint8_t name[ALPHABET_MAX]; // if renamed
} Cursor;

// Before the first symbol of a code this long. False if no such code is valid.
bool cursor_start(Cursor *cursor, const Table *table, int length);

// The ways on, by real symbol. Some may have no completions. `space` may be used to hold them.
Edges cursor_edges(const Cursor *cursor, const Table *table, Edge space[ALPHABET_MAX]);

// `target` is where the symbol's edge leads, and must have completions.
void cursor_move(Cursor *cursor, const Table *table, int symbol, uint32_t target);

// To charge for cursor_edges(), a look at each edge's completions, and cursor_move().
size_t cursor_work(const Table *table);
