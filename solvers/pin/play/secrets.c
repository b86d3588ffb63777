#include "solvers/pin/play/secrets.h"

#include "solvers/base/hash.h"

enum { WORK_PER_POSITION = 6 };

Status secrets_of_codes(Budget *budget, const Code *codes, size_t count, int length,
                        Secrets *secrets) {
  *secrets = (Secrets){budget_alloc_raw(budget, count, 2 * (size_t)length), count, length};
  for (size_t i = 0; i < count; i++) {
    TRY(budget_spend(budget, WORK_PER_POSITION * (size_t)length));
    uint8_t *record = secret_at(*secrets, i);
    uint8_t copies[PIN_MAX_SYMBOLS] = {0};
    for (int position = 0; position < length; position++) {
      record[position] = codes[i].at[position];
      record[length + position] = copies[record[position]]++;
    }
  }
  return budget->status;
}

size_t game_most_parts(const Game *game, size_t count) {
  size_t length = (size_t)game->puzzle->length;
  // All but one in place and that one elsewhere cannot be.
  size_t most =
      game->feedback_type == FEEDBACK_EXACT ? length + 1 : (length + 1) * (length + 2) / 2 - 1;
  if (game->feedback_type == FEEDBACK_MARKS) {
    most = 1;
    for (size_t i = 0; i < length && most < count; i++)
      most *= 3;
  }
  return MIN(most, count);
}

static size_t slots_for(const Game *game, size_t count) {
  return (size_t)bit(bit_width(2 * game_most_parts(game, count)));
}

Status partitioner_init(Partitioner *partitioner, Budget *budget, const Game *game,
                        size_t most_secrets) {
  *partitioner = (Partitioner){.budget = budget, .game = game};
  partitioner->parts = budget_alloc_raw(budget, game_most_parts(game, most_secrets), sizeof(Part));
  partitioner->part_of = budget_alloc_raw(budget, most_secrets, sizeof(uint32_t));
  partitioner->slots = budget_alloc_raw(budget, slots_for(game, most_secrets), sizeof(uint32_t));
  partitioner->spare = budget_alloc_raw(budget, most_secrets, 2 * (size_t)game->puzzle->length);
  return budget->status;
}

static uint32_t find_part(Partitioner *partitioner, size_t slot_mask, Outcome outcome) {
  for (size_t at = (size_t)hash_add(hash_add(1, outcome.first), outcome.second);; at++) {
    uint32_t *slot = &partitioner->slots[at & slot_mask];
    if (!*slot) {
      partitioner->parts[partitioner->part_count++] = (Part){outcome, 0};
      *slot = (uint32_t)partitioner->part_count;
    }
    Outcome held = partitioner->parts[*slot - 1].outcome;
    if (held.first == outcome.first && held.second == outcome.second)
      return *slot - 1;
    partitioner->budget->credit--; // the next budget_spend() settles it
  }
}

Status partitioner_split(Partitioner *partitioner, Secrets secrets, const uint8_t *guess) {
  size_t slots = slots_for(partitioner->game, secrets.count);
  memset(partitioner->slots, 0, slots * sizeof *partitioner->slots);
  partitioner->part_count = 0;
  for (size_t i = 0; i < secrets.count; i++) {
    TRY(budget_spend(partitioner->budget, WORK_PER_POSITION * (size_t)secrets.length));
    Outcome outcome = game_outcome(partitioner->game, secret_at(secrets, i), guess);
    partitioner->part_of[i] = find_part(partitioner, slots - 1, outcome);
    partitioner->parts[partitioner->part_of[i]].size++;
  }
  return STATUS_OK;
}

Status partitioner_regroup(Partitioner *partitioner, Secrets secrets) {
  size_t record = 2 * (size_t)secrets.length;
  TRY(budget_spend(partitioner->budget, secrets.count * record));
  uint32_t *next = partitioner->slots; // the table has done its job, and has room for this
  uint32_t start = 0;
  for (size_t part = 0; part < partitioner->part_count; part++) {
    next[part] = start;
    start += partitioner->parts[part].size;
  }
  for (size_t i = 0; i < secrets.count; i++)
    memcpy(partitioner->spare + next[partitioner->part_of[i]]++ * record, secret_at(secrets, i),
           record);
  memcpy(secrets.records, partitioner->spare, secrets.count * record);
  return STATUS_OK;
}
