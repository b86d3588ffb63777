// A hint improves by stages, so that there is one whenever the budget ends: any solution; then the
// best of a sample against a sample; then that guess's true figures; and last the best of all.
#include "solvers/pin/play/hint.h"

#include <math.h>

#include "solvers/base/text.h"
#include "solvers/pin/play/chooser.h"
#include "solvers/pin/play/probe.h"
#include "solvers/pin/solve/solve.h"

enum { FIRST_LISTED = 4096, SAMPLE = 2 * TALLY_MAX_SECRETS, SAMPLE_GUESSES = 256 };

// Pairs of guess and secret that take a millisecond or two.
#define QUICK_PAIRS 4e6

typedef struct {
  Budget *budget;
  const Game *game;
  Hint *hint;
  Chooser chooser;
  uint64_t *rule_state;
} Adviser;

// Judged on a budget of its own, since it is needed most when the request's has just ended. One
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

static void propose(Adviser *adviser, const Code *guess, Division division) {
  Hint *hint = adviser->hint;
  hint->has_guess = true;
  hint->guess = *guess;
  hint->possible = fits(adviser->game->puzzle, adviser->rule_state, guess);
  hint->division = division;
}

static Status refuse_guess_rules(const Game *game, Report *report) {
  return report_refuse(report, STATUS_UNSATISFIABLE, NOWHERE,
                       "No guess%s obeys \"guess_rules\". Loosen them.",
                       game->consistent_only ? " that could be the secret" : "");
}

// Counting may take the whole budget, and the lowest solution, mostly one symbol, is a poor guess.
static Status propose_scouted(Adviser *adviser) {
  const Game *game = adviser->game;
  Code code;
  size_t found = 0;
  Status status = scout_solutions(adviser->budget, game->puzzle, 1, &code, &found);
  if (found && fits(game->guesses, adviser->rule_state, &code))
    propose(adviser, &code, (Division){0});
  return status;
}

// For guess rules so narrow that no sample obeyed them.
static Status propose_any_allowed(Adviser *adviser, Report *report) {
  const Game *game = adviser->game;
  Rule both[] = {{.kind = RULE_ALL, .children = game->puzzle->rules},
                 {.kind = RULE_ALL, .children = game->guesses->rules}};
  Puzzle allowed;
  puzzle_copy(&allowed, game->consistent_only ? game->puzzle : game->guesses);
  if (game->consistent_only)
    TRY(puzzle_set_rules(adviser->budget, &allowed, (RuleList){both, 2}));
  Solutions guesses;
  TRY(solutions_init(&guesses, adviser->budget, 1, 1));
  TRY(pin_solve(&allowed, METHOD_AUTO, &guesses));
  if (!guesses.kept)
    return refuse_guess_rules(game, report);
  propose(adviser, guesses.codes, (Division){0});
  return STATUS_OK;
}

static Status enter_allowed(Adviser *adviser, const Code *codes, size_t count) {
  for (size_t i = 0; i < count; i++) {
    bool allowed = false;
    TRY(chooser_allows(&adviser->chooser, codes[i].at, &allowed));
    if (allowed)
      TRY(contest_enter(&adviser->chooser.contest, codes[i].at));
  }
  return contest_flush(&adviser->chooser.contest);
}

static Status weigh_samples(Adviser *adviser, const Solutions *listed) {
  Budget *budget = adviser->budget;
  const Game *game = adviser->game;
  Contest *contest = &adviser->chooser.contest;
  Code *codes = budget_alloc_raw(budget, SAMPLE + SAMPLE_GUESSES, sizeof *codes);
  TRY(budget->status);
  size_t count = 0;
  if (solutions_found(listed) > listed->kept)
    TRY(scout_solutions(budget, game->puzzle, SAMPLE, codes, &count));
  for (size_t i = 0, wanted = MIN(SAMPLE - count, listed->kept); i < wanted; i++)
    codes[count++] = listed->codes[i * listed->kept / wanted];
  Secrets sample;
  TRY(secrets_of_codes(budget, codes, count, game->puzzle->length, &sample));
  if (!game->consistent_only)
    TRY(scout_solutions(budget, game->guesses, SAMPLE_GUESSES, codes, &count));

  contest_start(contest, sample);
  Status status = enter_allowed(adviser, codes, count);
  if (contest->has_leader)
    propose(adviser, &contest->leader, (Division){0});
  return status == STATUS_GAVE_UP ? STATUS_OK : status;
}

