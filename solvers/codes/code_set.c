#include "solvers/codes/code_set.h"

#include "solvers/base/hash.h"
#include "solvers/base/text.h"

enum { WORK_PER_PROBE = 10, FITS_IN_CACHE = 4096 };

Status code_set_init(CodeSet *set, Budget *budget, size_t most) {
  size_t room = most < FITS_IN_CACHE ? 8 * most : 2 * most; // a sparse table seldom probes twice
  *set = (CodeSet){.list.budget = budget, .slot_mask = (size_t)low_bits(bit_width(room + 1))};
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
  for (size_t at = (size_t)hash;; at++) {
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

void code_set_admit(CodeSet *set, size_t count) {
  CodeList *list = &set->list;
  assert(count <= CODES_AHEAD && list->count <= set->slot_mask); // a position leaves the tag alone
  Text codes[CODES_AHEAD];
  uint64_t hashes[CODES_AHEAD];
  for (size_t i = 0; i < count; i++) {
    codes[i] = code_list_at(list, list->count - count + i);
    hashes[i] = hash_text(codes[i]);
    __builtin_prefetch(&set->slots[hashes[i] & set->slot_mask]);
  }
  list->count -= count;
  for (size_t i = 0; i < count; i++) {
    uint32_t *slot = find_slot(set, codes[i], hashes[i]);
    if (*slot)
      continue;
    size_t begin = list->count ? list->ends[list->count - 1] : 0;
    if (list->symbols + begin != codes[i].data) // a repeat has left a gap
      memmove(list->symbols + begin, codes[i].data, codes[i].size);
    list->ends[list->count++] = begin + codes[i].size;
    *slot = tag_of(set, hashes[i]) | (uint32_t)list->count;
  }
}

Status code_set_add(CodeSet *set, Text code) {
  TRY(code_list_add(&set->list, code));
  code_set_admit(set, 1);
  return budget_spend(set->list.budget, WORK_PER_PROBE);
}
