// The table of completions: for each state, and each number of symbols left, how many ways lead on
// to a valid code. Ranking, listing and sampling are all walks through it.
#pragma once

#include "solvers/base/bigint.h"
#include "solvers/codes/domain.h"
#include "solvers/rules/graph.h"

// The states with some number of symbols left.
typedef struct {
  size_t count, width;
  uint32_t *vertices;
  mp_limb_t *completions; // `width` limbs each
  uint32_t *index;        // a hash table of positions in `vertices`, plus one
  int index_shift;
  uint32_t start; // of the codes that are this long, or GRAPH_DEAD
} TableLayer;

// It points into itself, so it must not be copied.
typedef struct {
  const Domain *domain;
  Machine machine;
  Graph graph;
  TableLayer *layers; // by symbols left
  mpz_ptr count;      // of all valid codes
} Table;

#define TABLE_ANY_SIZE SIZE_MAX

// STATUS_CAP_REACHED once the states take more than `max_bytes`, which depends on the input alone.
Status table_build(Budget *budget, const Domain *domain, RuleList rules, size_t max_bytes,
                   Table *table);

// The same, for a table whose machine has been compiled.
Status table_fill(Budget *budget, const Domain *domain, size_t max_bytes, Table *table);

// Swaps a merged table for one in which no symbol is renamed, if walking so many codes would repay
// its further states. It has the same codes, and borrows from the first.
Status table_unmerge(const Table **table, size_t codes);

static inline uint32_t *table_index_slot(const TableLayer *layer, uint32_t vertex) {
  uint32_t mask = UINT32_MAX >> layer->index_shift;
  for (uint32_t at = vertex * UINT32_C(0x9e3779b1) >> layer->index_shift;; at = (at + 1) & mask)
    if (!layer->index[at] || layer->vertices[layer->index[at] - 1] == vertex)
      return &layer->index[at];
}

// NULL if there are none.
static inline const mp_limb_t *table_completions(const TableLayer *layer, uint32_t vertex) {
  uint32_t position = *table_index_slot(layer, vertex);
  return position ? layer->completions + (position - 1) * layer->width : NULL;
}

// The same as a number, which is valid as long as `view` is.
static inline mpz_srcptr table_view(const TableLayer *layer, uint32_t vertex, mpz_ptr view) {
  static const mp_limb_t NONE = 0;
  const mp_limb_t *limbs = table_completions(layer, vertex);
  return limbs ? mpz_roinit_n(view, limbs, (mp_size_t)layer->width) : mpz_roinit_n(view, &NONE, 0);
}

// Where the code of this rank starts, in the layer of its length. Leaves the rank among the codes
// of that length. The table's count must fit in a word.
static inline uint32_t table_find_start(const Table *table, uint64_t *rank, int *length) {
  for (*length = table->domain->shortest;; ++*length) {
    const TableLayer *layer = &table->layers[*length];
    uint32_t found = *table_index_slot(layer, layer->start);
    uint64_t count = found ? layer->completions[(found - 1) * layer->width] : 0;
    if (*rank < count)
      return found - 1;
    *rank -= count;
  }
}

// A number with room for any count of the table's codes. NULL once the budget has ended.
mpz_ptr table_new_number(const Table *table);
