#include <string.h>

#include "solvers/pin/solve/search/node.h"

static void list_quotas_by_cell(Board *board) {
  const Demands *demands = board->demands;
  int cells = demands->length * demands->symbols;
  for (int quota = 0; quota < board->quota_count; quota++)
    for (int position = 0; position < demands->length; position++)
      board->first_quota[position * demands->symbols + board->members[quota].at[position]]++;
  for (int cell = 1; cell <= cells; cell++)
    board->first_quota[cell] += board->first_quota[cell - 1];
  for (int quota = 0; quota < board->quota_count; quota++)
    for (int position = 0; position < demands->length; position++) {
      int cell = position * demands->symbols + board->members[quota].at[position];
      board->cell_quotas[--board->first_quota[cell]] = (uint8_t)quota;
    }
}

// Neighbours in each list differ in cell, position and quota, so that the sums over them in
// bound.c do not wait for one another.
static void list_cells_and_links(Board *board) {
  const Demands *demands = board->demands;
  Node *whole = &board->whole;
  int most_quotas = 0;
  for (int symbol = 0; symbol < demands->symbols; symbol++)
    for (int position = 0; position < demands->length; position++) {
      int cell = position * demands->symbols + symbol;
      int quotas = board->first_quota[cell + 1] - board->first_quota[cell];
      bool allowed = demands->allowed[position] & bit(symbol);
      bool stood_for = !quotas && board->blanks[position];
      board->blanks[position] |= allowed && !quotas ? bit(symbol) : 0;
      if (!allowed || stood_for)
        continue;
      whole->domain[position] |= bit(symbol);
      whole->cells[whole->cell_count++] =
          (Cell){(uint16_t)cell, (uint8_t)position, (uint8_t)symbol};
      most_quotas = MAX(most_quotas, quotas);
    }
  for (int round = 0; round < most_quotas; round++)
    for (const Cell *cell = whole->cells; cell < whole->cells + whole->cell_count; cell++) {
      int quotas = board->first_quota[cell->id + 1] - board->first_quota[cell->id];
      if (round < quotas)
        whole->links[whole->link_count++] = (Link){
            cell->id,
            board->cell_quotas[board->first_quota[cell->id] + (round + cell->position) % quotas]};
    }
}

Status board_init(Board *board, Budget *budget, const Demands *demands, bool copy_quotas) {
  size_t length = (size_t)demands->length;
  size_t quotas = (size_t)demands->clue_count + (copy_quotas ? (size_t)demands->symbols : 0);
  size_t cells = length * (size_t)demands->symbols;
  size_t links = length * quotas;
  size_t nodes = length + 2; // the whole, the root, and one for each position
  *board = (Board){.demands = demands, .quota_count = (int)quotas};
  board->members = budget_alloc_raw(budget, quotas, sizeof(Code));
  board->first_quota = budget_alloc(budget, cells + 1, sizeof(int));
  board->cell_quotas = budget_alloc_raw(budget, links, 1);
  board->live = budget_alloc_raw(budget, cells, 1);
  board->chance = budget_alloc_raw(budget, cells, sizeof(double));
  board->stake = budget_alloc_raw(budget, cells, sizeof(double));
  board->nodes = budget_alloc_raw(budget, nodes - 1, sizeof(Node));
  Quota *quota_space = budget_alloc_raw(budget, nodes * quotas, sizeof(Quota));
  Cell *cell_space = budget_alloc_raw(budget, nodes * cells, sizeof(Cell));
  Link *link_space = budget_alloc_raw(budget, nodes * links, sizeof(Link));
  TRY(budget->status);
  for (size_t i = 0; i < nodes; i++) {
    Node *node = i ? &board->nodes[i - 1] : &board->whole;
    node->quotas = quota_space + i * quotas;
    node->cells = cell_space + i * cells;
    node->links = link_space + i * links;
  }

  for (int quota = 0; quota < board->quota_count; quota++) {
    int symbol = quota - demands->clue_count;
    Span span = symbol < 0 ? demands->clues[quota].exact : demands->copies[symbol];
    board->whole.quotas[quota] = (Quota){span.min, span.max, 1};
    if (symbol < 0)
      board->members[quota] = *demands->clues[quota].guess;
    else
      memset(&board->members[quota], symbol, sizeof(Code));
  }
  board->whole.free = low_bits(demands->length);
  list_quotas_by_cell(board);
  list_cells_and_links(board);
  return STATUS_OK;
}
