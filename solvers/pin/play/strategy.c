#include "solvers/pin/play/strategy.h"

#include <string.h>

#include "solvers/pin/play/chooser.h"
#include "solvers/pin/solve/solve.h"

enum { WORK_PER_PART = 40, WORK_PER_POSITION = 8 };

typedef struct {
  Budget *budget;
  const Game *game;
  StrategyTree *tree;
  bool with_moves;
  GuessChooser chooser;
  Part *pending; // a stack of the parts of each guess on the way here
  size_t pending_count, pending_capacity;
} Player;

static Status record_move(Player *player, StrategyNode move) {
  StrategyTree *tree = player->tree;
  if (!move.turn)
    tree->first_guess = move.guess;
  if ((size_t)move.turn == tree->turns) {
    TRY(budget_grow(player->budget, &tree->wins, &tree->turn_capacity, tree->turns + 1,
                    sizeof *tree->wins));
    tree->wins[tree->turns++] = 0;
  }
  if (!player->with_moves)
    return STATUS_OK;
  TRY(budget_grow(player->budget, &tree->moves, &tree->move_capacity, tree->move_count + 1,
                  sizeof move));
  tree->moves[tree->move_count++] = move;
  return STATUS_OK;
}

static void record_win(StrategyTree *tree, int turn) {
  tree->wins[turn]++;
  tree->total_guesses += (uint64_t)turn + 1;
}

static Status play(Player *player, Secrets secrets, const Symmetry *symmetry, Outcome after,
                   int turn);

static Status play_move(Player *player, Secrets secrets, const Symmetry *before,
                        StrategyNode move) {
  const Game *game = player->game;
  Partitioner *partitioner = &player->chooser.ranking.partitioner;
  TRY(record_move(player, move));
  TRY(partitioner_split(partitioner, secrets, move.guess.at));
  TRY(partitioner_regroup(partitioner, secrets));
  size_t base = player->pending_count;
  size_t end = player->pending_count += partitioner->part_count;
  TRY(budget_grow(player->budget, &player->pending, &player->pending_capacity, end, sizeof(Part)));
  memcpy(player->pending + base, partitioner->parts, partitioner->part_count * sizeof(Part));

  Symmetry symmetry = *before;
  symmetry_note_guess(&symmetry, move.guess.at, secrets.length);
  for (size_t i = base, first = 0; i < end; first += player->pending[i++].size) {
    Part part = player->pending[i];
    TRY(budget_spend(player->budget, WORK_PER_PART + WORK_PER_POSITION * (size_t)secrets.length));
    Symmetry own = symmetry;
    if (game->feedback_type == FEEDBACK_MARKS)
      symmetry_note_marks(&own, (Marks){part.outcome.first, part.outcome.second}, secrets.length);
    if (game_is_won(game, part.outcome))
      record_win(player->tree, move.turn);
    else
      TRY(play(player, secrets_slice(secrets, first, part.size), &own, part.outcome,
               move.turn + 1));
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
  if (secrets.count > 1)
    return play_move(player, secrets, symmetry, move);
  TRY(record_move(player, move));
  record_win(player->tree, turn);
  return STATUS_OK;
}

static Status list_secrets(Player *player, Report *report, Secrets *secrets) {
  const Puzzle *puzzle = player->game->puzzle;
  Solutions solutions;
  TRY(solutions_init(&solutions, player->budget, GAME_MAX_SECRETS, GAME_MAX_SECRETS + 1));
  TRY(pin_solve(puzzle, METHOD_AUTO, &solutions));
  if (solutions_has_enough(&solutions))
    return STATUS_CAP_REACHED;
  if (!solutions.kept)
    return report_refuse(
        report, STATUS_UNSATISFIABLE, NOWHERE,
        "No code obeys \"distinct\" and the rules, so there is no game. Loosen them.");
  TRY(chooser_init(&player->chooser, player->budget, player->game, solutions.kept));
  for (size_t i = 0; !player->game->same_rules && i < solutions.kept; i++) {
    bool allowed = false;
    TRY(chooser_allows(&player->chooser, solutions.codes[i].at, &allowed));
    if (!allowed)
      return report_refuse(
          report, STATUS_UNSATISFIABLE, NOWHERE,
          "The secret %s could never be guessed. Let \"guess_rules\" allow every secret.",
          code_text(puzzle, &solutions.codes[i]).string);
  }
  TRY(secrets_of_codes(player->budget, solutions.codes, solutions.kept, puzzle->length, secrets));
  budget_free(player->budget, solutions.codes);
  return STATUS_OK;
}

Status pin_strategy(Budget *budget, Report *report, const Game *game, const Code *first_guess,
                    bool with_moves, StrategyTree *tree) {
  Player player = {.budget = budget, .game = game, .tree = tree, .with_moves = with_moves};
  Secrets secrets = {0};
  TRY(list_secrets(&player, report, &secrets));
  TRY(chooser_cache_guesses(&player.chooser));
  *tree = (StrategyTree){.secrets = secrets.count};
  Symmetry symmetry = symmetry_of_game(game);
  return first_guess ? play_move(&player, secrets, &symmetry, (StrategyNode){.guess = *first_guess})
                     : play(&player, secrets, &symmetry, (Outcome){0}, 0);
}
