// Enumeration with a memory. Two prefixes that leave the same hits still needed, and so on, have
// the same endings, so those are counted once. A few clues then cost little, however many codes
// fit.
#include "solvers/base/interner.h"
#include "solvers/pin/solve/algorithms.h"

enum { NO_LONGER_MATTERS = -1, BYTES_PER_SLOT = 16, WORK_PER_KEY_WORD = 12 };

typedef struct {
  Prefix prefix;
  Solutions *solutions;
  CountingPlan plan;
  // The next higher symbol that is interchangeable with this one from a position on, or 0.
  uint8_t next_twin[PIN_MAX_LENGTH + 1][PIN_MAX_SYMBOLS];
  size_t clue_bytes, symbol_bytes, rule_words; // the parts of a key, after its position
  uint64_t *keys;                              // [position]
  Interner seen;
  mp_limb_t *endings; // `limbs` for each key in `seen`
  size_t limbs, capacity, most_states;
} Counter;

static bool demanded_alike(const Demands *demands, int a, int b) {
  for (int i = 0; i < demands->clue_count; i++)
    if (demands->clues[i].counts_present &&
        demands->clues[i].copies[a] != demands->clues[i].copies[b])
      return false;
  return demands->copies[a].min == demands->copies[b].min &&
         demands->copies[a].max == demands->copies[b].max;
}

// Symbols are twins while no guess or rule still to come tells them apart.
static void find_twins(Counter *counter) {
  const Demands *demands = counter->prefix.demands;
  for (int a = 0; a < demands->symbols; a++)
    for (int b = demands->symbols - 1; b > a; b--) {
      if (!demanded_alike(demands, a, b))
        continue;
      for (int position = demands->length - 1; position >= 0; position--) {
        uint64_t allowed = demands->allowed[position];
        if ((counter->prefix.in_guesses[position] & (bit(a) | bit(b))) ||
            (allowed >> a & 1) != (allowed >> b & 1))
          break;
        counter->next_twin[position][a] = (uint8_t)b;
      }
    }
}

static void write_copies(const Counter *counter, int position, uint8_t *copies) {
  const Demands *demands = counter->prefix.demands;
  const uint8_t *next = counter->next_twin[position];
  for (int symbol = demands->symbols; symbol-- > 0;) { // an insertion sort among twins
    uint8_t own = (uint8_t)MIN(counter->prefix.copies[symbol], demands->telling_copies[symbol]);
    int at = symbol;
    for (; next[at] && copies[next[at]] > own; at = next[at])
      copies[at] = copies[next[at]];
    copies[at] = own;
  }
}

// What `present` has reached follows from the copies, so it needs no place in the key.
static const uint64_t *make_key(Counter *counter, int position) {
  const Prefix *prefix = &counter->prefix;
  uint64_t *key = counter->keys + (size_t)position * counter->seen.key_words;
  uint8_t *bytes = (uint8_t *)(key + counter->rule_words);
  if (prefix->machine)
    memcpy(key, prefix->rule_states + (size_t)position * counter->rule_words,
           counter->rule_words * sizeof *key);
  *bytes++ = (uint8_t)position;
  ClueVector hits[CLUE_VECTORS];
  for (int v = 0; v < prefix->vectors; v++) {
    const ScoreBounds *bounds = &prefix->bounds[v];
    ClueVector exact = prefix->scores[position * prefix->vectors + v].exact;
    ClueVector settled =
        ~bounds->counts_present & (exact >= bounds->exact_min) &
        (exact + (int8_t)(prefix->demands->length - position) <= bounds->exact_max);
    hits[v] = exact | (settled & NO_LONGER_MATTERS);
  }
  memcpy(bytes, hits, counter->clue_bytes);
  if (counter->symbol_bytes)
    write_copies(counter, position, bytes + counter->clue_bytes);
  return key;
}

static Status remember(Counter *counter, const uint64_t *key, const CodeCount *endings) {
  if (counter->seen.count == counter->most_states)
    return counter->plan.goes_on_when_full ? STATUS_OK : STATUS_CAP_REACHED;
  uint32_t id = 0;
  size_t size = counter->limbs * sizeof(mp_limb_t);
  TRY(interner_add(&counter->seen, key, &id));
  TRY(budget_grow(counter->solutions->budget, &counter->endings, &counter->capacity, id + 1, size));
  memcpy(counter->endings + id * counter->limbs, endings, size);
  return STATUS_OK;
}

