#include "solvers/pin/solve/search/node.h"

#include <assert.h>
#include <string.h>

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

// Written without branches, which could not be predicted.
static void filter_lists(Board *board, Node *node, const Node *source, uint8_t *open) {
  uint8_t *live = board->live;
  int kept = 0;
  for (int i = 0, count = source->cell_count; i < count; i++) {
    Cell cell = source->cells[i];
    uint8_t alive =
        (uint8_t)(node->domain[cell.position] >> cell.symbol & node->free >> cell.position & 1);
    live[cell.id] = alive;
    node->cells[kept] = cell;
    kept += alive;
  }
  node->cell_count = kept;
  kept = 0;
  Link *to = node->links;
  for (const Link *from = source->links, *end = from + source->link_count; from < end; from++) {
    Link link = *from;
    uint8_t alive = live[link.cell];
    open[link.quota] += alive;
    to[kept] = link;
    kept += alive;
  }
  node->link_count = kept;
}

NodeState node_settle(Board *board, Node *node, const Node *source) {
  for (int quota = 0; source == &board->whole && quota < board->quota_count; quota++)
    if (node->quotas[quota].max == 0)
      close_quota(board, node, quota);
  if (!fix_singles(board, node))
    return NODE_FAILS;
  uint8_t open[MAX_QUOTAS] = {0};
  filter_lists(board, node, source, open);
  bool fails = false;
  bool binding = false;
  for (int i = 0; i < board->quota_count; i++) {
    fails |= open[i] < node->quotas[i].min;
    binding |= (node->quotas[i].min > 0) | (open[i] > node->quotas[i].max);
  }
  return fails ? NODE_FAILS : binding ? NODE_OPEN : NODE_ANY_WILL_DO;
}
