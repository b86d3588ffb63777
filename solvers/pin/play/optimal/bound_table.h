// What is known of the sets of secrets that a search has met. It forgets the cheapest when full.
// Threads may share it without locks, since an entry that is half written matches no key.
#pragma once

#include <stdatomic.h>

#include "solvers/base/budget.h"

// Guesses, in total over a set of secrets.
typedef int64_t Cost;

// Above the cost of any strategy whose every guess rules out a secret.
#define NO_STRATEGY ((Cost)1 << 31)

typedef struct {
  Cost lower;
  bool exact;
} CostBound;

// A set's fingerprint: the sum of a random key for each secret. The table compares 95 bits of it.
typedef struct {
  uint64_t first, second;
} SetKey;

typedef struct {
  _Atomic uint64_t check, data;
} BoundEntry;

enum { BUCKET_ENTRIES = 4 };

typedef struct {
  void *memory;
  BoundEntry *entries;
  size_t buckets; // a power of two
  bool at_limit;  // no more memory is to be had
} BoundTable;

Status bound_table_init(BoundTable *table, Budget *budget);

bool bound_table_wants_to_grow(const BoundTable *table);

// Grows as far as the budget can spare. No other thread may be using the table.
Status bound_table_grow(BoundTable *table, Budget *budget);

static inline BoundEntry *bound_table_bucket(const BoundTable *table, SetKey key) {
  return table->entries + (key.first & (table->buckets - 1)) * BUCKET_ENTRIES;
}

bool bound_table_find(const BoundTable *table, SetKey key, CostBound *bound);
void bound_table_store(BoundTable *table, SetKey key, CostBound bound);
