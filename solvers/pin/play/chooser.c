// The secrets are entered first and the other guesses after, each in order. That is the order in
// which ties are broken.
#include "solvers/pin/play/chooser.h"

#define MOST_CACHE_BYTES ((size_t)32 << 20)

// With more secrets, it pays to lay out afresh just the guesses that a symmetry leaves.
enum { MOST_SECRETS_FOR_CACHE = 100 };

Status chooser_init(GuessChooser *chooser, Budget *budget, const Game *game, size_t most_secrets) {
  chooser->cache = NULL;
  chooser->hard_mode = hard_mode_of_game(game);
  demands_of(game->guesses, &chooser->guess_demands);
  TRY(prefix_init(&chooser->guess, budget, &chooser->guess_demands, &chooser->any_guess));
  chooser->any_guess &= !chooser->guess_demands.impossible;
  return ranking_init(&chooser->ranking, budget, game, most_secrets);
}

static Status walk_guesses(GuessChooser *chooser, const Symmetry *symmetry, int position,
                           uint64_t used, GuessVisitor *visit, void *context) {
  Prefix *guess = &chooser->guess;
  if (position == chooser->guess_demands.length)
    return hard_mode_allows(&chooser->hard_mode, guess->code.at, position)
               ? visit(context, guess->code.at)
               : STATUS_OK;
  uint64_t rest = chooser->any_guess ? chooser->guess_demands.allowed[position] : 0;
  if (chooser->hard_mode.fixed & bit(position))
    rest &= bit(chooser->hard_mode.symbols.at[position]);
  if (symmetry)
    rest &= symmetry_allows(symmetry, guess->code.at, position, used);
  TRY(budget_spend(chooser->ranking.budget,
                   (size_t)chooser->guess_demands.symbols * guess->step_work));
  for (; rest; rest &= rest - 1) {
    if (!prefix_push(guess, position, lowest_bit(rest)))
      continue;
    Status status =
        walk_guesses(chooser, symmetry, position + 1, used | (rest & -rest), visit, context);
    prefix_pop(guess, position);
    TRY(status);
  }
  return STATUS_OK;
}

// A list is far quicker to read than to spell out, and has no symmetry.
Status chooser_visit_guesses(GuessChooser *chooser, const Symmetry *symmetry, GuessVisitor *visit,
                             void *context) {
  const Puzzle *guesses = chooser->ranking.game->guesses;
  if (!puzzle_word_rule(guesses) || puzzle_own_rules(guesses).count || guesses->distinct)
    return walk_guesses(chooser, symmetry, 0, 0, visit, context);
  WordList list = puzzle_words(guesses);
  for (size_t i = 0; i < list.count; i++) {
    TRY(budget_spend(chooser->ranking.budget, 4 * (size_t)guesses->length));
    Code guess = code_parse(&guesses->alphabet, list.words[i]);
    if (hard_mode_allows(&chooser->hard_mode, guess.at, guesses->length))
      TRY(visit(context, guess.at));
  }
  return STATUS_OK;
}

static Block cached_block(const GuessChooser *chooser, size_t first) {
  return (Block){chooser->cache + first / BLOCK_LANES * block_bytes(chooser->ranking.game),
                 (int)MIN(chooser->cache_count - first, BLOCK_LANES)};
}

static Status add_to_cache(void *context, const uint8_t *guess) {
  GuessChooser *chooser = context;
  const Game *game = chooser->ranking.game;
  size_t blocks = chooser->cache_count / BLOCK_LANES + 1;
  if (blocks * block_bytes(game) > MOST_CACHE_BYTES)
    return STATUS_CAP_REACHED;
  TRY(budget_grow(chooser->ranking.budget, &chooser->cache, &chooser->cache_capacity, blocks,
                  block_bytes(game)));
  Block block = cached_block(chooser, (blocks - 1) * BLOCK_LANES);
  block_add(&block, game, guess);
  chooser->cache_count++;
  return STATUS_OK;
}

Status chooser_cache_guesses(GuessChooser *chooser) {
  chooser->cache_count = chooser->cache_capacity = 0;
  if (chooser->ranking.game->consistent_only)
    return STATUS_OK;
  Status status = chooser_visit_guesses(chooser, NULL, add_to_cache, chooser);
  if (status != STATUS_CAP_REACHED)
    return status;
  budget_free(chooser->ranking.budget, chooser->cache);
  chooser->cache = NULL;
  return STATUS_OK;
}

Status chooser_allows(GuessChooser *chooser, const uint8_t *guess, bool *allowed) {
  int length = chooser->guess_demands.length;
  int pushed = 0;
  while (chooser->any_guess && pushed < length &&
         prefix_push(&chooser->guess, pushed, guess[pushed]))
    pushed++;
  *allowed = pushed == length && hard_mode_allows(&chooser->hard_mode, guess, length);
  while (pushed > 0)
    prefix_pop(&chooser->guess, --pushed);
  return budget_spend(chooser->ranking.budget, (size_t)length * chooser->guess.step_work);
}

static Status enter_secrets(GuessChooser *chooser, Secrets secrets, const Symmetry *symmetry) {
  Ranking *ranking = &chooser->ranking;
  for (size_t i = 0; i < secrets.count; i++) {
    const uint8_t *secret = secret_at(secrets, i);
    TRY(budget_spend(ranking->budget, 4 * (size_t)secrets.length));
    bool wanted = symmetry_is_lowest(symmetry, secret, secrets.length);
    if (wanted && !ranking->game->same_rules)
      TRY(chooser_allows(chooser, secret, &wanted));
    if (wanted)
      TRY(ranking_enter(ranking, secret));
  }
  return ranking_flush(ranking);
}

static Status enter_guess(void *ranking, const uint8_t *guess) {
  return ranking_enter(ranking, guess);
}

static Status enter_cached(GuessChooser *chooser, Block block, int length) {
  if (!chooser->hard_mode.found)
    return ranking_enter_block(&chooser->ranking, block);
  Row barred;
  hard_mode_bar(&chooser->hard_mode, block.rows, length, barred);
  for (int lane = 0; lane < block.count; lane++)
    if (!barred[lane])
      TRY(ranking_enter(&chooser->ranking, block_guess(block, lane, length).at));
  return budget_spend(chooser->ranking.budget, 2 * BLOCK_LANES);
}

static Status enter_others(GuessChooser *chooser, Secrets secrets, const Symmetry *symmetry) {
  Ranking *ranking = &chooser->ranking;
  bool has_fresh_pair = count_bits(symmetry->unguessed) > 1;
  if (!chooser->cache || (has_fresh_pair && secrets.count > MOST_SECRETS_FOR_CACHE)) {
    TRY(chooser_visit_guesses(chooser, symmetry, enter_guess, ranking));
    return ranking_flush(ranking);
  }
  for (size_t first = 0; first < chooser->cache_count; first += BLOCK_LANES)
    TRY(enter_cached(chooser, cached_block(chooser, first), secrets.length));
  return ranking_flush(ranking);
}

Status chooser_choose(GuessChooser *chooser, Secrets secrets, Symmetry symmetry) {
  Ranking *ranking = &chooser->ranking;
  TRY(ranking_start(ranking, secrets));
  symmetry_note_secrets(&symmetry, ranking->game, secrets);
  Status status = enter_secrets(chooser, secrets, &symmetry);
  if (status == STATUS_OK && !ranking->game->consistent_only)
    status = enter_others(chooser, secrets, &symmetry);
  return status == STATUS_ENOUGH ? STATUS_OK : status;
}
