// The state of the search. Everything that it knows is a quota: of some set of cells (a symbol at
// a position), between `min` and `max` are in the code. A guess's exact hits are one quota, and a
// symbol's copies are another.
#pragma once

#include "solvers/pin/solve/demands.h"

enum { MAX_QUOTAS = PIN_MAX_CLUES + PIN_MAX_SYMBOLS };

typedef struct {
  uint16_t id; // position * symbols + symbol
  uint8_t position, symbol;
} Cell;

// A cell counts towards a quota.
typedef struct {
  uint16_t cell, quota;
} Link;

typedef struct {
  int min, max; // still needed
  double weight;
} Quota;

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
  Node whole;     // every cell and link
  Node *nodes;    // [depth]
  uint8_t *live;  // [cell]: scratch
  double *stake;  // [cell]: scratch
  double *chance; // [cell]: left by node_bound()
} Board;

// `copy_quotas` adds a quota for every symbol, after those of the clues.
Status board_init(Board *board, Budget *budget, const Demands *demands, bool copy_quotas);

// Copies all but the lists.
void node_copy(const Board *board, Node *to, const Node *from);

typedef enum { NODE_FAILS, NODE_OPEN, NODE_ANY_WILL_DO } NodeState;

// Draws the plain conclusions, and rebuilds the node's lists from those of `source`, which may be
// the node itself. After NODE_ANY_WILL_DO, every code within the domains meets every quota.
NodeState node_settle(Board *board, Node *node, const Node *source);

// Bounds the number of solutions (see bound.c). False if there are none. Otherwise it sets the
// board's `chance`, and removes from the domains what no solution can hold.
bool node_bound(Board *board, Node *node, size_t *work);
