// Built a level at a time by radix sort, which keeps each node's children side by side.
#include "solvers/rules/trie.h"

enum { WORK_PER_WORD = 12, ASCII = 128, MOST_NODES = INT32_MAX };

// The words that are still being sorted, grouped by the node that they have reached.
typedef struct {
  const Text *word;
  uint32_t node;
} Entry;

typedef struct {
  Budget *budget;
  const Rule *rule;
  Trie *trie;
  size_t capacity;
  Entry *deeper;
  size_t deeper_count;
} Builder;

static Status split_node(Builder *builder, const Entry *group, size_t size, size_t depth) {
  Trie *trie = builder->trie;
  TRY(budget_spend(builder->budget, size * WORK_PER_WORD));
  TrieNode node = {.first_child = (uint32_t)trie->count};
  size_t place[ASCII];
  FOR_EACH (const Entry, entry, group, size) {
    node.lengths |= trie_length_bit(entry->word->size);
    if (entry->word->size == depth) {
      node.is_word = true;
      continue;
    }
    int symbol = (unsigned char)trie_symbol(builder->rule, entry->word->data[depth]);
    place[symbol] = node.children[symbol / 64] & bit(symbol % 64) ? place[symbol] + 1 : 1;
    node.children[symbol / 64] |= bit(symbol % 64);
  }
  for (SymbolSet rest = trie_children(&node); rest; rest &= rest - 1) {
    size_t *own = &place[(int)symbols_lowest(rest)];
    size_t words = *own;
    *own = builder->deeper_count;
    builder->deeper_count += words;
    trie->count++;
  }
  if (trie->count > MOST_NODES)
    return budget_end(builder->budget, STATUS_OUT_OF_MEMORY);
  TRY(budget_grow(builder->budget, &trie->nodes, &builder->capacity, trie->count, sizeof node));
  FOR_EACH (const Entry, entry, group, size)
    if (entry->word->size > depth) {
      char symbol = trie_symbol(builder->rule, entry->word->data[depth]);
      builder->deeper[place[(int)symbol]++] = (Entry){entry->word, trie_child(&node, symbol)};
    }
  trie->nodes[group->node] = node;
  trie->symbols |= trie_children(&node);
  return STATUS_OK;
}

Status trie_build(const Leaf *leaf, Trie *trie) {
  Budget *budget = leaf->budget;
  const Rule *rule = leaf->rule;
  *trie = (Trie){.nodes = budget_alloc(budget, 1, sizeof(TrieNode)), .count = 1};
  Entry *level = budget_alloc_raw(budget, rule->word_count, sizeof *level);
  Builder builder = {
      budget, rule, trie, 1, budget_alloc_raw(budget, rule->word_count, sizeof *level), 0};
  TRY(budget->status);
  Alphabet any_case;
  if (rule->ignore_case)
    alphabet_init_set(&any_case, symbols_in_any_case(alphabet_symbols(leaf->alphabet)));
  const Alphabet *alphabet = rule->ignore_case ? &any_case : leaf->alphabet;
  size_t count = 0;
  for (size_t i = 0; i < rule->word_count; i++) {
    const Text *word = &rule->words[i];
    TRY(budget_spend(budget, WORK_PER_WORD + word->size));
    if (word->size <= (size_t)leaf->longest && alphabet_span(alphabet, *word) == word->size)
      level[count++] = (Entry){word, 0};
  }
  for (; count; trie->depth++) {
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
      while (end < count && level[end].node == level[begin].node)
        end++;
      TRY(split_node(&builder, level + begin, end - begin, trie->depth));
    }
    Entry *done = level;
    level = builder.deeper;
    count = builder.deeper_count;
    builder.deeper = done;
    builder.deeper_count = 0;
  }
  budget_free(budget, level);
  budget_free(budget, builder.deeper);
  TrieNode *fitted = budget_resize(budget, trie->nodes, trie->count, sizeof *fitted);
  trie->nodes = fitted ? fitted : trie->nodes;
  return budget->status;
}

Status trie_link(Budget *budget, Trie *trie) {
  for (uint32_t parent = 1; parent < trie->count; parent++) {
    const TrieNode *node = &trie->nodes[parent];
    TrieNode *child = &trie->nodes[node->first_child];
    for (SymbolSet rest = trie_children(node); rest; rest &= rest - 1, child++) {
      TRY(budget_spend(budget, WORK_PER_WORD + trie->depth));
      uint32_t fallback = trie_follow(trie, node->fallback, symbols_lowest(rest));
      child->fallback = fallback & MOST_NODES;
      child->is_word |= trie->nodes[fallback].is_word;
    }
  }
  return STATUS_OK;
}
