// /v1/pin/hint and /v1/pin/review
#include <stdlib.h>

#include "handlers/fields/game.h"
#include "handlers/fields/puzzle.h"
#include "handlers/handlers.h"
#include "handlers/pin/diagnosis_json.h"
#include "handlers/pin/puzzle_json.h"
#include "solvers/pin/play/hint.h"

enum { PARTS_ALWAYS_LISTED = 4000, NS_PER_PART = 600 };

static int by_outcome(const void *a, const void *b) {
  Outcome x = ((const Part *)a)->outcome;
  Outcome y = ((const Part *)b)->outcome;
  return x.first != y.first ? (x.first > y.first) - (x.first < y.first)
                            : (x.second > y.second) - (x.second < y.second);
}

// `guess` may be NULL.
static void write_guess(JsonWriter *out, const Puzzle *puzzle, const Code *guess) {
  json_string(out, "guess", guess ? code_text(puzzle, guess).string : NULL);
  if (puzzle->names && guess)
    json_spelled(out, "spelled", puzzle, guess);
  else if (puzzle->names)
    json_null(out, "spelled");
}

static void write_figures(JsonWriter *out, Partition partition, size_t secrets) {
  if (!partition.parts) {
    json_null(out, "largest_partition");
    json_null(out, "expected_remaining");
    return;
  }
  json_integer(out, "largest_partition",
               (int64_t)heuristic_cost(STRATEGY_MINIMAX, partition.parts, partition.count));
  json_real(out, "expected_remaining",
            heuristic_cost(STRATEGY_EXPECTED_SIZE, partition.parts, partition.count) /
                (double)secrets);
}

// False if the partitions are so many that there is no time left to list them.
static bool write_partitions(Call *call, const Game *game, Partition partition) {
  JsonWriter *out = &call->out;
  if (!partition.parts) {
    json_null(out, "partitions");
    return true;
  }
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
    json_outcome(out, game, partition.parts[i].outcome);
    json_integer(out, "size", partition.parts[i].size);
    json_end_object(out);
  }
  json_end_list(out);
  return true;
}

static void warn_of_other_feedback(Call *call, const Puzzle *puzzle) {
  unsigned types = 0;
  for (int i = 0; i < puzzle->clue_count; i++)
    types |= puzzle->clues[i].given ? 1U << feedback_type_of(&puzzle->clues[i]) : 0;
  if (!types || types & 1U << FEEDBACK_EXACT_MISPLACED)
    return;
  report_warn(&call->report, "feedback_type_differs", 0,
              MESSAGE("game.other_feedback",
                      ARG("type", types & 1U << FEEDBACK_MARKS ? "marks" : "exact"),
                      FIELD("field", "feedback_type")));
}

static Game read_game(Call *call, Puzzle *puzzle, Puzzle *guesses) {
  Field root = field_root(call);
  field_puzzle(&root, puzzle);
  Game game = field_game(&root, puzzle, guesses);
  if (!call_failed(call) && !puzzle_word_rule(puzzle) &&
      !field_given(field_get(&root, "feedback_type")))
    warn_of_other_feedback(call, puzzle);
  return game;
}

void handle_pin_hint(Call *call) {
  Puzzle puzzle;
  Puzzle guesses;
  Game game = read_game(call, &puzzle, &guesses);
  Hint hint;
  BigInt remaining;
  if (call_failed(call) ||
      !call_check_partial(call, pin_hint(&call->budget, &call->report, &game, &hint)) ||
      !call_check(call, code_count_bigint(&call->io_budget, &hint.remaining, &remaining)))
    return;
  JsonWriter *out = &call->out;
  write_guess(out, &puzzle, hint.has_guess ? &hint.guess : NULL);
  json_bool(out, "possible", hint.possible);
  json_bigint_or_null(out, "remaining", hint.counted ? &remaining : NULL);
  write_figures(out, hint.partition, hint.secrets.count);
  bool complete = write_partitions(call, &game, hint.partition) && hint.complete;
  json_bool(out, "complete", complete);
  if (complete && game.strategy == STRATEGY_OPTIMAL)
    json_integer(out, "total_guesses", (int64_t)hint.total_guesses);
  else
    json_null(out, "total_guesses");
  if (hint.counted && bigint_is(remaining, 0))
    json_diagnosis(call, &puzzle);
}

static void write_turn(Call *call, const Puzzle *puzzle, const Code *guess,
                       const ReviewedTurn *turn) {
  const Hint *best = &turn->best;
  BigInt before;
  BigInt after;
  if (!call_check(call, code_count_bigint(&call->io_budget, &best->remaining, &before)) ||
      !call_check(call, code_count_bigint(&call->io_budget, &turn->after, &after)))
    return;
  JsonWriter *out = &call->out;
  json_begin_object(out, NULL);
  write_guess(out, puzzle, guess);
  json_bigint(out, "before", before);
  json_bigint(out, "after", after);
  write_figures(out, turn->played, best->secrets.count);
  json_begin_object(out, "best");
  write_guess(out, puzzle, best->has_guess ? &best->guess : NULL);
  write_figures(out, best->partition, best->secrets.count);
  json_end_object(out);
  json_end_object(out);
}

void handle_pin_review(Call *call) {
  Puzzle puzzle;
  Puzzle guesses;
  Game game = read_game(call, &puzzle, &guesses);
  Status status = STATUS_OK;
  bool complete = true;
  json_begin_list(&call->out, "turns");
  for (int i = 0; !call_failed(call) && status == STATUS_OK && i < puzzle.clue_count; i++) {
    BudgetMark mark = budget_mark(&call->budget);
    ReviewedTurn turn;
    status = pin_review_turn(&call->budget, &call->report, &game, i, &turn);
    if (call_check_partial(call, status) && status == STATUS_OK)
      write_turn(call, &puzzle, &puzzle.clues[i].guess, &turn);
    complete &= status == STATUS_OK && turn.best.complete;
    budget_rewind(&call->budget, mark);
  }
  json_end_list(&call->out);
  json_bool(&call->out, "complete", complete);
}
