#include "solvers/scratchcards/match.h"

#include "solvers/base/hash.h"

enum { SMALL_NUMBERS = 128, STACK_SLOTS = 128, PROBE_WORK = 8 };
enum { WINNING = 1, HELD = 2 };

typedef struct {
  uint32_t number; // 0 when free: that number is a small one
  uint8_t marks;
} Slot;

// The sides on which each number has been seen. Usual numbers index an array; others are hashed.
typedef struct {
  Budget *budget;
  uint8_t small[SMALL_NUMBERS];
  Slot *slots;
  size_t slot_mask;
} Seen;

// NULL once the budget has ended. Every probe is charged, since numbers can be chosen to collide.
static inline uint8_t *marks_of(Seen *seen, uint32_t number) {
  if (number < SMALL_NUMBERS)
    return &seen->small[number];
  for (size_t i = (size_t)hash_mix(number); budget_spend(seen->budget, PROBE_WORK) == STATUS_OK;
       i++) {
    Slot *slot = &seen->slots[i & seen->slot_mask];
    if (!slot->number || slot->number == number) {
      slot->number = number;
      return &slot->marks;
    }
  }
  return NULL;
}

static Status compare_sides(Seen *seen, const Card *card, NumberList *matches, int64_t *repeat) {
  for (size_t i = 0; i < card->winning.count; i++) {
    uint8_t *marks = marks_of(seen, card->winning.items[i]);
    if (!marks)
      return seen->budget->status;
    *marks = WINNING;
  }
  for (size_t i = 0; i < card->held.count; i++) {
    uint32_t number = card->held.items[i];
    uint8_t *marks = marks_of(seen, number);
    if (!marks)
      return seen->budget->status;
    if (*marks & HELD && *repeat < 0)
      *repeat = number;
    if (*marks & WINNING)
      TRY(number_list_add(seen->budget, matches, number));
    *marks |= HELD;
  }
  return STATUS_OK;
}

static size_t count_large(const NumberList *list) {
  size_t count = 0;
  for (size_t i = 0; i < list->count; i++)
    count += list->items[i] >= SMALL_NUMBERS;
  return count;
}

Status match_card(Budget *budget, const Card *card, NumberList *matches, int64_t *repeat) {
  *repeat = -1;
  TRY(budget_spend(budget, 1 + 2 * (card->winning.count + card->held.count)));
  size_t large = count_large(&card->winning) + count_large(&card->held);
  size_t slot_count = (size_t)bit(bit_width(large + large / 2)); // at most two thirds full
  Seen seen = {.budget = budget, .slot_mask = slot_count - 1};

  if (slot_count <= STACK_SLOTS) {
    Slot slots[STACK_SLOTS];
    seen.slots = memset(slots, 0, slot_count * sizeof *slots);
    return compare_sides(&seen, card, matches, repeat);
  }
  seen.slots = budget_alloc(budget, slot_count, sizeof *seen.slots);
  TRY(budget->status);
  Status status = compare_sides(&seen, card, matches, repeat);
  budget_free(budget, seen.slots);
  return status;
}
