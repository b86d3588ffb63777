// A hint improves by stages, so that there is one whenever the budget ends: any solution; then the
// best of a sample against a sample; then that guess's true partition; and last the best of all.
// Optimal play starts from there.
#include "solvers/pin/play/hint.h"

#include <math.h>

#include "solvers/base/text.h"
#include "solvers/pin/play/chooser.h"
#include "solvers/pin/play/optimal/optimal.h"
#include "solvers/pin/play/probe.h"
#include "solvers/pin/solve/solve.h"

enum { FIRST_LISTED = 4096, SAMPLE = 2 * TALLY_MAX_SECRETS, SAMPLE_GUESSES = 256 };

// Pairs of guess and secret that take a millisecond or two.
#define QUICK_PAIRS 4e6

typedef struct {
  Budget *budget;
  const Game *game;
  Hint *hint;
  GuessChooser chooser;
  uint64_t *rule_state;
} HintSearch;

// Judged on a budget of its own, since it is needed most when the caller's has just ended. One
// code's way through the rules is short.
static bool fits(const Puzzle *puzzle, uint64_t *rule_state, const Code *code) {
  bool valid = !code_forbidden_repeat(puzzle, code) && code_fits_clues(puzzle, code);
  Budget unlimited;
  budget_init(&unlimited, BUDGET_NO_DEADLINE, 0, NULL);
  if (valid && puzzle->machine)
    machine_test(&unlimited, puzzle->machine, rule_state, text_of(code_text(puzzle, code).string),
                 &valid);
  return valid;
}

static void propose(HintSearch *search, const Code *guess, Partition partition) {
  Hint *hint = search->hint;
  hint->has_guess = true;
  hint->guess = *guess;
  hint->possible = fits(search->game->puzzle, search->rule_state, guess);
  hint->partition = partition;
}

static Status refuse_guess_rules(const Game *game, Report *report) {
  return REPORT_UNSATISFIABLE(report,
                              game->consistent_only ? "game.no_consistent_guess" : "game.no_guess",
                              FIELD("field", game->lists_guesses ? "guess_words" : "guess_rules"));
}

// Counting may take the whole budget, and the lowest solution, mostly one symbol, is a poor guess.
static Status propose_probed(HintSearch *search) {
  const Game *game = search->game;
  Code code;
  size_t found = 0;
  Status status = probe_solutions(search->budget, game->puzzle, 1, &code, &found);
  if (found && fits(game->guesses, search->rule_state, &code))
    propose(search, &code, (Partition){0});
  return status;
}

// For guess rules so narrow that no sample obeyed them. Hard mode allows any possible secret.
static Status propose_any_allowed(HintSearch *search, Report *report) {
  const Game *game = search->game;
  Rule both[] = {{.kind = RULE_ALL, .children = game->puzzle->rules},
                 {.kind = RULE_ALL, .children = game->guesses->rules}};
  bool as_secret = game->consistent_only || search->chooser.hard_mode.found;
  Puzzle allowed;
  puzzle_copy(&allowed, as_secret ? game->puzzle : game->guesses);
  if (as_secret)
    TRY(puzzle_set_rules(search->budget, &allowed, (RuleList){both, 2}));
  Solutions guesses;
  TRY(solutions_init(&guesses, search->budget, 1, 1));
  TRY(pin_solve(&allowed, METHOD_AUTO, &guesses));
  if (guesses.kept)
    propose(search, guesses.codes, (Partition){0});
  bool none_is_allowed = !guesses.kept && as_secret == game->consistent_only;
  return none_is_allowed ? refuse_guess_rules(game, report) : STATUS_OK;
}

static Status enter_allowed(HintSearch *search, const Code *codes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    bool allowed = false;
    TRY(chooser_allows(&search->chooser, codes[i].at, &allowed));
    if (allowed)
      TRY(ranking_enter(&search->chooser.ranking, codes[i].at));
  }
  return ranking_flush(&search->chooser.ranking);
}

static Status weigh_samples(HintSearch *search, const Solutions *listed) {
  Budget *budget = search->budget;
  const Game *game = search->game;
  Ranking *ranking = &search->chooser.ranking;
  Code *codes = budget_alloc_raw(budget, SAMPLE + SAMPLE_GUESSES, sizeof *codes);
  TRY(budget->status);
  size_t count = 0;
  if (solutions_found(listed) > listed->kept)
    TRY(probe_solutions(budget, game->puzzle, SAMPLE, codes, &count));
  for (size_t i = 0, wanted = MIN(SAMPLE - count, listed->kept); i < wanted; i++)
    codes[count++] = listed->codes[i * listed->kept / wanted];
  Secrets sample;
  TRY(secrets_of_codes(budget, codes, count, game->puzzle->length, &sample));
  if (!game->consistent_only)
    TRY(probe_solutions(budget, game->guesses, SAMPLE_GUESSES, codes, &count));

  TRY(ranking_start(ranking, sample));
  Status status = enter_allowed(search, codes, count);
  if (ranking->has_best)
    propose(search, &ranking->best, (Partition){0});
  return status == STATUS_ENOUGH ? STATUS_OK : status;
}

static Status partition_of(Budget *budget, const Game *game, Secrets secrets, const Code *guess,
                           Partition *partition) {
  Partitioner partitioner;
  TRY(partitioner_init(&partitioner, budget, game, secrets.count));
  TRY(partitioner_split(&partitioner, secrets, guess->at));
  *partition =
      (Partition){partitioner.parts, partitioner.part_count,
                  heuristic_cost(game->strategy, partitioner.parts, partitioner.part_count)};
  return STATUS_OK;
}

