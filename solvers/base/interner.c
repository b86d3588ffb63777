#include "solvers/base/interner.h"

#include "solvers/base/hash.h"

// A table that fits in the processor's cache is kept sparse, since a collision costs a
// mispredicted branch. A larger one fills to a half.
enum { FIRST_SLOTS = 128, SPARSE_SLOTS = 1 << 13, SPARSE_GROWTH = 8, PROBE_WORK = 8 };

Status interner_init(Interner *interner, Budget *budget, size_t key_words) {
  *interner = (Interner){.budget = budget, .key_words = key_words, .slot_mask = FIRST_SLOTS - 1};
  interner->slots = budget_alloc(budget, FIRST_SLOTS, sizeof *interner->slots);
  return budget_grow(budget, &interner->keys, &interner->capacity, FIRST_SLOTS / 4,
                     key_words * sizeof *interner->keys);
}

void interner_free(Interner *interner) {
  budget_free(interner->budget, interner->keys);
  budget_free(interner->budget, interner->slots);
}

static inline uint64_t hash_key(const uint64_t *key, size_t words) {
  uint64_t hash = 0;
#pragma GCC unroll 4
  for (size_t i = 0; i < words; i++)
    hash = hash_add(hash, key[i]);
  return hash;
}

static inline uint32_t *probe(const Interner *interner, const uint64_t *key, size_t words) {
  assert(interner->count <= interner->slot_mask); // an empty slot ends the search
  for (size_t at = (size_t)hash_key(key, words);; at++) {
    uint32_t *slot = &interner->slots[at & interner->slot_mask];
    interner->budget->credit -= PROBE_WORK + (int64_t)words; // the next budget_spend() settles it
    if (!*slot)
      return slot;
    assert(*slot <= interner->count);
    const uint64_t *held = interner->keys + (*slot - 1) * words;
    uint64_t difference = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < words; i++)
      difference |= held[i] ^ key[i];
    if (!difference)
      return slot;
  }
}

// The slot that holds `key`, or the empty one where it belongs. Short keys get unrolled loops.
__attribute__((always_inline)) static inline uint32_t *find_slot(const Interner *interner,
                                                                 const uint64_t *key) {
  switch (interner->key_words) {
  case 2:
    return probe(interner, key, 2);
  case 3:
    return probe(interner, key, 3);
  case 4:
    return probe(interner, key, 4);
  default:
    return probe(interner, key, interner->key_words);
  }
}

static Status grow_if_crowded(Interner *interner) {
  bool sparse = interner->slot_mask + 1 < SPARSE_SLOTS;
  if (interner->count * (sparse ? 4 : 2) <= interner->slot_mask)
    return STATUS_OK;
  size_t size = (sparse ? SPARSE_GROWTH : 2) * (interner->slot_mask + 1);
  if (size > UINT32_MAX)
    return budget_end(interner->budget, STATUS_OUT_OF_MEMORY);
  uint32_t *slots = budget_resize(interner->budget, interner->slots, size, sizeof *slots);
  TRY(interner->budget->status);
  memset(slots, 0, size * sizeof *slots);
  interner->slots = slots;
  interner->slot_mask = size - 1;
  for (uint32_t id = 0; id < interner->count; id++) {
    size_t first = (size_t)hash_key(interner_key(interner, id), interner->key_words);
    size_t at = first;
    while (slots[at & (size - 1)])
      at++;
    slots[at & (size - 1)] = id + 1;
    TRY(budget_spend(interner->budget, (at - first + 1) * PROBE_WORK + interner->key_words));
  }
  return STATUS_OK;
}

uint32_t interner_find(const Interner *interner, const uint64_t *key) {
  return *find_slot(interner, key) - 1;
}

// Out of line, so that finding a known key saves no registers.
__attribute__((noinline)) static Status add_new(Interner *interner, const uint64_t *key,
                                                uint32_t *slot, uint32_t *id) {
  size_t key_size = interner->key_words * sizeof *key;
  if (interner->count == interner->capacity)
    TRY(budget_grow(interner->budget, &interner->keys, &interner->capacity, interner->count + 1,
                    key_size));
  memcpy(interner->keys + interner->count * interner->key_words, key, key_size);
  *id = (uint32_t)interner->count++;
  *slot = *id + 1;
  return grow_if_crowded(interner);
}

Status interner_add(Interner *interner, const uint64_t *key, uint32_t *id) {
  uint32_t *slot = find_slot(interner, key);
  if (!*slot)
    return add_new(interner, key, slot, id);
  *id = *slot - 1;
  return STATUS_OK;
}
