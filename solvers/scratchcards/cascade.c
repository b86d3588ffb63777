// A card's copies join a running sum, and leave it again at the first card that they do not reach.
// So each card costs a few additions, however many it wins. Every number is a sum of some cards'
// copies and cannot exceed the total, which alone needs watching for overflow.
#include "solvers/scratchcards/cascade.h"

enum { CARD_WORK = 4, WORK_PER_LIMB = 4 };

typedef struct {
  Budget *budget;
  const uint32_t *match_counts;
  size_t card_count;
  BigInt *copies;
} Cascade;

// Copies that leave the running sum at one card. They have memory only until that card is reached.
typedef struct {
  mp_limb_t *limbs;
  size_t size;
} Leaving;

Status cascade_points(Budget *budget, const uint32_t *match_counts, size_t card_count,
                      BigInt *total) {
  TRY(budget_spend(budget, CARD_WORK * card_count));
  uint32_t most = 0;
  uint64_t word = 0;
  for (size_t i = 0; i < card_count; i++) {
    most = MAX(most, match_counts[i]);
    word += bit((int)(match_counts[i] % 64)) / 2;
  }
  if (most < 64 && bit_width(card_count) <= 64 - (int)most) { // the word has not overflowed
    *total = bigint_of_word(word);
    return STATUS_OK;
  }

  size_t size = most / GMP_NUMB_BITS + 2; // a spare limb takes the carries of 2^64 cards
  mp_limb_t *sum = budget_alloc(budget, size, sizeof *sum);
  TRY(budget->status);
  for (size_t i = 0; i < card_count; i++) {
    if (!match_counts[i])
      continue;
    uint32_t power = match_counts[i] - 1;
    mp_limb_t carry = bit((int)(power % GMP_NUMB_BITS));
    for (mp_limb_t *limb = sum + power / GMP_NUMB_BITS; carry; limb++)
      carry = __builtin_add_overflow(*limb, carry, limb);
  }
  Status status = bigint_of_limbs(budget, sum, size, total);
  budget_free(budget, sum);
  return status;
}

// The first card that this one's wins do not reach, or `card_count`.
static size_t end_of_wins(const Cascade *cascade, size_t card) {
  return MIN(card + 1 + cascade->match_counts[card], cascade->card_count);
}

// STATUS_DECLINED if the total outgrows a word.
static Status copies_in_words(const Cascade *cascade, BigInt *total) {
  uint64_t *leaving = budget_alloc(cascade->budget, cascade->card_count + 1, sizeof *leaving);
  TRY(cascade->budget->status);
  TRY(budget_spend(cascade->budget, CARD_WORK * cascade->card_count));
  uint64_t running = 1;
  uint64_t sum = 0;
  for (size_t card = 0; card < cascade->card_count; card++) {
    uint64_t copies = running - leaving[card];
    // The running sum includes the original card, so it can be one above the total.
    if (__builtin_add_overflow(sum, copies, &sum) || sum == UINT64_MAX) {
      budget_free(cascade->budget, leaving);
      return STATUS_DECLINED;
    }
    if (cascade->copies)
      cascade->copies[card] = bigint_of_word(copies);
    running = 2 * copies;
    leaving[end_of_wins(cascade, card)] += copies;
  }
  budget_free(cascade->budget, leaving);
  *total = bigint_of_word(sum);
  return STATUS_OK;
}

// `size` never shrinks from one call to the next, and has room for the sum.
static Status add_leaving(Budget *budget, Leaving *leaving, const mp_limb_t *copies, size_t size) {
  mp_limb_t *limbs = budget_resize(budget, leaving->limbs, size, sizeof *limbs);
  TRY(budget->status);
  if (leaving->size)
    mpn_add(limbs, copies, (mp_size_t)size, limbs, (mp_size_t)leaving->size);
  else
    mpn_copyi(limbs, copies, (mp_size_t)size);
  *leaving = (Leaving){limbs, size};
  return STATUS_OK;
}

// GMP's mpn functions allocate nothing, so all memory here is the budget's.
static Status copies_in_limbs(const Cascade *cascade, BigInt *total) {
  Budget *budget = cascade->budget;
  size_t most_limbs = cascade->card_count / GMP_NUMB_BITS + 2; // n cards make under 2^n
  mp_limb_t *running = budget_alloc(budget, most_limbs, sizeof *running);
  mp_limb_t *sum = budget_alloc(budget, most_limbs, sizeof *sum);
  Leaving *leaving = budget_alloc(budget, cascade->card_count, sizeof *leaving);
  TRY(budget->status);

  running[0] = 1;
  size_t size = 1;
  for (size_t card = 0; card < cascade->card_count; card++) {
    size += sum[size - 1] != 0; // keeps a limb free for the carries
    TRY(budget_spend(budget, CARD_WORK + WORK_PER_LIMB * size));
    if (leaving[card].size)
      mpn_sub(running, running, (mp_size_t)size, leaving[card].limbs,
              (mp_size_t)leaving[card].size);
    budget_free(budget, leaving[card].limbs);
    mpn_add_n(sum, sum, running, (mp_size_t)size);
    if (cascade->copies)
      TRY(bigint_of_limbs(budget, running, size, &cascade->copies[card]));
    if (!cascade->match_counts[card])
      continue;
    size_t end = end_of_wins(cascade, card);
    if (end < cascade->card_count)
      TRY(add_leaving(budget, &leaving[end], running, size));
    mpn_lshift(running, running, (mp_size_t)size, 1);
  }
  Status status = bigint_of_limbs(budget, sum, size, total);
  budget_free(budget, leaving);
  budget_free(budget, sum);
  budget_free(budget, running);
  return status;
}

Status cascade_copies(Budget *budget, const uint32_t *match_counts, size_t card_count,
                      BigInt *copies, BigInt *total) {
  Cascade cascade = {budget, match_counts, card_count, copies};
  Status status = copies_in_words(&cascade, total);
  return status == STATUS_DECLINED ? copies_in_limbs(&cascade, total) : status;
}