static Status measure_proposal(Adviser *adviser, Secrets secrets) {
  Divider divider;
  TRY(divider_init(&divider, adviser->budget, adviser->game, secrets.count));
  TRY(divider_divide(&divider, secrets, adviser->hint->guess.at));
  adviser->hint->division =
      (Division){divider.parts, divider.part_count,
                 merit_cost(adviser->game->strategy, divider.parts, divider.part_count)};
  return STATUS_OK;
}

static Status weigh_all(Adviser *adviser, Report *report, Secrets secrets) {
  Hint *hint = adviser->hint;
  const Contest *contest = &adviser->chooser.contest;
  Status status = chooser_choose(&adviser->chooser, secrets, likeness_of_game(adviser->game));
  hint->complete = status == STATUS_OK;
  if (contest->has_leader &&
      (hint->complete || !hint->division.parts || contest->division.cost <= hint->division.cost))
    propose(adviser, &contest->leader, contest->division);
  if (hint->complete && !contest->has_leader)
    return refuse_guess_rules(adviser->game, report);
  return status;
}

static Status list_solutions(Adviser *adviser, size_t limit, Solutions *solutions) {
  const Game *game = adviser->game;
  TRY(solutions_init(solutions, adviser->budget, limit, ALL_SOLUTIONS));
  Status status = pin_solve(game->puzzle, METHOD_AUTO, solutions);
  if (!adviser->hint->has_guess && solutions->kept &&
      fits(game->guesses, adviser->rule_state, solutions->codes))
    propose(adviser, solutions->codes, (Division){0});
  return status;
}

static size_t state_words(const Puzzle *puzzle) {
  return puzzle->machine ? puzzle->machine->state_words : 0;
}

Status pin_hint(Budget *budget, Report *report, const Game *game, Hint *hint) {
  *hint = (Hint){0};
  Adviser adviser = {.budget = budget, .game = game, .hint = hint};
  adviser.rule_state = budget_alloc_raw(
      budget, state_words(game->puzzle) + state_words(game->guesses), sizeof(uint64_t));
  TRY(budget->status);
  if (puzzle_log_space(game->puzzle) > log(GAME_MAX_SECRETS))
    TRY(propose_scouted(&adviser));
  Solutions solutions;
  TRY(list_solutions(&adviser, FIRST_LISTED, &solutions));
  uint64_t count = solutions_found(&solutions);
  hint->counted = true;
  hint->remaining = solutions.count;
  hint->complete = !count;
  if (!count)
    return STATUS_OK;

  bool listable = count <= GAME_MAX_SECRETS;
  TRY(chooser_init(&adviser.chooser, budget, game, listable ? count : SAMPLE));
  double guesses = game->consistent_only ? (double)count : exp(puzzle_log_space(game->guesses));
  if ((double)count * guesses > QUICK_PAIRS || !listable)
    TRY(weigh_samples(&adviser, &solutions));
  if (!listable)
    return hint->has_guess ? STATUS_OK : propose_any_allowed(&adviser, report);
  if (count > solutions.kept)
    TRY(list_solutions(&adviser, count, &solutions));
  Secrets secrets;
  TRY(secrets_of_codes(budget, solutions.codes, solutions.kept, game->puzzle->length, &secrets));
  budget_free(budget, solutions.codes);
  if (hint->has_guess)
    TRY(measure_proposal(&adviser, secrets));
  return weigh_all(&adviser, report, secrets);
}
