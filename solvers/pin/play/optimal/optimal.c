// The strategies that look one guess ahead give the first tree. Then each opening is searched for a
// better one, so there is a whole strategy and a lower bound whenever the budget ends.
#include "solvers/pin/play/optimal/optimal.h"

#include "solvers/pin/play/optimal/team.h"
#include "solvers/pin/play/strategy.h"

enum { OPENINGS_TO_PREVIEW = 16 };

typedef struct {
  Budget *budget;
  const Code *first_guess;
  bool with_moves;
  OptimalPlay *play;
  Player player;
  SharedSearch shared;
  OptimalSearch search;
  SearchTeam team;
} Optimizer;

static Cost best_cost(const Optimizer *optimizer) {
  return optimizer->play->has_tree ? (Cost)optimizer->play->tree.total_guesses : NO_STRATEGY;
}

// No strategy that beats the best so far costs less than `cost`.
static void raise_lower_bound(Optimizer *optimizer, Cost cost) {
  OptimalPlay *play = optimizer->play;
  play->lower_bound = MAX(play->lower_bound, (uint64_t)MIN(cost, best_cost(optimizer)));
}

static bool is_settled(const Optimizer *optimizer) {
  return (Cost)optimizer->play->lower_bound >= best_cost(optimizer);
}

static void keep_if_better(Optimizer *optimizer, StrategyTree tree) {
  OptimalPlay *play = optimizer->play;
  bool better = tree.turns <= optimizer->shared.most_turns &&
                (!play->has_tree || tree.total_guesses < play->tree.total_guesses);
  tree_free(optimizer->budget, better ? &play->tree : &tree);
  if (better) {
    play->tree = tree;
    play->has_tree = true;
  }
}

static Status play_heuristics(Optimizer *optimizer) {
  static const Strategy LIKELIEST_FIRST[] = {STRATEGY_MOST_PARTS, STRATEGY_ENTROPY,
                                             STRATEGY_EXPECTED_SIZE, STRATEGY_MINIMAX};
  Player *player = &optimizer->player;
  for (size_t i = 0; i < COUNT_OF(LIKELIEST_FIRST) && !is_settled(optimizer); i++) {
    StrategyTree tree;
    player->game.strategy = LIKELIEST_FIRST[i];
    TRY(player_play(player, optimizer->first_guess, optimizer->with_moves, &tree));
    // Only a secret that tells all the others apart costs less than 2n, and each would choose it.
    if (!optimizer->first_guess)
      raise_lower_bound(optimizer, (Cost)MIN(tree.total_guesses, 2 * tree.secrets));
    keep_if_better(optimizer, tree);
  }
  return STATUS_OK;
}

// Adds the guess in hand, whose parts have exact bounds, and the best play after it.
static Status add_moves(Optimizer *optimizer, GameNode *node, Outcome after, StrategyTree *tree) {
  const ScoreTable *table = &optimizer->shared.table;
  const uint8_t *guess = score_table_guess(table, node->guess);
  StrategyNode move = {.after = after, .turn = node->turn};
  memcpy(move.guess.at, guess, (size_t)table->secrets.length);
  TRY(tree_add_move(optimizer->budget, tree, &move));
  size_t left = 0;
  FOR_EACH (const SecretSet, part, node->parts, node->part_count) {
    left += part->count;
    TRY(game_node_open_child(&optimizer->search.scratch, node, part));
    TRY(search_find_best_guess(&optimizer->search, node->child));
    TRY(add_moves(optimizer, node->child,
                  game_outcome(table->game, secret_at(table->secrets, part->members[0]), guess),
                  tree));
  }
  if (left < node->set.count)
    tree_add_win(tree, node->turn);
  return STATUS_OK;
}

