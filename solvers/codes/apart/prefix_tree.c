#include "solvers/codes/apart/prefix_tree.h"

#define BRANCHES UINT32_MAX

enum { WORK_PER_NODE = 20 };

static uint64_t edge_key(size_t parent, char symbol) {
  return parent << 8 | (unsigned char)symbol;
}

Status prefix_tree_init(PrefixTree *tree, const CodeList *codes, size_t most, size_t shortest) {
  *tree = (PrefixTree){codes, shortest, .most_heads = most};
  TRY(code_set_init(&tree->heads, codes->budget, most));
  TRY(budget_grow(codes->budget, &tree->nodes, &tree->capacity, most, sizeof *tree->nodes));
  return interner_init(&tree->edges, codes->budget, 1);
}

// Moves `node` to its child. A new child holds the code at `position`.
static Status descend(PrefixTree *tree, size_t *node, char symbol, uint32_t position) {
  Budget *budget = tree->codes->budget;
  size_t known = tree->edges.count;
  uint32_t edge = 0;
  TRY(interner_add(&tree->edges, &(uint64_t){edge_key(*node, symbol)}, &edge));
  *node = tree->most_heads + edge;
  if (edge == known) {
    TRY(budget_grow(budget, &tree->nodes, &tree->capacity, *node + 1, sizeof *tree->nodes));
    tree->nodes[*node] = position;
  }
  return budget_spend(budget, WORK_PER_NODE);
}

// Whatever clashes with a code clashes with its prefixes too, so a prefix stands for them all.
Status prefix_tree_add(PrefixTree *tree, uint32_t position) {
  Text code = code_list_at(tree->codes, position);
  size_t node = code_set_find(&tree->heads, prefix_tree_head(tree, code));
  if (!node--) {
    tree->nodes[tree->heads.list.count] = position;
    return code_set_add(&tree->heads, prefix_tree_head(tree, code));
  }
  for (size_t depth = tree->head_length; depth < code.size && tree->nodes[node] != position;
       depth++) {
    uint32_t resident = tree->nodes[node];
    if (resident != BRANCHES) {
      Text other = code_list_at(tree->codes, resident);
      if (other.size == depth)
        return STATUS_OK;
      tree->nodes[node] = BRANCHES;
      TRY(descend(tree, &(size_t){node}, other.data[depth], resident));
    }
    TRY(descend(tree, &node, code.data[depth], position));
  }
  tree->nodes[node] = position;
  return STATUS_OK;
}

bool prefix_tree_clashes(const PrefixTree *tree, Text code) {
  size_t node = code_set_find(&tree->heads, prefix_tree_head(tree, code));
  if (!node--)
    return false;
  for (size_t depth = tree->head_length; depth < code.size; depth++) {
    if (tree->nodes[node] != BRANCHES) {
      Text other = code_list_at(tree->codes, tree->nodes[node]);
      return memcmp(other.data, code.data, MIN(other.size, code.size)) == 0;
    }
    uint32_t edge = interner_find(&tree->edges, &(uint64_t){edge_key(node, code.data[depth])});
    if (edge == INTERNER_ABSENT)
      return false;
    node = tree->most_heads + edge;
  }
  return true;
}
