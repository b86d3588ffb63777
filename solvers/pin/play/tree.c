#include "solvers/pin/play/tree.h"

Status tree_add_move(Budget *budget, StrategyTree *tree, const StrategyNode *move) {
  if (!move->turn)
    tree->first_guess = move->guess;
  if ((size_t)move->turn == tree->turns) {
    TRY(budget_grow(budget, &tree->wins, &tree->turn_capacity, tree->turns + 1,
                    sizeof *tree->wins));
    tree->wins[tree->turns++] = 0;
  }
  if (!tree->with_moves)
    return STATUS_OK;
  TRY(budget_grow(budget, &tree->moves, &tree->move_capacity, tree->move_count + 1, sizeof *move));
  tree->moves[tree->move_count++] = *move;
  return STATUS_OK;
}

void tree_add_win(StrategyTree *tree, int turn) {
  tree->wins[turn]++;
  tree->total_guesses += (uint64_t)turn + 1;
}

void tree_free(Budget *budget, StrategyTree *tree) {
  budget_free(budget, tree->wins);
  budget_free(budget, tree->moves);
  *tree = (StrategyTree){0};
}