static Status count_endings(Counter *counter, int position, CodeCount *endings);

static Status try_symbols(Counter *counter, int position, CodeCount *endings) {
  Prefix *prefix = &counter->prefix;
  Solutions *solutions = counter->solutions;
  // Symbols that no guess has here all lead to one state, unless copies or rules matter.
  uint64_t blanks = counter->symbol_bytes || prefix->machine ? 0 : ~prefix->in_guesses[position];
  for (uint64_t rest = prefix_promising(prefix, position, prefix->demands->allowed[position]);
       rest;) {
    int symbol = lowest_bit(rest);
    uint64_t alike =
        (blanks & bit(symbol)) && solutions->kept == solutions->limit ? rest & blanks : bit(symbol);
    rest &= ~alike;
    TRY(budget_spend(solutions->budget,
                     prefix->step_work + WORK_PER_KEY_WORD * counter->seen.key_words));
    if (!prefix_push(prefix, position, symbol))
      continue;
    CodeCount more = {{0}};
    TRY(count_endings(counter, position + 1, &more));
    prefix_pop(prefix, position);
    code_count_add(endings, &more);
    if (alike == bit(symbol))
      continue;
    mpn_mul_1(more.limbs, more.limbs, CODE_COUNT_LIMBS, (mp_limb_t)count_bits(alike) - 1);
    code_count_add(endings, &more);
    TRY(solutions_count(solutions, &more));
  }
  return STATUS_OK;
}

// `endings` comes as zero. They are counted into the solutions too.
static Status count_endings(Counter *counter, int position, CodeCount *endings) {
  Solutions *solutions = counter->solutions;
  if (position == counter->prefix.demands->length) {
    endings->limbs[0] = 1;
    return solutions_add(solutions, &counter->prefix.code);
  }
  const uint64_t *key = make_key(counter, position);
  uint32_t id = interner_find(&counter->seen, key);
  if (id != INTERNER_ABSENT) {
    CodeCount known = {{0}};
    memcpy(&known, counter->endings + id * counter->limbs, counter->limbs * sizeof(mp_limb_t));
    if (!code_count_clamped(&known))
      return STATUS_OK;
    if (solutions->kept == solutions->limit) { // else they are visited again, to be listed
      *endings = known;
      return solutions_count(solutions, endings);
    }
  }
  if (solutions->examined++ == counter->plan.most_nodes)
    return STATUS_CAP_REACHED;
  TRY(try_symbols(counter, position, endings));
  return id == INTERNER_ABSENT ? remember(counter, key, endings) : STATUS_OK;
}

Status pin_count(const Demands *demands, CountingPlan plan, Solutions *solutions) {
  Budget *budget = solutions->budget;
  const Machine *machine = demands->puzzle->machine;
  Counter counter = {
      .solutions = solutions,
      .plan = plan,
      .clue_bytes = (size_t)demands->clue_count,
      .symbol_bytes = demands->counts_copies ? (size_t)demands->symbols : 0,
      .rule_words = machine ? machine->state_words : 0,
      .limbs =
          (size_t)(demands->length * bit_width((uint64_t)demands->symbols - 1) / GMP_NUMB_BITS + 1),
  };
  size_t key_words = counter.rule_words + (counter.clue_bytes + counter.symbol_bytes) / 8 + 1;
  bool alive = false;
  TRY(prefix_init(&counter.prefix, budget, demands, &alive));
  TRY(interner_init(&counter.seen, budget, key_words));
  counter.keys = budget_alloc(budget, (size_t)demands->length, key_words * sizeof *counter.keys);
  TRY(budget->status);
  if (counter.symbol_bytes && !machine)
    find_twins(&counter);
  // Arrays grow by half, and a quarter of the memory is left for the codes and for later.
  size_t state_bytes = (key_words + counter.limbs) * sizeof(uint64_t) * 3 / 2 + BYTES_PER_SLOT;
  counter.most_states = budget_memory_left(budget) / 4 * 3 / state_bytes;
  return alive ? count_endings(&counter, 0, &(CodeCount){{0}}) : STATUS_OK;
}