static Status weigh_all(HintSearch *search, Report *report) {
  Hint *hint = search->hint;
  const Ranking *ranking = &search->chooser.ranking;
  Status status = chooser_choose(&search->chooser, hint->secrets, symmetry_of_game(search->game));
  hint->complete = status == STATUS_OK;
  if (ranking->has_best &&
      (hint->complete || !hint->partition.parts || ranking->partition.cost <= hint->partition.cost))
    propose(search, &ranking->best, ranking->partition);
  if (hint->complete && !ranking->has_best)
    return refuse_guess_rules(search->game, report);
  return status;
}

static Status list_solutions(HintSearch *search, size_t limit, Solutions *solutions) {
  const Game *game = search->game;
  TRY(solutions_init(solutions, search->budget, limit, ALL_SOLUTIONS));
  Status status = pin_solve(game->puzzle, METHOD_AUTO, solutions);
  if (!search->hint->has_guess && solutions->kept &&
      fits(game->guesses, search->rule_state, solutions->codes))
    propose(search, solutions->codes, (Partition){0});
  return status;
}

static size_t state_words(const Puzzle *puzzle) {
  return puzzle->machine ? puzzle->machine->state_words : 0;
}

static Status look_one_ahead(Budget *budget, Report *report, const Game *game, Hint *hint) {
  *hint = (Hint){0};
  HintSearch search = {.budget = budget, .game = game, .hint = hint};
  search.rule_state = budget_alloc_raw(
      budget, state_words(game->puzzle) + state_words(game->guesses), sizeof(uint64_t));
  TRY(budget->status);
  if (!puzzle_word_rule(game->puzzle) && puzzle_log_space(game->puzzle) > log(GAME_MAX_SECRETS))
    TRY(propose_probed(&search));
  Solutions solutions;
  TRY(list_solutions(&search, FIRST_LISTED, &solutions));
  uint64_t count = solutions_found(&solutions);
  hint->counted = true;
  hint->remaining = solutions.count;
  hint->complete = !count;
  if (!count)
    return STATUS_OK;

  bool listable = count <= GAME_MAX_SECRETS;
  TRY(chooser_init(&search.chooser, budget, game, listable ? (size_t)count : SAMPLE));
  size_t listed = game->consistent_only ? (size_t)count : puzzle_words(game->guesses).count;
  double guesses = listed ? (double)listed : exp(puzzle_log_space(game->guesses));
  if ((double)count * guesses > QUICK_PAIRS || !listable)
    TRY(weigh_samples(&search, &solutions));
  if (!listable)
    return hint->has_guess ? STATUS_OK : propose_any_allowed(&search, report);
  if (count > solutions.kept)
    TRY(list_solutions(&search, (size_t)count, &solutions));
  TRY(secrets_of_codes(budget, solutions.codes, solutions.kept, game->puzzle->length,
                       &hint->secrets));
  budget_free(budget, solutions.codes);
  if (hint->has_guess)
    TRY(partition_of(budget, game, hint->secrets, &hint->guess, &hint->partition));
  return weigh_all(&search, report);
}

static Status look_to_the_end(Budget *budget, Report *report, const Game *game, Hint *hint) {
  hint->complete = false;
  Partitioner partitioner;
  TRY(partitioner_init(&partitioner, budget, game, hint->secrets.count));
  OptimalPlay play;
  Status status = pin_optimal(budget, report, game, NULL, false, &play);
  if (play.has_tree) { // the budget may have ended, but one guess is little beside a whole tree
    Budget unlimited;
    budget_init(&unlimited, BUDGET_NO_DEADLINE, 0, NULL);
    partitioner.budget = &unlimited;
    TRY(partitioner_split(&partitioner, hint->secrets, play.tree.first_guess.at));
    hint->guess = play.tree.first_guess;
    hint->possible = play.tree.wins[0];
    hint->partition = (Partition){partitioner.parts, partitioner.part_count, 0};
    hint->complete = play.complete;
    hint->total_guesses = play.complete ? play.tree.total_guesses : 0;
  }
  return status == STATUS_CAP_REACHED ? STATUS_OK : status;
}

Status pin_hint(Budget *budget, Report *report, const Game *game, Hint *hint) {
  if (game->strategy != STRATEGY_OPTIMAL)
    return look_one_ahead(budget, report, game, hint);
  Game simpler = *game;
  simpler.strategy = STRATEGY_MOST_PARTS;
  TRY(look_one_ahead(budget, report, &simpler, hint));
  return hint->secrets.count ? look_to_the_end(budget, report, game, hint) : STATUS_OK;
}

Status pin_review_turn(Budget *budget, Report *report, const Game *game, int clue,
                       ReviewedTurn *turn) {
  Puzzle known;
  puzzle_copy(&known, game->puzzle);
  known.clue_count = clue;
  Game before = *game;
  before.puzzle = &known;
  *turn = (ReviewedTurn){0};
  TRY(pin_hint(budget, report, &before, &turn->best));
  Secrets secrets = turn->best.secrets;
  if (!secrets.count) {
    known.clue_count++;
    Solutions after;
    TRY(solutions_init(&after, budget, 0, ALL_SOLUTIONS));
    TRY(pin_solve(&known, METHOD_AUTO, &after));
    turn->after = after.count;
    return STATUS_OK;
  }
  const Clue *told = &game->puzzle->clues[clue];
  for (size_t i = 0; i < secrets.count; i++) {
    TRY(budget_spend(budget, 8 * (size_t)secrets.length));
    turn->after.limbs[0] +=
        clue_allows(told, score(secret_at(secrets, i), told->guess.at, secrets.length));
  }
  return partition_of(budget, game, secrets, &told->guess, &turn->played);
}
