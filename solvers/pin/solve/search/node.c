#include "solvers/pin/solve/search/node.h"

void node_copy(const Board *board, Node *to, const Node *from) {
  to->free = from->free;
  memcpy(to->domain, from->domain, (size_t)board->demands->length * sizeof *to->domain);
  memcpy(to->quotas, from->quotas, (size_t)board->quota_count * sizeof *to->quotas);
}

static void close_quota(const Board *board, Node *node, int quota) {
  for (uint64_t rest = node->free; rest; rest &= rest - 1)
    node->domain[lowest_bit(rest)] &= ~bit(board->members[quota].at[lowest_bit(rest)]);
}

// Fixes each position that has one symbol left. A full quota's cells are gone by then, so no quota
// is ever passed.
static bool fix_singles(const Board *board, Node *node) {
  for (uint64_t rest = node->free; rest;) {
    int position = lowest_bit(rest);
    uint64_t domain = node->domain[position];
    rest &= rest - 1;
    if (domain & (domain - 1))
      continue;
    if (!domain)
      return false;
    node->free &= ~bit(position);
    int cell = position * board->demands->symbols + lowest_bit(domain);
    for (int i = board->first_quota[cell]; i < board->first_quota[cell + 1]; i++) {
      Quota *quota = &node->quotas[board->cell_quotas[i]];
      assert(quota->max > 0);
      quota->min--;
      if (--quota->max == 0) {
        close_quota(board, node, board->cell_quotas[i]);
        rest = node->free;
      }
    }
  }
  return true;
}

enum { NO_SLOT = UINT16_MAX };

// These two are written without branches, which could not be predicted.
static void filter_cells(Board *board, Node *node, const Node *source) {
  uint16_t next_slot[PIN_MAX_LENGTH] = {0};
  uint16_t columns = 0;
  for (uint64_t rest = node->free; rest; rest &= rest - 1)
    next_slot[lowest_bit(rest)] = columns++;
  int width = (columns + LANES - 1) / LANES;
  int kept = 0;
  for (int i = 0, count = source->cell_count; i < count; i++) {
    Cell cell = source->cells[i];
    int alive = node->domain[cell.position] >> cell.symbol & node->free >> cell.position & 1;
    cell.slot = next_slot[cell.position];
    next_slot[cell.position] = (uint16_t)(cell.slot + (-alive & width * LANES));
    board->slots[cell.id] = (uint16_t)(cell.slot | (alive - 1));
    node->cells[kept] = cell;
    kept += alive;
  }
  node->cell_count = kept;
  int end = 0;
  for (int position = 0; position < PIN_MAX_LENGTH; position++)
    end = MAX(end, next_slot[position]);
  board->grid.width = width;
  board->grid.rows = width ? end / (width * LANES) : 0;
}

static void filter_links(const Board *board, Node *node, const Node *source) {
  const uint16_t *slots = board->slots;
  Link *to = node->links;
  for (const Link *from = source->links, *end = from + source->link_count; from < end; from++) {
    uint16_t slot = slots[from->cell];
    *to = *from;
    to->slot = slot;
    to += slot != NO_SLOT;
  }
  node->link_count = (int)(to - node->links);
}

NodeState node_settle(Board *board, Node *node, const Node *source) {
  for (int quota = 0; source == &board->whole && quota < board->quota_count; quota++)
    if (node->quotas[quota].max == 0)
      close_quota(board, node, quota);
  if (!fix_singles(board, node))
    return NODE_FAILS;
  filter_cells(board, node, source);
  filter_links(board, node, source);
  uint8_t open[MAX_QUOTAS + IDLE_QUOTAS] = {0};
  for (const Link *link = node->links, *end = link + node->link_count; link < end; link++)
#pragma GCC unroll 4
    for (int i = 0; i < LINK_QUOTAS; i++)
      open[link->quotas[i]]++;
  bool fails = false;
  bool binding = false;
  for (int i = 0; i < board->quota_count; i++) {
    fails |= open[i] < node->quotas[i].min;
    binding |= (node->quotas[i].min > 0) | (open[i] > node->quotas[i].max);
  }
  return fails ? NODE_FAILS : binding ? NODE_OPEN : NODE_ANY_WILL_DO;
}