// No opening after this one costs less than `others`.
static Status try_opening(Optimizer *optimizer, size_t guess, Cost others) {
  GameNode *root = optimizer->search.root;
  root->guess_cost = 0;
  Status status = team_try_opening(&optimizer->team, guess, best_cost(optimizer));
  raise_lower_bound(optimizer, MIN(root->guess_cost, others));
  if (status != STATUS_OK || root->guess_cost >= best_cost(optimizer))
    return status;
  StrategyTree tree = {.secrets = root->set.count, .with_moves = optimizer->with_moves};
  TRY(add_moves(optimizer, root, (Outcome){0}, &tree));
  assert((Cost)tree.total_guesses == root->guess_cost);
  assert(tree.turns <= optimizer->shared.most_turns);
  keep_if_better(optimizer, tree);
  return STATUS_OK;
}

// A quick look at the likeliest openings, for a better lower bound should the search be cut off.
static Status preview_openings(Optimizer *optimizer) {
  OptimalSearch *search = &optimizer->search;
  GameNode *root = search->root;
  GuessCursor cursor = {.level = root->least_level};
  Cost least = best_cost(optimizer);
  for (int i = 0; i < OPENINGS_TO_PREVIEW; i++) {
    bool found = false;
    TRY(game_node_next_guess(&search->scratch, root, least, &cursor, &found));
    if (!found)
      break;
    TRY(search_try_guess(search, root, cursor.guess, least, EFFORT_ONE_AHEAD));
    least = MIN(least, root->guess_cost);
  }
  raise_lower_bound(optimizer, MIN(least, game_node_level_cost(root, cursor)));
  return STATUS_OK;
}

static Status try_openings(Optimizer *optimizer) {
  NodeScratch *scratch = &optimizer->search.scratch;
  GameNode *root = optimizer->search.root;
  TRY(game_node_weigh(scratch, root, best_cost(optimizer), false));
  GuessCursor cursor = {.level = root->least_level};
  raise_lower_bound(optimizer, game_node_level_cost(root, cursor));
  TRY(preview_openings(optimizer));
  bool found = false;
  TRY(game_node_next_guess(scratch, root, best_cost(optimizer), &cursor, &found));
  while (found && !is_settled(optimizer)) {
    size_t guess = cursor.guess;
    TRY(game_node_next_guess(scratch, root, best_cost(optimizer), &cursor, &found));
    TRY(try_opening(optimizer, guess, game_node_level_cost(root, cursor)));
  }
  return STATUS_OK;
}

static Status search(Optimizer *optimizer) {
  SharedSearch *shared = &optimizer->shared;
  Player *player = &optimizer->player;
  TRY(score_table_init(&shared->table, &player->chooser, player->secrets, optimizer->first_guess));
  TRY(shared_search_init(shared, optimizer->budget));
  TRY(search_init(&optimizer->search, shared, optimizer->budget));
  team_init(&optimizer->team, &optimizer->search);
  TRY(optimizer->first_guess ? try_opening(optimizer, shared->table.padded_count, NO_STRATEGY)
                             : try_openings(optimizer));
  raise_lower_bound(optimizer, NO_STRATEGY);
  return STATUS_OK;
}

Status pin_optimal(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                   bool with_moves, OptimalPlay *play) {
  *play = (OptimalPlay){0};
  Optimizer optimizer = {.budget = budget,
                         .first_guess = first_guess,
                         .with_moves = with_moves,
                         .play = play,
                         .shared.most_turns = game->max_guesses ? game->max_guesses : SIZE_MAX};
  TRY(player_init(&optimizer.player, budget, report, game));
  size_t secrets = optimizer.player.secrets.count;
  raise_lower_bound(&optimizer,
                    cost_of_fullest_tree(secrets, game_most_parts(game, secrets + 1) - 1,
                                         optimizer.shared.most_turns));
  Status status = play_heuristics(&optimizer);
  if (status == STATUS_OK && !is_settled(&optimizer))
    status = search(&optimizer);
  TRY(status);
  play->complete = play->has_tree;
  if (play->complete)
    return STATUS_OK;
  return REPORT_UNSATISFIABLE(report, "game.too_few_guesses", FIELD("field", "max_guesses"),
                              ARG("count", game->max_guesses));
}
