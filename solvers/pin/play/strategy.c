#include "solvers/pin/play/strategy.h"

#include <string.h>

#include "solvers/pin/solve/solve.h"

enum { WORK_PER_PART = 40, WORK_PER_POSITION = 8 };

static Status play(Player *player, Secrets secrets, const Symmetry *symmetry, Outcome after,
                   int turn);

static Status play_move(Player *player, Secrets secrets, const Symmetry *before,
                        StrategyNode move) {
  const Game *game = &player->game;
  Partitioner *partitioner = &player->chooser.ranking.partitioner;
  TRY(tree_add_move(player->budget, player->tree, &move));
  TRY(partitioner_split(partitioner, secrets, move.guess.at));
  TRY(partitioner_regroup(partitioner, secrets));
  size_t base = player->pending_count;
  size_t end = player->pending_count += partitioner->part_count;
  TRY(budget_grow(player->budget, &player->pending, &player->pending_capacity, end, sizeof(Part)));
  memcpy(player->pending + base, partitioner->parts, partitioner->part_count * sizeof(Part));

  HardMode *hard_mode = &player->chooser.hard_mode;
  HardMode hard_mode_before = *hard_mode;
  Symmetry symmetry = *before;
  symmetry_note_guess(&symmetry, move.guess.at, secrets.length);
  for (size_t i = base, first = 0; i < end; first += player->pending[i++].size) {
    Part part = player->pending[i];
    TRY(budget_spend(player->budget, WORK_PER_PART + WORK_PER_POSITION * (size_t)secrets.length));
    Symmetry own = symmetry;
    Marks marks = {part.outcome.first, part.outcome.second};
    if (game->feedback_type == FEEDBACK_MARKS)
      symmetry_note_marks(&own, marks, secrets.length);
    if (game->hard_mode)
      hard_mode_note(hard_mode, move.guess.at, marks);
    if (game_is_won(game, part.outcome))
      tree_add_win(player->tree, move.turn);
    else
      TRY(play(player, secrets_slice(secrets, first, part.size), &own, part.outcome,
               move.turn + 1));
    *hard_mode = hard_mode_before;
  }
  player->pending_count = base;
  return STATUS_OK;
}

// Every secret may be guessed and doing so parts it from the rest, so the game always ends.
static Status play(Player *player, Secrets secrets, const Symmetry *symmetry, Outcome after,
                   int turn) {
  StrategyNode move = {.after = after, .turn = turn};
  if (secrets.count <= 2) { // the first divides them as well as any guess can
    for (int position = 0; position < secrets.length; position++)
      move.guess.at[position] = secret_at(secrets, 0)[position];
  } else {
    TRY(chooser_choose(&player->chooser, secrets, *symmetry));
    move.guess = player->chooser.ranking.best;
  }
  return play_move(player, secrets, symmetry, move);
}

static Status list_secrets(Player *player, Report *report, Secrets *secrets) {
  const Puzzle *puzzle = player->game.puzzle;
  Solutions solutions;
  TRY(solutions_init(&solutions, player->budget, GAME_MAX_SECRETS, GAME_MAX_SECRETS + 1));
  TRY(pin_solve(puzzle, METHOD_AUTO, &solutions));
  if (solutions_has_enough(&solutions))
    return STATUS_CAP_REACHED;
  if (!solutions.kept)
    return REPORT_UNSATISFIABLE(
        report, "game.no_secret", FIELD("distinct", "distinct"),
        FIELD("field", player->game.puzzle->rules.count ? "rules" : "distinct"));
  TRY(chooser_init(&player->chooser, player->budget, &player->game, solutions.kept));
  for (size_t i = 0; !player->game.same_rules && i < solutions.kept; i++) {
    bool allowed = false;
    TRY(chooser_allows(&player->chooser, solutions.codes[i].at, &allowed));
    if (!allowed)
      return REPORT_UNSATISFIABLE(
          report, "game.secret_barred",
          ARG("secret", code_text(puzzle, &solutions.codes[i]).string),
          FIELD("field", player->game.lists_guesses ? "guess_words" : "guess_rules"));
  }
  TRY(secrets_of_codes(player->budget, solutions.codes, solutions.kept, puzzle->length, secrets));
  budget_free(player->budget, solutions.codes);
  return STATUS_OK;
}

Status player_init(Player *player, Budget *budget, Report *report, const Game *game) {
  *player = (Player){.budget = budget, .game = *game};
  TRY(list_secrets(player, report, &player->secrets));
  return player->secrets.count > 2 ? chooser_cache_guesses(&player->chooser) : STATUS_OK;
}

Status player_play(Player *player, const Code *first_guess, bool with_moves, StrategyTree *tree) {
  assert(player->game.strategy != STRATEGY_OPTIMAL);
  Secrets secrets = player->secrets; // a copy, as play regroups them
  size_t record = 2 * (size_t)secrets.length;
  secrets.records = budget_alloc_raw(player->budget, secrets.count, record);
  TRY(player->budget->status);
  memcpy(secrets.records, player->secrets.records, secrets.count * record);
  *tree = (StrategyTree){.secrets = secrets.count, .with_moves = with_moves};
  player->tree = tree;
  Symmetry symmetry = symmetry_of_game(&player->game);
  TRY(first_guess ? play_move(player, secrets, &symmetry, (StrategyNode){.guess = *first_guess})
                  : play(player, secrets, &symmetry, (Outcome){0}, 0));
  budget_free(player->budget, secrets.records);
  return STATUS_OK;
}

Status pin_strategy(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                    bool with_moves, StrategyTree *tree) {
  Player player;
  TRY(player_init(&player, budget, report, game));
  return player_play(&player, first_guess, with_moves, tree);
}
