// /v1/scratchcards/generate
#include <string.h>

#include "handlers/fields/fields.h"
#include "handlers/handlers.h"
#include "solvers/scratchcards/generate.h"

#define EMPTY_REPLY "{\"text\":\"\",\"part1\":\"\",\"part2\":\"\",\"seed\":\"\",\"warnings\":[]}\n"

static uint64_t read_count(const Field *root, const char *key, int64_t min, uint64_t fallback) {
  return (uint64_t)field_integer(field_get(root, key), min, FIELD_MAX_INTEGER, (int64_t)fallback);
}

static PileShape read_shape(const Field *root) {
  PileShape shape = PILE_USUAL_SHAPE;
  shape.card_count = read_count(root, "card_count", 1, shape.card_count);
  shape.winning_count = read_count(root, "winning_count", 0, shape.winning_count);
  shape.number_count = read_count(root, "number_count", 0, shape.number_count);
  shape.max_number =
      (uint32_t)field_integer(field_get(root, "max_number"), 1, UINT32_MAX, shape.max_number);
  return shape;
}

// In JSON a line end takes two bytes, and so may any symbol of the seed.
static bool fits_reply(const Field *root, PileShape shape, const char *seed) {
  size_t limit = root->call->limits->max_reply;
  uint64_t frame = strlen(EMPTY_REPLY) + 2 * pile_answer_digits(shape) + 2 * strlen(seed);
  uint64_t most_cards = (limit - MIN(frame, limit)) / (pile_line_size(shape) + 1);
  if (!most_cards)
    field_fail(field_get(root, shape.winning_count > shape.number_count ? "winning_count"
                                                                        : "number_count"),
               PROBLEM_LIMIT_EXCEEDED,
               MESSAGE("pile.card_too_large", ARG("limit", limit),
                       FIELD("winning_count", "winning_count"),
                       FIELD("number_count", "number_count")));
  else if (shape.card_count > most_cards)
    field_fail(field_get(root, "card_count"), PROBLEM_LIMIT_EXCEEDED,
               MESSAGE("pile.too_large", ARG("amount", shape.card_count), ARG("limit", limit),
                       ARG("most", most_cards)));
  return !call_failed(root->call);
}

void handle_scratchcards_generate(Call *call) {
  Field root = field_root(call);
  PileShape shape = read_shape(&root);
  Random random;
  const char *seed = field_seed(field_get(&root, "seed"), &random);
  if (call_failed(call) || !call_check(call, pile_check_shape(&call->report, shape)) ||
      !fits_reply(&root, shape, seed))
    return;

  PrintedPile pile;
  call_advise(call, MESSAGE("advice.smaller_pile", FIELD("field", "card_count")));
  if (!call_check(call, pile_generate(&call->budget, &random, shape, &pile)))
    return;
  json_text(&call->out, "text", pile.text);
  json_bigint(&call->out, "part1", pile.part1);
  json_bigint(&call->out, "part2", pile.part2);
  json_string(&call->out, "seed", seed);
}
