// The code is just so many slips from a word, by optimal string alignment: a slip is a symbol
// changed, added or dropped, or two neighbours swapped.
//
// The state is one row of the usual table of distances, as far as MAX_DISTANCE from its diagonal.
// Cell c aligns the symbols read with as many of the word, plus c - MAX_DISTANCE.
#include <stdlib.h>

#include "solvers/rules/automaton.h"

enum { CELLS = 2 * MAX_DISTANCE + 1 };

// A cell holds one more than the slips still to make. It is 0 if they are too few to reach the
// last cell, so that hopeless cells tell no states apart.
typedef struct {
  uint32_t read, last_cell; // in which the whole code and the whole word meet
  uint8_t spare[CELLS + 1];
  uint8_t if_swapped[CELLS + 1]; // for the next row, should its symbol complete a swap
} Row;

static Status slips_prepare(Leaf *leaf) {
  const Text *word = leaf->rule->words;
  for (size_t i = 0; i < word->size; i++)
    leaf->particular |= symbol_bit(word->data[i]);
  leaf->extra_words = sizeof(Row) / sizeof(uint64_t) - 1;
  leaf->extra_work = 4 * (size_t)CELLS;
  return STATUS_OK;
}

static uint8_t if_enough(const Row *row, int cell, int spare) {
  return (uint8_t)(spare > abs(cell - (int)row->last_cell) ? spare : 0);
}

static Verdict slips_start(const Leaf *leaf, uint64_t *state, int length) {
  int slips = (int)leaf->rule->bounds.max;
  int size = (int)leaf->rule->words->size;
  if (abs(size - length) > slips)
    return VERDICT_FAILS;
  Row row = {.last_cell = (uint32_t)(MAX_DISTANCE + size - length)};
  for (int dropped = 0; dropped <= MIN(slips, size); dropped++)
    row.spare[MAX_DISTANCE + dropped] =
        if_enough(&row, MAX_DISTANCE + dropped, slips + 1 - dropped);
  memcpy(state, &row, sizeof row);
  return VERDICT_OPEN;
}

static Verdict slips_step(const Leaf *leaf, uint64_t *state, Input input) {
  const char *word = leaf->rule->words->data;
  int size = (int)leaf->rule->words->size;
  int slips = (int)leaf->rule->bounds.max;
  Row above;
  memcpy(&above, state, sizeof above);
  Row row = {above.read + 1, .last_cell = above.last_cell};
  int offset = (int)row.read - MAX_DISTANCE;
  int last = MIN(MAX_DISTANCE + slips, size - offset);
  int before = 0;
  bool alive = false;
  for (int cell = MAX(MAX_DISTANCE - slips, -offset); cell <= last; cell++) {
    int aligned = offset + cell;
    int spare = MAX(above.spare[cell + 1], before) - 1;
    if (above.spare[cell]) {
      spare = MAX(spare, above.spare[cell] - (word[aligned - 1] != input.symbol));
      if (aligned < size && word[aligned] == input.symbol)
        row.if_swapped[cell] = if_enough(&row, cell, above.spare[cell] - 1);
    }
    if (above.if_swapped[cell] && word[aligned - 2] == input.symbol)
      spare = MAX(spare, above.if_swapped[cell]);
    before = row.spare[cell] = if_enough(&row, cell, spare);
    alive |= before > 0;
  }
  memcpy(state, &row, sizeof row);
  return fails_if(!alive);
}

static bool slips_accept(const Leaf *leaf, const uint64_t *state) {
  (void)leaf;
  Row row;
  memcpy(&row, state, sizeof row);
  return row.spare[row.last_cell] == 1;
}

// With no slip to spare, the next symbol must be one that some live cell is waiting for.
static SymbolSet slips_may_read(const Leaf *leaf, const uint64_t *state) {
  uint64_t copy[sizeof(Row) / sizeof(uint64_t)];
  memcpy(copy, state, sizeof copy);
  if (slips_step(leaf, copy, (Input){0}) == VERDICT_OPEN)
    return SYMBOLS_PRINTABLE;
  const Text *word = leaf->rule->words;
  Row row;
  memcpy(&row, state, sizeof row);
  SymbolSet awaited = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    int aligned = (int)row.read + cell - MAX_DISTANCE;
    if (row.spare[cell] && aligned < (int)word->size)
      awaited |= symbol_bit(word->data[aligned]);
    if (row.if_swapped[cell])
      awaited |= symbol_bit(word->data[aligned - 1]);
  }
  return awaited;
}

const Automaton SLIPS_AUTOMATON = {.traits = LIMITS_SYMBOLS,
                                   .may_read = slips_may_read,
                                   .prepare = slips_prepare,
                                   .start = slips_start,
                                   .step = slips_step,
                                   .accept = slips_accept};
