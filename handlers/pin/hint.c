// /v1/pin/hint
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

// False if the partitions are so many that there is no time left to list them.
static bool write_partition(Call *call, const Game *game, Partition partition, uint64_t secrets) {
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
    json_outcome(out, game, partition.parts[i].outcome);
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
  Game game = field_game(&root, &puzzle, &guesses);
  Hint hint;
  BigInt remaining;
  if (call_failed(call) ||
      !call_check_partial(call, pin_hint(&call->budget, &call->report, &game, &hint)) ||
      !call_check(call, code_count_bigint(&call->io_budget, &hint.remaining, &remaining)))
    return;
  JsonWriter *out = &call->out;
  json_string(out, "guess", hint.has_guess ? code_text(&puzzle, &hint.guess).string : NULL);
  json_bool(out, "possible", hint.possible);
  json_bigint_or_null(out, "remaining", hint.counted ? &remaining : NULL);
  bool in_full = write_partition(call, &game, hint.partition, remaining.word);
  json_bool(out, "complete", hint.complete && in_full);
  if (hint.counted && bigint_is(remaining, 0))
    json_diagnosis(call, &puzzle);
}
