// Finds whether a code starts with any of a list, or any of them with it. There is a tree for each
// head, which is as long as the shortest code. It branches only as far as it takes to tell its
// codes apart, so there are few more nodes than codes.
#pragma once

#include "solvers/base/interner.h"
#include "solvers/codes/code_set.h"

// A node holds the position of the one code that matters there, unless it branches.
typedef struct {
  const CodeList *codes;
  size_t head_length;
  CodeSet heads;
  Interner edges;  // a parent and a symbol
  uint32_t *nodes; // room for the root of each head, and then the child at each edge
  size_t most_heads, capacity;
} PrefixTree;

// For up to `most` codes. No code, added or tested, may be shorter than `shortest`.
Status prefix_tree_init(PrefixTree *tree, const CodeList *codes, size_t most, size_t shortest);

static inline Text prefix_tree_head(const PrefixTree *tree, Text code) {
  assert(code.size >= tree->head_length);
  return (Text){code.data, tree->head_length};
}

static inline void prefix_tree_prefetch(const PrefixTree *tree, Text code) {
  code_set_prefetch(&tree->heads, prefix_tree_head(tree, code));
}

// Adds the code at this position in the list.
Status prefix_tree_add(PrefixTree *tree, uint32_t position);

bool prefix_tree_clashes(const PrefixTree *tree, Text code);
