#include "solvers/pin/play/ranking.h"

#include <string.h>

void block_add(Block *block, const Game *game, const uint8_t *guess) {
  int length = game->puzzle->length;
  if (!block->count)
    memset(block->rows, 0, block_bytes(game));
  uint8_t *lane = block->rows + block->count++;
  for (int position = 0; position < length; position++) {
    lane[position * BLOCK_LANES] = guess[position];
    lane[(length + guess[position]) * BLOCK_LANES]++;
  }
}

static Code block_guess(Block block, int lane, int length) {
  Code guess = {{0}};
  for (int position = 0; position < length; position++)
    guess.at[position] = block.rows[position * BLOCK_LANES + lane];
  return guess;
}

Status contest_init(Contest *contest, Budget *budget, const Game *game, size_t most_secrets) {
  contest->budget = budget;
  contest->game = game;
  contest->kernel = kernel_for(game, &contest->outcomes);
  size_t outcomes = (size_t)contest->outcomes.count;
  contest->sizes = budget_alloc(budget, outcomes, sizeof *contest->sizes);
  contest->totals = budget_alloc_raw(budget, outcomes, sizeof *contest->totals);
  contest->filling.rows = budget_alloc_raw(budget, block_bytes(game), 1);
  contest->division.parts =
      budget_alloc_raw(budget, game_most_parts(game, most_secrets), sizeof(Part));
  return divider_init(&contest->divider, budget, game, most_secrets);
}

void contest_start(Contest *contest, Secrets secrets) {
  contest->secrets = secrets;
  contest->most_parts = game_most_parts(contest->game, secrets.count);
  contest->standard = (Standard){.largest_part = secrets.count, .fewest_parts = 1};
  contest->has_leader = contest->is_decided = false;
  contest->filling.count = 0;
}

static void raise_standard(Contest *contest) {
  contest->is_decided =
      !merit_raise_standard(contest->game->strategy, contest->division, contest->secrets.count,
                            contest->most_parts, &contest->standard);
}

// The guess's parts are in the divider.
static Status judge(Contest *contest, Block block, int lane) {
  Strategy strategy = contest->game->strategy;
  Division own = {contest->divider.parts, contest->divider.part_count, 0};
  own.cost = merit_cost(strategy, own.parts, own.count);
  bool better = true;
  if (contest->has_leader)
    TRY(merit_is_better(contest->budget, strategy, own, contest->division, &better));
  if (!better)
    return STATUS_OK;
  contest->has_leader = true;
  contest->leader = block_guess(block, lane, contest->secrets.length);
  contest->divider.parts = contest->division.parts; // the two lists are equally long
  contest->division = own;
  raise_standard(contest);
  return contest->is_decided ? STATUS_GAVE_UP : STATUS_OK;
}

// False if the lane no longer meets the standard, which may have risen since it was tallied.
static bool collect_parts(Contest *contest, int lane) {
  Divider *divider = &contest->divider;
  bool in_totals = contest->secrets.count > TALLY_MAX_SECRETS;
  divider->part_count = 0;
  for (int i = 0; i < contest->outcomes.count; i++) {
    uint32_t size = in_totals ? contest->totals[i][lane] : contest->sizes[i][lane];
    if (size > contest->standard.largest_part)
      return false;
    if (size)
      divider->parts[divider->part_count++] = (Part){contest->outcomes.outcomes[i], size};
  }
  return divider->part_count >= contest->standard.fewest_parts;
}

static Status run_kernel(Contest *contest, Block block, Secrets secrets, Standard standard,
                         uint64_t *passing) {
  TRY(budget_spend(contest->budget,
                   secrets.count * (size_t)(4 * secrets.length + MIN(contest->outcomes.count, 64)) +
                       50));
  *passing &= contest->kernel(&contest->outcomes, block.rows, secrets, standard, contest->sizes);
  return STATUS_OK;
}

static void add_row(uint32_t *restrict totals, const uint8_t *restrict sizes,
                    uint32_t *restrict largest) {
  for (int lane = 0; lane < BLOCK_LANES; lane++) {
    totals[lane] += sizes[lane];
    largest[lane] = MAX(largest[lane], totals[lane]);
  }
}

// Stops as soon as every guess has a part that is too large.
static Status tally_in_turns(Contest *contest, Block block, uint64_t *passing) {
  Secrets all = contest->secrets;
  Standard for_a_turn = {contest->standard.largest_part, 0};
  uint32_t largest[BLOCK_LANES] = {0};
  memset(contest->totals, 0, (size_t)contest->outcomes.count * sizeof *contest->totals);
  for (size_t first = 0; first < all.count && *passing; first += TALLY_MAX_SECRETS) {
    Secrets some = secrets_slice(all, first, MIN(all.count - first, TALLY_MAX_SECRETS));
    TRY(run_kernel(contest, block, some, for_a_turn, passing));
    for (int i = 0; i < contest->outcomes.count; i++)
      add_row(contest->totals[i], contest->sizes[i], largest);
    for (int lane = 0; lane < BLOCK_LANES; lane++)
      *passing &= ~((uint64_t)(largest[lane] > for_a_turn.largest_part) << lane);
  }
  return STATUS_OK;
}

Status contest_enter_block(Contest *contest, Block block) {
  uint64_t passing = low_bits(block.count);
  if (contest->kernel && contest->secrets.count > TALLY_MAX_SECRETS)
    TRY(tally_in_turns(contest, block, &passing));
  else if (contest->kernel)
    TRY(run_kernel(contest, block, contest->secrets, contest->standard, &passing));
  for (; passing; passing &= passing - 1) {
    int lane = lowest_bit(passing);
    TRY(budget_spend(contest->budget, 4 * (size_t)contest->outcomes.count));
    if (!contest->kernel)
      TRY(divider_divide(&contest->divider, contest->secrets,
                         block_guess(block, lane, contest->secrets.length).at));
    if (!contest->kernel || collect_parts(contest, lane))
      TRY(judge(contest, block, lane));
  }
  return STATUS_OK;
}

Status contest_flush(Contest *contest) {
  Block block = contest->filling;
  contest->filling.count = 0;
  return block.count ? contest_enter_block(contest, block) : STATUS_OK;
}

Status contest_enter(Contest *contest, const uint8_t *guess) {
  block_add(&contest->filling, contest->game, guess);
  return contest->filling.count == BLOCK_LANES ? contest_flush(contest) : STATUS_OK;
}

// Such a guess cannot get the winning outcome.
void contest_close_to_secrets(Contest *contest) {
  size_t outcomes = game_most_parts(contest->game, contest->secrets.count + 1);
  contest->most_parts = MIN(contest->most_parts, outcomes - 1);
  if (contest->has_leader)
    raise_standard(contest);
}
