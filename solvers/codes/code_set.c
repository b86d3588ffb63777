#include "solvers/codes/code_set.h"

#include "solvers/base/hash.h"
#include "solvers/base/text.h"

enum { WORK_PER_PROBE = 10, FITS_IN_CACHE = 4096 };

Status code_set_init(CodeSet *set, Budget *budget, size_t most) {
  size_t room = most < FITS_IN_CACHE ? 8 * most : 2 * most; // a sparse table seldom probes twice
  *set = (CodeSet){.list.budget = budget, .slot_mask = low_bits(bit_width(room + 1))};
  set->slots = budget_alloc_raw(budget, set->slot_mask + 1, sizeof *set->slots);
  if (set->slots) // pages that come zeroed would fault twice, once to be read and once to be
                  // written
    memset(set->slots, 0, (set->slot_mask + 1) * sizeof *set->slots);
  return budget_grow(budget, &set->list.ends, &set->list.end_capacity, most + 1,
                     sizeof *set->list.ends);
}

// Kept in a slot, so that passing over other codes seldom has to read them.
static uint32_t tag_of(const CodeSet *set, uint64_t hash) {
  return (uint32_t)(hash >> 32 & ~set->slot_mask);
}

static inline uint32_t *find_slot(const CodeSet *set, Text code, uint64_t hash) {
  for (size_t at = hash;; at++) {
    uint32_t *slot = &set->slots[at & set->slot_mask];
    set->list.budget->credit -= WORK_PER_PROBE + (int64_t)code.size; // the next spend settles it
    uint32_t position = *slot ^ tag_of(set, hash);
    if (!*slot ||
        (position <= set->slot_mask && text_equals(code_list_at(&set->list, position - 1), code)))
      return slot;
  }
}

void code_set_prefetch(const CodeSet *set, Text code) {
  __builtin_prefetch(&set->slots[hash_text(code) & set->slot_mask]);
}

uint32_t code_set_find(const CodeSet *set, Text code) {
  return *find_slot(set, code, hash_text(code)) & (uint32_t)set->slot_mask;
}

void code_set_admit_last(CodeSet *set) {
  assert(set->list.count <= set->slot_mask); // a position leaves the tag alone
  Text code = code_list_at(&set->list, set->list.count - 1);
  uint64_t hash = hash_text(code);
  uint32_t *slot = find_slot(set, code, hash);
  if (*slot)
    set->list.count--;
  else
    *slot = tag_of(set, hash) | (uint32_t)set->list.count;
}

Status code_set_add(CodeSet *set, Text code) {
  TRY(code_list_add(&set->list, code));
  code_set_admit_last(set);
  return budget_spend(set->list.budget, WORK_PER_PROBE);
}
