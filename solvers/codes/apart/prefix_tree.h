// Finds whether a code starts with any of a list, or any of them with it. The tree branches only as
// far as it takes to tell the codes apart, so it has few more nodes than there are codes.
#pragma once

#include "solvers/base/interner.h"
#include "solvers/codes/code_list.h"

typedef struct {
  const CodeList *codes;
  Interner edges;  // a parent and a symbol, numbered as their child
  uint32_t *below; // by node: the position of the one code that matters there, unless it branches
  size_t capacity;
} PrefixTree;

Status prefix_tree_init(PrefixTree *tree, const CodeList *codes);

// Adds the code at this position in the list.
Status prefix_tree_add(PrefixTree *tree, uint32_t position);

bool prefix_tree_clashes(const PrefixTree *tree, Text code);
