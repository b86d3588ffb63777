// Numbers distinct fixed-size keys 0, 1, 2, ... in the order that they are first seen.
#pragma once

#include "solvers/base/budget.h"

#define INTERNER_ABSENT UINT32_MAX

typedef struct {
  Budget *budget;
  size_t key_words;
  uint64_t *keys;
  size_t count, capacity;
  uint32_t *slots; // id + 1, or 0
  size_t slot_mask;
} Interner;

Status interner_init(Interner *interner, Budget *budget, size_t key_words);
void interner_free(Interner *interner);

// Finds or adds `key`, which must not point into the interner. A new key gets the old `count`.
Status interner_add(Interner *interner, const uint64_t *key, uint32_t *id);
uint32_t interner_find(const Interner *interner, const uint64_t *key);

// Valid until the next interner_add().
static inline const uint64_t *interner_key(const Interner *interner, uint32_t id) {
  assert(id < interner->count);
  return interner->keys + id * interner->key_words;
}
