#include "solvers/codes/apart/hamming.h"

#include <math.h>

#include "solvers/base/alphabet.h"
#include "solvers/base/hash.h"

enum {
  FEW_CODES = 48,         // are compared one by one
  MOST_BLOCKS = 63,       // so that a choice of them is a word
  MOST_KEYS = 256,        // of a code
  MOST_ENTRIES = 8 << 20, // of all codes, unless the fewest blocks make more
  FILED_AHEAD = 8,        // codes whose heads are prefetched
  SURVEYED_CODES = 256,
  WORK_PER_KEY = 20,
  WORK_PER_COMPARISON = 10,
  WASTE_BEFORE_REPLAN = 16, // times the work of filing every code again
};

// Above its code, a head has a bit for each kind of hash in its chain, so most misses end there.
enum { CODE_BITS = 25, HASH_KINDS = 32 - CODE_BITS };
#define CODE_MASK ((UINT32_C(1) << CODE_BITS) - 1)

typedef struct {
  uint32_t *head, kind;
} HammingBucket;

struct HammingIndex {
  Budget *budget;
  size_t length, min_distance;
  size_t words;    // of a code, which is padded with zeros
  uint64_t *codes; // and room for one more
  size_t count, capacity;

  size_t planned; // codes that there is room to file; 0 before the first plan
  size_t filed;
  size_t keys;
  uint64_t *masks; // for each key, `words` that pick its positions
  uint32_t *heads; // for each key, a table of the latest code with each hash, plus one
  size_t head_mask;
  uint32_t *earlier; // for each code and key, the one before with that hash, plus one
  uint64_t compared; // since the plan
};

static uint64_t *code_at(const HammingIndex *index, size_t position) {
  return index->codes + position * index->words;
}

static Status make_room(HammingIndex *index) {
  return budget_grow(index->budget, &index->codes, &index->capacity, index->count + 1,
                     index->words * sizeof *index->codes);
}

Status hamming_new(Budget *budget, size_t length, size_t min_distance, HammingIndex **index) {
  *index = budget_alloc_raw(budget, 1, sizeof **index);
  if (!*index)
    return budget->status;
  **index = (HammingIndex){budget, length, min_distance, .words = MAX((length + 7) / 8, 1)};
  return make_room(*index);
}

// Copies a code to the room after the last.
static const uint64_t *stage(HammingIndex *index, Text code) {
  assert(code.size == index->length);
  uint64_t *words = code_at(index, index->count);
  words[index->words - 1] = 0;
  memcpy(words, code.data, code.size);
  return words;
}

Status hamming_add(HammingIndex *index, Text code) {
  if (index->count == CODE_MASK)
    return budget_end(index->budget, STATUS_OUT_OF_MEMORY);
  stage(index, code);
  index->count++;
  return make_room(index);
}

// The chance that two of the codes agree at a position.
static double agreement_at(const HammingIndex *index, size_t position) {
  uint16_t seen[UINT8_MAX + 1] = {0};
  size_t surveyed = MIN(index->count, SURVEYED_CODES);
  size_t pairs = 0;
  for (size_t i = 0; i < surveyed; i++) {
    size_t picked = surveyed == index->count ? i : hash_mix(i + 1) % index->count;
    pairs += seen[((const uint8_t *)code_at(index, picked))[position]]++;
  }
  return MAX(2.0 * (double)pairs / (double)(surveyed * (surveyed - 1)), 1.0 / ALPHABET_MAX);
}

// Gives each position to the block that codes are likeliest to agree on so far.
static void cut_blocks(const HammingIndex *index, const double *agreement, int blocks,
                       double of_block[MOST_BLOCKS], uint8_t *block_of) {
  for (int block = 0; block < MOST_BLOCKS; block++)
    of_block[block] = 1;
  for (size_t position = 0; position < index->length; position++) {
    int weakest = 0;
    for (int block = 1; block < blocks; block++)
      weakest = of_block[block] > of_block[weakest] ? block : weakest;
    of_block[weakest] *= agreement[position];
    block_of[position] = (uint8_t)weakest;
  }
}

