// The state of the search. Everything that it knows is a quota: of some set of cells (a symbol at
// a position), between `min` and `max` are in the code. A guess's exact hits are one quota, and a
// symbol's copies are another.
#pragma once

#include "solvers/pin/solve/demands.h"

enum { MAX_QUOTAS = PIN_MAX_CLUES + PIN_MAX_SYMBOLS, LINK_QUOTAS = 4, IDLE_QUOTAS = 16, LANES = 4 };

typedef struct {
  uint16_t id;   // position * symbols + symbol
  uint16_t slot; // in the grid
  uint8_t position, symbol;
} Cell;

// A cell counts towards these quotas, and those of its other links. Idle quotas, which are numbered
// from MAX_QUOTAS and weigh nothing, fill what is left over. So no loop over links has a branch.
typedef struct {
  uint16_t cell, slot;
  uint8_t quotas[LINK_QUOTAS];
} Link;

typedef struct {
  int min, max; // still needed
  int weight;
} Quota;

typedef int Ints __attribute__((vector_size(LANES * sizeof(int))));

// The cells of the node in hand, with a column for each free position, so that a vector serves
// several positions at once. A slot counts ints along the rows.
typedef struct {
  int rows, width; // in vectors
  Ints *values;    // scores, and then chances
  Ints *floor;     // what a score starts from: 0, or very low where there is no cell
} Grid;

typedef struct {
  uint64_t free; // positions
  uint64_t domain[PIN_MAX_LENGTH];
  Quota *quotas;
  // What is still in play. node_settle() filters these from the parent's lists.
  Cell *cells;
  Link *links;
  int cell_count, link_count;
} Node;

// What all nodes share.
typedef struct {
  const Demands *demands;
  int quota_count;
  Code *members;    // [quota]: its symbol at each position
  int *first_quota; // [cell]: where its quotas start in `cell_quotas`
  uint8_t *cell_quotas;
  // Symbols in no quota are interchangeable, so the lowest at each position stands for them all.
  uint64_t blanks[PIN_MAX_LENGTH];
  Node whole;      // every cell and link
  Node *nodes;     // [depth]
  uint16_t *slots; // [cell]: scratch
  Grid grid;
} Board;

// `copy_quotas` adds a quota for every symbol, after those of the clues.
Status board_init(Board *board, Budget *budget, const Demands *demands, bool copy_quotas);

// Copies all but the lists.
void node_copy(const Board *board, Node *to, const Node *from);

typedef enum { NODE_FAILS, NODE_OPEN, NODE_ANY_WILL_DO } NodeState;

// Draws the plain conclusions, and rebuilds the node's lists from those of `source`, which may be
// the node itself, and lays them out in the grid. After NODE_ANY_WILL_DO, every code within the
// domains meets every quota.
NodeState node_settle(Board *board, Node *node, const Node *source);

// For a node just settled as open (see bound.c). False if it has no solutions. Otherwise it removes
// from the domains what no solution can hold.
bool node_bound(Board *board, Node *node, size_t *work);

// What to branch on, straight after node_bound().
Cell node_most_telling_cell(Board *board, const Node *node);
