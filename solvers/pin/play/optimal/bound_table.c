// An entry's `data` is 31 bits of the key's second word, a bit for `exact`, and 32 for the cost.
// Its `check` is the key's first word, exclusive-or that.
#include "solvers/pin/play/optimal/bound_table.h"

enum { FIRST_BUCKETS = 256, GROWTH = 4, SAMPLE_ENTRIES = 256, EXACT_BIT = 32, KEY_SHIFT = 33 };

#define BUCKET_BYTES (BUCKET_ENTRIES * sizeof(BoundEntry))

static uint64_t load(const _Atomic uint64_t *word) {
  return atomic_load_explicit(word, memory_order_relaxed);
}

static CostBound bound_of(uint64_t data) {
  return (CostBound){(uint32_t)data, data >> EXACT_BIT & 1};
}

static bool matches(const BoundEntry *entry, uint64_t data, SetKey key) {
  return (load(&entry->check) ^ data) == key.first && !((data ^ key.second) >> KEY_SHIFT);
}

static BoundTable table_in(char *memory, size_t buckets) {
  return (BoundTable){memory, (void *)(memory + -(uintptr_t)memory % BUCKET_BYTES), buckets, false};
}

Status bound_table_init(BoundTable *table, Budget *budget) {
  char *memory = budget_alloc(budget, FIRST_BUCKETS + 1, BUCKET_BYTES);
  if (memory)
    *table = table_in(memory, FIRST_BUCKETS);
  return budget->status;
}

bool bound_table_wants_to_grow(const BoundTable *table) {
  size_t used = 0;
  for (size_t i = 0; i < SAMPLE_ENTRIES && !table->at_limit; i++)
    used += load(&table->entries[i].data) != 0;
  return used > SAMPLE_ENTRIES / 2;
}

Status bound_table_grow(BoundTable *table, Budget *budget) {
  size_t buckets = table->buckets * GROWTH;
  while (buckets * BUCKET_BYTES > budget_memory_left(budget) / 4 * 3) // the rest is for the tree
    buckets /= 2;
  char *memory =
      buckets > table->buckets ? budget_alloc_spare(budget, (buckets + 1) * BUCKET_BYTES) : NULL;
  table->at_limit = !memory;
  if (!memory)
    return budget->status;
  BoundTable larger = table_in(memory, buckets);
  for (size_t i = 0; i < table->buckets * BUCKET_ENTRIES; i++) {
    TRY(budget_spend(budget, 20));
    uint64_t data = load(&table->entries[i].data);
    if (data)
      bound_table_store(&larger, (SetKey){load(&table->entries[i].check) ^ data, data},
                        bound_of(data));
  }
  budget_free(budget, table->memory);
  *table = larger;
  return STATUS_OK;
}

bool bound_table_find(const BoundTable *table, SetKey key, CostBound *bound) {
  const BoundEntry *bucket = bound_table_bucket(table, key);
  for (int i = 0; i < BUCKET_ENTRIES; i++) {
    uint64_t data = load(&bucket[i].data);
    if (matches(&bucket[i], data, key)) {
      *bound = bound_of(data);
      return true;
    }
  }
  return false;
}

void bound_table_store(BoundTable *table, SetKey key, CostBound bound) {
  assert(bound.lower > 0 && bound.lower <= NO_STRATEGY);
  BoundEntry *bucket = bound_table_bucket(table, key);
  BoundEntry *chosen = bucket;
  Cost cheapest = INT64_MAX;
  for (int i = 0; i < BUCKET_ENTRIES; i++) {
    uint64_t data = load(&bucket[i].data);
    CostBound held = bound_of(data);
    if (matches(&bucket[i], data, key)) {
      if (held.exact || held.lower > bound.lower)
        return;
      chosen = &bucket[i];
      break;
    }
    if (held.lower < cheapest) {
      cheapest = held.lower;
      chosen = &bucket[i];
    }
  }
  uint64_t data = key.second >> KEY_SHIFT << KEY_SHIFT | (uint64_t)bound.exact << EXACT_BIT |
                  (uint64_t)bound.lower;
  atomic_store_explicit(&chosen->data, data, memory_order_relaxed);
  atomic_store_explicit(&chosen->check, key.first ^ data, memory_order_relaxed);
}
