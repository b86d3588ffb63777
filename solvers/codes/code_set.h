// A set of codes that remembers the order in which they were added.
#pragma once

#include "solvers/codes/code_list.h"

typedef struct {
  CodeList list;
  uint32_t *slots; // within `slot_mask` a position in the list, plus one; above it, hash bits
  size_t slot_mask;
} CodeSet;

// It must never hold more than `most` codes.
Status code_set_init(CodeSet *set, Budget *budget, size_t most);

// How far ahead of its turn a code should be prefetched.
enum { CODES_AHEAD = 16 };

// A hint that `code` will soon be added: in a large set, its slot is far from the cache.
void code_set_prefetch(const CodeSet *set, Text code);

// The code's position in the list plus one, or 0.
uint32_t code_set_find(const CodeSet *set, Text code);

static inline bool code_set_has(const CodeSet *set, Text code) {
  return code_set_find(set, code) != 0;
}

Status code_set_add(CodeSet *set, Text code);

// For the last `count` codes, which were appended straight to the set's list: takes back those that
// are repeats. There may be up to CODES_AHEAD, whose cache misses then overlap.
void code_set_admit(CodeSet *set, size_t count);
