// A whole strategy, and its totals.
#pragma once

#include "solvers/pin/play/secrets.h"

// A guess in the tree. Its branches are the moves after it that are one turn later.
typedef struct {
  Outcome after; // of the guess before
  int turn;      // from 0
  Code guess;
} StrategyNode;

typedef struct {
  Code first_guess;
  uint64_t secrets, total_guesses;
  uint64_t *wins; // by turn
  size_t turns, turn_capacity;
  bool with_moves;
  StrategyNode *moves; // in preorder
  size_t move_count, move_capacity;
} StrategyTree;

Status tree_add_move(Budget *budget, StrategyTree *tree, const StrategyNode *move);

// A move that was added at `turn` is one of the secrets.
void tree_add_win(StrategyTree *tree, int turn);

void tree_free(Budget *budget, StrategyTree *tree);
