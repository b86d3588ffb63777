#include "solvers/pin/play/ranking.h"

#include <string.h>

void block_add(Block *block, const Game *game, const uint8_t *guess) {
  int length = game->puzzle->length;
  assert(block->count < BLOCK_LANES);
  if (!block->count)
    memset(block->rows, 0, block_bytes(game));
  uint8_t *lane = block->rows + block->count++;
  for (int position = 0; position < length; position++) {
    lane[position * BLOCK_LANES] = guess[position];
    lane[(length + guess[position]) * BLOCK_LANES]++;
  }
}

Code block_guess(Block block, int lane, int length) {
  Code guess = {{0}};
  for (int position = 0; position < length; position++)
    guess.at[position] = block.rows[position * BLOCK_LANES + lane];
  return guess;
}

Status ranking_init(Ranking *ranking, Budget *budget, const Game *game, size_t most_secrets) {
  ranking->budget = budget;
  ranking->game = game;
  ranking->kernel = kernel_for(game, &ranking->outcomes);
  size_t outcomes = (size_t)ranking->outcomes.count;
  ranking->sizes = budget_alloc(budget, outcomes, sizeof *ranking->sizes);
  ranking->totals = budget_alloc_raw(budget, outcomes, sizeof *ranking->totals);
  ranking->holders = game->feedback_type == FEEDBACK_MARKS
                         ? budget_alloc_raw(budget, most_secrets / 64 + 1, sizeof *ranking->holders)
                         : NULL;
  ranking->filling.rows = budget_alloc_raw(budget, block_bytes(game), 1);
  ranking->partition.parts =
      budget_alloc_raw(budget, game_most_parts(game, most_secrets), sizeof(Part));
  return partitioner_init(&ranking->partitioner, budget, game, most_secrets);
}

Status ranking_start(Ranking *ranking, Secrets secrets) {
  ranking->secrets = secrets;
  ranking->cutoff = (Cutoff){.largest_part = secrets.count, .fewest_parts = 1};
  ranking->has_best = false;
  ranking->filling.count = 0;
  if (!ranking->holders)
    return STATUS_OK;
  memset(ranking->holders, 0, (secrets.count + 63) / 64 * sizeof *ranking->holders);
  for (size_t i = 0; i < secrets.count; i++) {
    TRY(budget_spend(ranking->budget, (size_t)secrets.length));
    for (int position = 0; position < secrets.length; position++)
      ranking->holders[i / 64][secret_at(secrets, i)[position]] |= bit((int)(i % 64));
  }
  return STATUS_OK;
}

// The guess's parts are in the partitioner.
static Status keep_if_better(Ranking *ranking, Block block, int lane) {
  Strategy strategy = ranking->game->strategy;
  Partition own = {ranking->partitioner.parts, ranking->partitioner.part_count, 0};
  own.cost = heuristic_cost(strategy, own.parts, own.count);
  bool better = true;
  if (ranking->has_best)
    TRY(heuristic_is_better(ranking->budget, strategy, own, ranking->partition, &better));
  if (!better)
    return STATUS_OK;
  ranking->has_best = true;
  ranking->best = block_guess(block, lane, ranking->secrets.length);
  ranking->partitioner.parts = ranking->partition.parts; // the two lists are equally long
  ranking->partition = own;
  size_t secrets = ranking->secrets.count;
  bool can_be_beaten = heuristic_tighten_cutoff(
      strategy, own, secrets, game_most_parts(ranking->game, secrets), &ranking->cutoff);
  return can_be_beaten ? STATUS_OK : STATUS_ENOUGH;
}

// False if the lane no longer meets the cutoff, which may have tightened since it was tallied.
static bool collect_parts(Ranking *ranking, int lane) {
  Part *parts = ranking->partitioner.parts;
  bool in_totals = ranking->secrets.count > TALLY_MAX_SECRETS;
  size_t count = 0;
  size_t tallied = 0;
  for (int i = 0; tallied < ranking->secrets.count; i++) {
    assert(i < ranking->outcomes.count); // each secret has an outcome
    uint32_t size = in_totals ? ranking->totals[i][lane] : ranking->sizes[i][lane];
    if (size > ranking->cutoff.largest_part)
      return false;
    tallied += size;
    parts[count] = (Part){ranking->outcomes.outcomes[i], size};
    count += size > 0; // a branch here is hard to predict
  }
  assert(tallied == ranking->secrets.count);
  ranking->partitioner.part_count = count;
  return count >= ranking->cutoff.fewest_parts;
}

