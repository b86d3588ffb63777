#include "solvers/codes/apart/prefix_tree.h"

#include <string.h>

#define BRANCHES UINT32_MAX
#define NO_PARENT UINT32_MAX

enum { ROOT = 0, WORK_PER_NODE = 20 };

static uint64_t edge_key(uint32_t parent, char symbol) {
  return (uint64_t)parent << 8 | (unsigned char)symbol;
}

Status prefix_tree_init(PrefixTree *tree, const CodeList *codes) {
  *tree = (PrefixTree){.codes = codes};
  return interner_init(&tree->edges, codes->budget, 1);
}

// Moves `node` to its child. A new child holds the code at `position`.
static Status descend(PrefixTree *tree, uint32_t *node, char symbol, uint32_t position) {
  Budget *budget = tree->codes->budget;
  size_t known = tree->edges.count;
  TRY(interner_add(&tree->edges, &(uint64_t){edge_key(*node, symbol)}, node));
  if (*node == known) {
    TRY(budget_grow(budget, &tree->below, &tree->capacity, known + 1, sizeof *tree->below));
    tree->below[*node] = position;
  }
  return budget_spend(budget, WORK_PER_NODE);
}

// Whatever clashes with a code clashes with its prefixes too, so a prefix stands for them all.
Status prefix_tree_add(PrefixTree *tree, uint32_t position) {
  Text code = code_list_at(tree->codes, position);
  uint32_t node = NO_PARENT;
  TRY(descend(tree, &node, 0, position));
  for (size_t depth = 0; depth < code.size && tree->below[node] != position; depth++) {
    uint32_t resident = tree->below[node];
    if (resident != BRANCHES) {
      Text other = code_list_at(tree->codes, resident);
      if (other.size == depth)
        return STATUS_OK;
      tree->below[node] = BRANCHES;
      TRY(descend(tree, &(uint32_t){node}, other.data[depth], resident));
    }
    TRY(descend(tree, &node, code.data[depth], position));
  }
  tree->below[node] = position;
  return STATUS_OK;
}

bool prefix_tree_clashes(const PrefixTree *tree, Text code) {
  uint32_t node = tree->edges.count ? ROOT : INTERNER_ABSENT;
  for (size_t depth = 0; node != INTERNER_ABSENT; depth++) {
    if (tree->below[node] != BRANCHES) {
      Text other = code_list_at(tree->codes, tree->below[node]);
      return memcmp(other.data, code.data, MIN(other.size, code.size)) == 0;
    }
    if (depth == code.size)
      return true;
    node = interner_find(&tree->edges, &(uint64_t){edge_key(node, code.data[depth])});
  }
  return false;
}
