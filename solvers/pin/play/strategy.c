#include "solvers/pin/play/strategy.h"

#include <string.h>

#include "solvers/pin/play/chooser.h"
#include "solvers/pin/solve/solve.h"

enum { WORK_PER_PART = 40, WORK_PER_POSITION = 8 };

typedef struct {
  Budget *budget;
  const Game *game;
  Playbook *playbook;
  bool with_moves;
  Chooser chooser;
  Part *pending; // a stack of the parts of each guess on the way here
  size_t pending_count, pending_capacity;
} Player;

static Status record_move(Player *player, Move move) {
  Playbook *book = player->playbook;
  if (!move.turn)
    book->first_guess = move.guess;
  if ((size_t)move.turn == book->turns) {
    TRY(budget_grow(player->budget, &book->wins, &book->turn_capacity, book->turns + 1,
                    sizeof *book->wins));
    book->wins[book->turns++] = 0;
  }
  if (!player->with_moves)
    return STATUS_OK;
  TRY(budget_grow(player->budget, &book->moves, &book->move_capacity, book->move_count + 1,
                  sizeof move));
  book->moves[book->move_count++] = move;
  return STATUS_OK;
}

static void record_win(Playbook *playbook, int turn) {
  playbook->wins[turn]++;
  playbook->total_guesses += (uint64_t)turn + 1;
}

static Status play(Player *player, Secrets secrets, const Likeness *likeness, Outcome after,
                   int turn);

static Status play_move(Player *player, Secrets secrets, const Likeness *before, Move move) {
  const Game *game = player->game;
  Divider *divider = &player->chooser.contest.divider;
  TRY(record_move(player, move));
  TRY(divider_divide(divider, secrets, move.guess.at));
  TRY(divider_regroup(divider, secrets));
  size_t base = player->pending_count;
  size_t end = player->pending_count += divider->part_count;
  TRY(budget_grow(player->budget, &player->pending, &player->pending_capacity, end, sizeof(Part)));
  memcpy(player->pending + base, divider->parts, divider->part_count * sizeof(Part));

  Likeness likeness = *before;
  likeness_note_guess(&likeness, move.guess.at, secrets.length);
  for (size_t i = base, first = 0; i < end; first += player->pending[i++].size) {
    Part part = player->pending[i];
    TRY(budget_spend(player->budget, WORK_PER_PART + WORK_PER_POSITION * (size_t)secrets.length));
    Likeness own = likeness;
    if (game->feedback_type == FEEDBACK_MARKS)
      likeness_note_marks(&own, (Marks){part.outcome.first, part.outcome.second}, secrets.length);
    if (game_is_won(game, part.outcome))
      record_win(player->playbook, move.turn);
    else
      TRY(play(player, secrets_slice(secrets, first, part.size), &own, part.outcome,
               move.turn + 1));
  }
  player->pending_count = base;
  return STATUS_OK;
}

// Every secret may be guessed and doing so parts it from the rest, so the game always ends.
static Status play(Player *player, Secrets secrets, const Likeness *likeness, Outcome after,
                   int turn) {
  Move move = {.after = after, .turn = turn};
  if (secrets.count <= 2) { // the first divides them as well as any guess can
    for (int position = 0; position < secrets.length; position++)
      move.guess.at[position] = secret_at(secrets, 0)[position];
  } else {
    TRY(chooser_choose(&player->chooser, secrets, *likeness));
    move.guess = player->chooser.contest.leader;
  }
  if (secrets.count > 1)
    return play_move(player, secrets, likeness, move);
  TRY(record_move(player, move));
  record_win(player->playbook, turn);
  return STATUS_OK;
}

static Status list_secrets(Player *player, Report *report, Secrets *secrets) {
  const Puzzle *puzzle = player->game->puzzle;
  Solutions solutions;
  TRY(solutions_init(&solutions, player->budget, GAME_MAX_SECRETS, GAME_MAX_SECRETS + 1));
  TRY(pin_solve(puzzle, METHOD_AUTO, &solutions));
  if (solutions_has_enough(&solutions))
    return STATUS_GAVE_UP;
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
                    bool with_moves, Playbook *playbook) {
  Player player = {.budget = budget, .game = game, .playbook = playbook, .with_moves = with_moves};
  Secrets secrets = {0};
  TRY(list_secrets(&player, report, &secrets));
  TRY(chooser_stock_up(&player.chooser));
  *playbook = (Playbook){.secrets = secrets.count};
  Likeness likeness = likeness_of_game(game);
  return first_guess ? play_move(&player, secrets, &likeness, (Move){.guess = *first_guess})
                     : play(&player, secrets, &likeness, (Outcome){0}, 0);
}
