// /v1/pin/hint and /v1/pin/strategy
#include <stdlib.h>

#include "handlers/fields/puzzle.h"
#include "handlers/fields/rules.h"
#include "handlers/handlers.h"
#include "handlers/pin/diagnosis_json.h"
#include "handlers/pin/puzzle_json.h"
#include "solvers/pin/play/hint.h"
#include "solvers/pin/play/strategy.h"

#define GAME_KEYS "strategy", "feedback_type", "consistent_only", "guess_rules"

enum { PARTS_ALWAYS_LISTED = 4000, NS_PER_PART = 600 };

// `guesses` is filled in, for the game to borrow.
static Game read_game(const Field *root, const Puzzle *puzzle, Puzzle *guesses) {
  Field guess_rules = field_get(root, "guess_rules");
  Game game = {.puzzle = puzzle,
               .guesses = guesses,
               .same_rules = !field_given(guess_rules),
               .isa = root->call->service->isa};
  game.strategy = (Strategy)field_choice(field_get(root, "strategy"),
                                         KEYS("minimax", "expected_size", "entropy", "most_parts"),
                                         STRATEGY_MINIMAX);
  game.feedback_type = (FeedbackType)field_choice(field_get(root, "feedback_type"),
                                                  KEYS("exact_misplaced", "exact", "marks"),
                                                  FEEDBACK_EXACT_MISPLACED);
  game.consistent_only = field_bool(field_get(root, "consistent_only"), false);
  puzzle_copy(guesses, puzzle);
  guesses->clue_count = 0;
  if (!game.same_rules) { // if the budget ends here, the solver will say so
    guesses->distinct = false;
    puzzle_set_rules(&root->call->budget, guesses, field_rules(guess_rules, &guesses->alphabet));
  }
  return game;
}

static void write_outcome(JsonWriter *out, const Game *game, Outcome outcome) {
  Clue clue = game_clue(game, outcome);
  json_feedback(out, &clue, game->puzzle->length);
}

static int by_outcome(const void *a, const void *b) {
  Outcome x = ((const Part *)a)->outcome;
  Outcome y = ((const Part *)b)->outcome;
  return x.first != y.first ? (x.first > y.first) - (x.first < y.first)
                            : (x.second > y.second) - (x.second < y.second);
}

// False if the partitions are so many that there is no time left to list them.
static bool write_division(Call *call, const Game *game, Partition partition, uint64_t secrets) {
  JsonWriter *out = &call->out;
  if (!partition.parts) {
    json_null(out, "largest_partition");
    json_null(out, "expected_remaining");
    json_null(out, "partitions");
    return true;
  }
  json_integer(out, "largest_partition",
               (int64_t)heuristic_cost(STRATEGY_MINIMAX, partition.parts, partition.count));
  json_real(out, "expected_remaining",
            heuristic_cost(STRATEGY_EXPECTED_SIZE, partition.parts, partition.count) /
                (double)secrets);
  if (partition.count > PARTS_ALWAYS_LISTED &&
      budget_afford(&call->budget, NS_PER_PART * partition.count) != STATUS_OK) {
    call_check_partial(call, call->budget.status);
    json_null(out, "partitions");
    return false;
  }
  qsort(partition.parts, partition.count, sizeof(Part), by_outcome);
  json_begin_list(out, "partitions");
  for (size_t i = 0; i < partition.count && out->status == STATUS_OK; i++) {
    json_begin_object(out, NULL);
    write_outcome(out, game, partition.parts[i].outcome);
    json_integer(out, "size", partition.parts[i].size);
    json_end_object(out);
  }
  json_end_list(out);
  return true;
}

void handle_pin_hint(Call *call) {
  Field root = field_root(call, KEYS(PUZZLE_KEYS, GAME_KEYS));
  Puzzle puzzle;
  Puzzle guesses;
  field_puzzle(&root, &puzzle);
  Game game = read_game(&root, &puzzle, &guesses);
  Hint hint;
  BigInt remaining;
  if (call_failed(call) ||
      !call_check_partial(call, pin_hint(&call->budget, &call->report, &game, &hint)) ||
      !call_check(call, code_count_bigint(&call->io_budget, &hint.remaining, &remaining)))
    return;
  JsonWriter *out = &call->out;
  json_string(out, "guess", hint.has_guess ? code_text(&puzzle, &hint.guess).string : NULL);
  json_bool(out, "possible", hint.possible);
  if (hint.counted)
    json_bigint(out, "remaining", remaining);
  else
    json_null(out, "remaining");
  bool in_full = write_division(call, &game, hint.partition, remaining.word);
  json_bool(out, "complete", hint.complete && in_full);
  if (hint.counted && bigint_is(remaining, 0))
    json_diagnosis(call, &puzzle);
}

// Writes the move and all that follow from it, and returns the next.
static const StrategyNode *write_tree(JsonWriter *out, const char *key, const Game *game,
                                      const StrategyNode *move, const StrategyNode *end) {
  json_begin_object(out, key);
  json_code(out, "guess", game->puzzle, &move->guess);
  json_begin_list(out, "branches");
  const StrategyNode *next = move + 1;
  while (next < end && next->turn > move->turn && out->status == STATUS_OK) {
    json_begin_object(out, NULL);
    write_outcome(out, game, next->after);
    next = write_tree(out, "next", game, next, end);
    json_end_object(out);
  }
  json_end_list(out);
  json_end_object(out);
  return next;
}

void handle_pin_strategy(Call *call) {
  Field root = field_root(call, KEYS(CODE_KEYS, GAME_KEYS, "first_guess", "tree"));
  Field opening = field_get(&root, "first_guess");
  Puzzle puzzle;
  Puzzle guesses;
  Code first_guess;
  field_code_space(&root, false, opening, &puzzle, &first_guess);
  Game game = read_game(&root, &puzzle, &guesses);
  bool tree = field_bool(field_get(&root, "tree"), false);
  call->budget_advice =
      "The game is too large to play out whole: use a shorter code or fewer symbols, "
      "or ask /v1/pin/hint for one guess at a time.";
  StrategyTree book;
  if (call_failed(call) ||
      !call_check(call, pin_strategy(&call->budget, &call->report, &game,
                                     field_given(opening) ? &first_guess : NULL, tree, &book)))
    return;
  JsonWriter *out = &call->out;
  json_code(out, "first_guess", &puzzle, &book.first_guess);
  json_integer(out, "total_guesses", (int64_t)book.total_guesses);
  json_integer(out, "max_guesses", (int64_t)book.turns);
  json_real(out, "average", (double)book.total_guesses / (double)book.secrets);
  json_begin_list(out, "by_turn");
  for (size_t turn = 0; turn < book.turns; turn++)
    json_integer(out, NULL, (int64_t)book.wins[turn]);
  json_end_list(out);
  if (tree)
    write_tree(out, "tree", &game, book.moves, book.moves + book.move_count);
}
