// A rule's words as a tree of their prefixes. Node 0 is the root, and nodes are numbered by depth.
#pragma once

#include "solvers/rules/automaton.h"

typedef struct {
  uint64_t children[2]; // a SymbolSet, split so that a node needs no padding
  uint64_t lengths;     // trie_length_bit() of each word that has this prefix
  uint32_t first_child;
  uint32_t fallback : 31; // after trie_link(): the longest proper suffix that is a node too
  uint32_t is_word : 1;   // after trie_link(): or ends in one
} TrieNode;

typedef struct {
  TrieNode *nodes;
  size_t count;
  size_t depth;
  SymbolSet symbols; // all that it uses
} Trie;

// Leaves out words that no code can hold: those too long, or outside the alphabet. If the rule
// ignores case, the trie has its words in lower case.
Status trie_build(const Leaf *leaf, Trie *trie);

static inline char trie_symbol(const Rule *rule, char symbol) {
  return rule->ignore_case && symbol >= 'A' && symbol <= 'Z' ? (char)(symbol + 'a' - 'A') : symbol;
}

// Adds Aho and Corasick's links, for finding words anywhere in a code.
Status trie_link(Budget *budget, Trie *trie);

static inline uint64_t trie_length_bit(size_t length) {
  return bit((int)(length % 64));
}

static inline SymbolSet trie_children(const TrieNode *node) {
  return (SymbolSet)node->children[1] << 64 | node->children[0];
}

// 0 if there is none.
static inline uint32_t trie_child(const TrieNode *node, char symbol) {
  uint64_t half = node->children[symbol / 64];
  if (!(half & bit(symbol % 64)))
    return 0;
  int before = count_bits(half & (bit(symbol % 64) - 1));
  return node->first_child +
         (uint32_t)(before + (symbol >= 64 ? count_bits(node->children[0]) : 0));
}

// The longest suffix, of the node's text and then `symbol`, that is a node. Needs trie_link().
static inline uint32_t trie_follow(const Trie *trie, uint32_t node, char symbol) {
  for (;; node = trie->nodes[node].fallback) {
    uint32_t child = trie_child(&trie->nodes[node], symbol);
    if (child || !node)
      return child;
  }
}