static Status run_kernel(Ranking *ranking, Block block, Secrets secrets, Cutoff cutoff,
                         uint64_t *passing) {
  TRY(budget_spend(ranking->budget,
                   secrets.count * (size_t)(4 * secrets.length + MIN(ranking->outcomes.count, 64)) +
                       50));
  *passing &= ranking->kernel(&ranking->outcomes, block.rows, secrets, cutoff, ranking->sizes);
  return STATUS_OK;
}

static void add_row(uint32_t *restrict totals, const uint8_t *restrict sizes) {
#pragma GCC unroll 4
  for (int lane = 0; lane < BLOCK_LANES; lane++)
    totals[lane] += sizes[lane];
}

static Status tally_in_batches(Ranking *ranking, Block block, uint64_t *passing) {
  Secrets all = ranking->secrets;
  memset(ranking->totals, 0, (size_t)ranking->outcomes.count * sizeof *ranking->totals);
  for (size_t first = 0; first < all.count && *passing; first += TALLY_MAX_SECRETS) {
    Secrets some = secrets_slice(all, first, MIN(all.count - first, TALLY_MAX_SECRETS));
    TRY(run_kernel(ranking, block, some, (Cutoff){ranking->cutoff.largest_part, 0}, passing));
    for (int i = 0; i < ranking->outcomes.count; i++)
      add_row(ranking->totals[i], ranking->sizes[i]);
  }
  return STATUS_OK;
}

Status ranking_enter_block(Ranking *ranking, Block block) {
  uint64_t passing = low_bits(block.count);
  if (ranking->kernel && ranking->secrets.count > TALLY_MAX_SECRETS)
    TRY(tally_in_batches(ranking, block, &passing));
  else if (ranking->kernel)
    TRY(run_kernel(ranking, block, ranking->secrets, ranking->cutoff, &passing));
  for (; passing; passing &= passing - 1) {
    int lane = lowest_bit(passing);
    TRY(budget_spend(ranking->budget, 4 * (size_t)ranking->outcomes.count));
    if (!ranking->kernel)
      TRY(partitioner_split(&ranking->partitioner, ranking->secrets,
                            block_guess(block, lane, ranking->secrets.length).at));
    if (!ranking->kernel || collect_parts(ranking, lane))
      TRY(keep_if_better(ranking, block, lane));
  }
  return STATUS_OK;
}

Status ranking_flush(Ranking *ranking) {
  Block block = ranking->filling;
  ranking->filling.count = 0;
  return block.count ? ranking_enter_block(ranking, block) : STATUS_OK;
}

// The secrets that give no mark. That part is mostly the largest, and bars most words unscored.
static size_t count_untouched(const Ranking *ranking, const uint8_t *guess) {
  size_t untouched = ranking->secrets.count;
  for (size_t word = 0; word * 64 < ranking->secrets.count; word++) {
    uint64_t touched = 0;
    for (int position = 0; position < ranking->secrets.length; position++)
      touched |= ranking->holders[word][guess[position]];
    untouched -= (size_t)count_bits(touched);
  }
  return untouched;
}

Status ranking_enter(Ranking *ranking, const uint8_t *guess) {
  if (ranking->holders) {
    TRY(budget_spend(ranking->budget,
                     ranking->secrets.count / 64 * (size_t)ranking->secrets.length));
    if (count_untouched(ranking, guess) > ranking->cutoff.largest_part)
      return STATUS_OK;
  }
  block_add(&ranking->filling, ranking->game, guess);
  return ranking->filling.count == BLOCK_LANES ? ranking_flush(ranking) : STATUS_OK;
}
