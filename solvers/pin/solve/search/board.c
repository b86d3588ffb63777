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

static void link_cell(Board *board, int cell) {
  Node *whole = &board->whole;
  int end = board->first_quota[cell + 1];
  for (int next = board->first_quota[cell]; next < end; whole->link_count++) {
    Link *link = &whole->links[whole->link_count];
    *link = (Link){.cell = (uint16_t)cell};
    for (int i = 0; i < LINK_QUOTAS; i++) {
      int idle = MAX_QUOTAS + (whole->link_count * LINK_QUOTAS + i) % IDLE_QUOTAS;
      link->quotas[i] = next < end ? board->cell_quotas[next++] : (uint8_t)idle;
    }
  }
}

// Neighbours differ in position, and links in their idle quotas, so that sums over the lists do not
// wait for one another.
static void list_cells_and_links(Board *board) {
  const Demands *demands = board->demands;
  Node *whole = &board->whole;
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
          (Cell){(uint16_t)cell, .position = (uint8_t)position, .symbol = (uint8_t)symbol};
      link_cell(board, cell);
    }
}

Status board_init(Board *board, Budget *budget, const Demands *demands, bool copy_quotas) {
  size_t length = (size_t)demands->length;
  size_t quotas = (size_t)demands->clue_count + (copy_quotas ? (size_t)demands->symbols : 0);
  size_t cells = length * (size_t)demands->symbols;
  size_t links = MIN(length * quotas, length * quotas / LINK_QUOTAS + cells);
  size_t vectors = (length + LANES - 1) / LANES * (size_t)demands->symbols;
  size_t nodes = length + 2; // the whole, the root, and one for each position
  *board = (Board){.demands = demands, .quota_count = (int)quotas};
  board->members = budget_alloc_raw(budget, quotas, sizeof(Code));
  board->first_quota = budget_alloc(budget, cells + 1, sizeof(int));
  board->cell_quotas = budget_alloc_raw(budget, length * quotas, 1);
  board->slots = budget_alloc_raw(budget, cells, sizeof *board->slots);
  board->grid.values = budget_alloc_raw(budget, vectors, sizeof(Ints));
  board->grid.floor = budget_alloc_raw(budget, vectors, sizeof(Ints));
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
    Interval span = symbol < 0 ? demands->clues[quota].exact : demands->copies[symbol];
    board->whole.quotas[quota] = (Quota){span.min, span.max, 0};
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