// Each key is a set of blocks, with `min_distance` - 1 left out. 0 if there are over `most`.
static size_t list_keys(const HammingIndex *index, int blocks, size_t most,
                        uint64_t keys[MOST_KEYS]) {
  size_t count = 0;
  for (uint64_t key = low_bits(blocks + 1 - (int)index->min_distance); key < bit(blocks);) {
    if (count == most)
      return 0;
    keys[count++] = key;
    uint64_t carried = key + (key & -key); // Gosper's step to the next with as many bits
    key = carried | (key ^ carried) >> 2 >> lowest_bit(key);
  }
  return count;
}

// The number of blocks with the fewest keys and comparisons in a search; 0 to compare all codes.
static Status choose_blocks(const HammingIndex *index, const double *agreement, uint8_t *block_of,
                            int *best) {
  double least = (double)index->planned;
  *best = 0;
  for (size_t blocks = index->min_distance; blocks <= MIN(index->length, MOST_BLOCKS); blocks++) {
    uint64_t keys[MOST_KEYS];
    size_t most = MIN(MAX(MOST_ENTRIES / index->planned, index->min_distance), MOST_KEYS);
    size_t count = list_keys(index, (int)blocks, most, keys);
    double cost = (double)count;
    if (!count || cost >= least)
      break;
    double of_block[MOST_BLOCKS];
    TRY(budget_spend(index->budget, (index->length + count) * blocks));
    cut_blocks(index, agreement, (int)blocks, of_block, block_of);
    for (size_t i = 0; i < count; i++) {
      double sharing = (double)index->planned;
      for (uint64_t rest = keys[i]; rest; rest &= rest - 1)
        sharing *= of_block[lowest_bit(rest)];
      cost += sharing;
    }
    *best = cost < least ? (int)blocks : *best;
    least = fmin(least, cost);
  }
  return STATUS_OK;
}

// With no blocks there is one key, which picks no position.
static Status choose_keys(HammingIndex *index) {
  Budget *budget = index->budget;
  double *agreement = budget_alloc_raw(budget, index->length, sizeof *agreement);
  uint8_t *block_of = budget_alloc(budget, index->length, 1);
  TRY(budget->status);
  for (size_t position = 0; position < index->length; position++) {
    TRY(budget_spend(budget, 4 * SURVEYED_CODES));
    agreement[position] = agreement_at(index, position);
  }
  int blocks = 0;
  uint64_t keys[MOST_KEYS] = {0};
  TRY(choose_blocks(index, agreement, block_of, &blocks));
  cut_blocks(index, agreement, blocks, (double[MOST_BLOCKS]){0}, block_of);
  index->keys = blocks ? list_keys(index, blocks, MOST_KEYS, keys) : 1;
  index->masks = budget_alloc(budget, index->keys, index->words * sizeof *index->masks);
  TRY(budget_spend(budget, index->keys * index->length));
  for (size_t key = 0; key < index->keys; key++)
    for (size_t position = 0; position < index->length; position++)
      if (keys[key] & bit(block_of[position]))
        ((uint8_t *)(index->masks + key * index->words))[position] = UINT8_MAX;
  budget_free(budget, agreement);
  budget_free(budget, block_of);
  return STATUS_OK;
}

static Status plan(HammingIndex *index, double growth) {
  Budget *budget = index->budget;
  budget_free(budget, index->masks);
  budget_free(budget, index->heads);
  budget_free(budget, index->earlier);
  double least = index->count > index->planned && index->planned ? 1.5 : 1;
  index->planned = (size_t)((double)index->count * fmax(growth, least)) + 1;
  index->filed = index->compared = 0;
  TRY(choose_keys(index));
  index->head_mask = (size_t)low_bits(bit_width(index->planned));
  index->heads = budget_alloc(budget, index->keys, (index->head_mask + 1) * sizeof *index->heads);
  index->earlier = budget_alloc_raw(budget, index->planned, index->keys * sizeof *index->earlier);
  return budget->status;
}

