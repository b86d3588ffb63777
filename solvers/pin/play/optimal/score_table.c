#include "solvers/pin/play/optimal/score_table.h"

// A search keeps a byte for each guess at each turn, and an excess for each.
enum { SEARCH_BYTES_PER_GUESS = 16 };

typedef struct {
  ScoreTable *table;
  Budget *budget;
  size_t capacity, most_guesses, next_secret;
} GuessList;

static Status add_guess(void *context, const uint8_t *guess) {
  GuessList *list = context;
  ScoreTable *table = list->table;
  size_t length = (size_t)table->secrets.length;
  size_t count = table->guess_count++;
  if (count >= list->most_guesses)
    return STATUS_CAP_REACHED;
  TRY(budget_spend(list->budget, 4 * length));
  TRY(budget_grow(list->budget, &table->guesses, &list->capacity, count + 2 * BLOCK_LANES, length));
  memcpy(table->guesses + count * length, guess, length);
  if (list->next_secret < table->secrets.count &&
      !memcmp(secret_at(table->secrets, list->next_secret), guess, length))
    table->guess_of[list->next_secret++] = (uint32_t)count;
  return STATUS_OK;
}

// Symbols that no secret holds stay alike for the whole game, so most guesses with them can go.
static Status list_guesses(ScoreTable *table, GuessChooser *chooser, const Code *opening) {
  Secrets secrets = table->secrets;
  size_t length = (size_t)secrets.length;
  GuessList list = {.table = table, .budget = chooser->ranking.budget};
  size_t per_guess =
      secrets.count + 2 * length + block_bytes(table->game) / BLOCK_LANES + SEARCH_BYTES_PER_GUESS;
  size_t affordable = MIN(budget_memory_left(list.budget) / 8 * 7 / per_guess, UINT32_MAX);
  list.most_guesses = affordable - MIN(affordable, 2 * BLOCK_LANES);
  Symmetry symmetry = {.absent_merge = !table->game->guesses->distinct};
  memset(symmetry.twin_before, -1, sizeof symmetry.twin_before);
  symmetry_note_secrets(&symmetry, table->game, secrets);
  if (!table->game->consistent_only)
    TRY(chooser_visit_guesses(chooser, &symmetry, add_guess, &list));
  for (size_t i = 0; table->game->consistent_only && i < secrets.count; i++)
    TRY(add_guess(&list, secret_at(secrets, i)));
  assert(list.next_secret == secrets.count); // each may be guessed
  assert(table->guesses);

  table->padded_count = (table->guess_count + BLOCK_LANES - 1) / BLOCK_LANES * BLOCK_LANES;
  table->stride = table->padded_count + BLOCK_LANES;
  size_t bytes = block_bytes(table->game);
  table->blocks = budget_alloc_raw(list.budget, table->stride / BLOCK_LANES, bytes);
  for (size_t guess = 0; guess < table->stride; guess++) {
    TRY(budget_spend(list.budget, bytes / BLOCK_LANES));
    if (guess >= table->guess_count)
      memcpy(table->guesses + guess * length,
             guess == table->padded_count && opening ? opening->at : table->guesses, length);
    Block block = {table->blocks + guess / BLOCK_LANES * bytes, (int)(guess % BLOCK_LANES)};
    block_add(&block, table->game, score_table_guess(table, guess));
  }
  return STATUS_OK;
}

static Status score_in_blocks(ScoreTable *table, Budget *budget, const OutcomeBytes *outcomes) {
  size_t blocks = table->stride / BLOCK_LANES;
  for (size_t secret = 0; secret < table->secrets.count; secret++) {
    TRY(budget_spend(budget, blocks * 8 * (size_t)table->secrets.length));
    table->kernels->label(outcomes, table->blocks, block_bytes(table->game), blocks,
                          secrets_slice(table->secrets, secret, 1),
                          table->labels + secret * table->stride);
  }
  return STATUS_OK;
}

static Status score_one_by_one(ScoreTable *table, Partitioner *partitioner) {
  Budget *budget = partitioner->budget;
  size_t count = table->secrets.count;
  for (size_t guess = 0; guess < table->stride; guess++) {
    TRY(partitioner_split(partitioner, table->secrets, score_table_guess(table, guess)));
    if (partitioner->part_count > BYTE_OUTCOMES && !table->high_labels) {
      if (count * table->stride > budget_memory_left(budget) / 4 * 3)
        return STATUS_CAP_REACHED;
      table->high_labels = budget_alloc(budget, count, table->stride);
      table->kernels = NULL;
      TRY(budget->status);
    }
    for (size_t secret = 0; secret < count; secret++) {
      table->labels[secret * table->stride + guess] = (uint8_t)partitioner->part_of[secret];
      if (table->high_labels)
        table->high_labels[secret * table->stride + guess] =
            (uint8_t)(partitioner->part_of[secret] >> 8);
    }
  }
  return STATUS_OK;
}

Status score_table_init(ScoreTable *table, GuessChooser *chooser, Secrets secrets,
                        const Code *opening) {
  Ranking *ranking = &chooser->ranking;
  Budget *budget = ranking->budget;
  if (secrets.count > TABLE_MAX_SECRETS)
    return STATUS_CAP_REACHED;
  *table = (ScoreTable){.game = ranking->game,
                        .secrets = secrets,
                        .guess_of = budget_alloc_raw(budget, secrets.count, sizeof(uint32_t)),
                        .outcomes = game_most_parts(ranking->game, TABLE_MAX_SECRETS + 1),
                        .kernels = table_kernels_for(ranking->game->isa)};
  TRY(budget->status);
  TRY(list_guesses(table, chooser, opening));
  uint8_t *memory = budget_alloc_raw(budget, secrets.count * table->stride + BLOCK_LANES, 1);
  TRY(budget->status);
  table->labels = memory + -(uintptr_t)memory % BLOCK_LANES; // a block is then one cache line
  TRY(ranking->kernel ? score_in_blocks(table, budget, &ranking->outcomes)
                      : score_one_by_one(table, &ranking->partitioner));
  if (!table->game->hard_mode)
    budget_free(budget, table->blocks);
  return STATUS_OK;
}