static inline HammingBucket bucket_of(const HammingIndex *index, const uint64_t *code, size_t key) {
  const uint64_t *mask = index->masks + key * index->words;
  uint64_t hash = 0;
  for (size_t i = 0; i < index->words; i++)
    hash = hash_add(hash, code[i] & mask[i]);
  hash = hash_mix(hash);
  return (HammingBucket){&index->heads[key * (index->head_mask + 1) + (hash & index->head_mask)],
                         UINT32_C(1) << (CODE_BITS + ((hash >> 32) * HASH_KINDS >> 32))};
}

void hamming_prefetch(HammingIndex *index, Text code) {
  const uint64_t *staged = stage(index, code);
  for (size_t key = 0; key < index->keys; key++)
    __builtin_prefetch(bucket_of(index, staged, key).head);
}

static Status file_the_rest(HammingIndex *index) {
  for (; index->filed < index->count; index->filed++) {
    TRY(budget_spend(index->budget, index->keys * (WORK_PER_KEY + index->words)));
    for (size_t key = 0; key < index->keys; key++) {
      if (index->filed + FILED_AHEAD < index->count)
        __builtin_prefetch(bucket_of(index, code_at(index, index->filed + FILED_AHEAD), key).head);
      HammingBucket bucket = bucket_of(index, code_at(index, index->filed), key);
      index->earlier[index->filed * index->keys + key] = *bucket.head & CODE_MASK;
      *bucket.head = (*bucket.head & ~CODE_MASK) | bucket.kind | ((uint32_t)index->filed + 1);
    }
  }
  return STATUS_OK;
}

static inline bool are_near(const HammingIndex *index, const uint64_t *a, const uint64_t *b) {
  const uint64_t ones = UINT64_MAX / UINT8_MAX; // 1 in each byte
  size_t distance = 0;
  for (size_t i = 0; i < index->words && distance < index->min_distance; i++) {
    uint64_t difference = a[i] ^ b[i];
    uint64_t differing = (((difference & 0x7f * ones) + 0x7f * ones) | difference) >> 7 & ones;
    distance += differing * ones >> 56;
  }
  return distance < index->min_distance;
}

// Follows all the chains side by side, so that their cache misses overlap.
static Status search(HammingIndex *index, const uint64_t *code, bool *near) {
  uint32_t next[MOST_KEYS];
  for (size_t key = 0; key < index->keys; key++) {
    HammingBucket bucket = bucket_of(index, code, key);
    next[key] = *bucket.head & bucket.kind ? *bucket.head & CODE_MASK : 0;
  }
  for (bool more = true; more && !*near;) {
    TRY(budget_spend(index->budget, index->keys * (WORK_PER_COMPARISON + index->words)));
    more = false;
    for (size_t key = 0; key < index->keys; key++) {
      if (!next[key])
        continue;
      *near |= are_near(index, code, code_at(index, next[key] - 1));
      next[key] = index->earlier[(next[key] - 1) * index->keys + key];
      index->compared++;
      more = true;
    }
  }
  return STATUS_OK;
}

Status hamming_find_near(HammingIndex *index, Text code, double growth, bool *near) {
  const uint64_t *staged = stage(index, code);
  *near = false;
  if (index->count <= FEW_CODES) {
    for (size_t i = 0; i < index->count && !*near; i++)
      *near = are_near(index, staged, code_at(index, i));
    return budget_spend(index->budget, index->count * (2 + index->words));
  }
  // The first codes may have been unlike the later ones.
  bool wasteful = index->compared > WASTE_BEFORE_REPLAN * index->keys * index->planned;
  if (index->count > index->planned || wasteful)
    TRY(plan(index, growth));
  TRY(file_the_rest(index));
  return search(index, staged, near);
}
