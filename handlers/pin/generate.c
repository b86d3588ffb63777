// /v1/pin/generate
#include "solvers/pin/generate/generate.h"
#include "handlers/fields/puzzle.h"
#include "handlers/handlers.h"
#include "handlers/pin/puzzle_json.h"
#include "handlers/pin/riddle_json.h"
#include "solvers/language/write.h"

static void read_spec(const Field *root, PuzzleSpec *spec, Puzzle *puzzle, Code *secret) {
  size_t max_clues = root->call->limits->max_clues;
  Field difficulty = field_get(root, "difficulty");
  Field given_secret = field_get(root, "secret");
  spec->style = (Style)field_choice(field_get(root, "style"),
                                    KEYS("pierre", "exact", "lock", "riddle"), STYLE_PIERRE);
  spec->clue_count = (int)field_amount(field_get(root, "clue_count"), 1, max_clues, 0);
  spec->max_clues = (int)max_clues;
  spec->has_difficulty = field_given(difficulty);
  spec->difficulty = (Difficulty)field_choice(difficulty, DIFFICULTY_NAMES, 0);
  spec->secret = field_string(given_secret) ? secret : NULL;
  field_code_space(root, spec->style == STYLE_PIERRE, given_secret, puzzle, secret);
  if (spec->style == STYLE_RIDDLE) {
    spec->max_clues = (int)MIN(max_clues, root->call->limits->max_rules - puzzle->rules.count);
    if (!alphabet_is_digits(&puzzle->alphabet))
      field_fail(
          field_get(root, "alphabet"), PROBLEM_INVALID_FIELD,
          "must hold digits alone for a riddle. Drop the other symbols, or use another style.");
  }
  bool never_easy = spec->style == STYLE_PIERRE && spec->difficulty == DIFFICULTY_EASY;
  if (field_given(difficulty) && !never_easy && !explain_is_within_limit(puzzle))
    field_fail(
        difficulty, PROBLEM_LIMIT_EXCEEDED,
        "can be judged only for puzzles of up to %d codes. Leave it out, or shorten the code.",
        EXPLAIN_MAX_CODES);
}

void handle_pin_generate(Call *call) {
  Field root =
      field_root(call, KEYS("style", CODE_KEYS, "secret", "clue_count", "difficulty", "seed"));
  PuzzleSpec spec;
  Puzzle puzzle;
  Code secret;
  read_spec(&root, &spec, &puzzle, &secret);
  Random random;
  const char *seed = field_seed(field_get(&root, "seed"), &random);
  call->budget_advice = spec.clue_count || spec.has_difficulty
                            ? "Such a puzzle is rare or impossible: raise \"clue_count\", or leave "
                              "it or \"difficulty\" out."
                            : "Ask for a shorter code, another style or fewer rules.";
  Generated result;
  Text sheet;
  size_t given_rules = puzzle.rules.count;
  if (call_failed(call) || !call_check(call, pin_generate(&call->budget, &call->report, &spec,
                                                          &random, &puzzle, &result)))
    return;
  if (spec.style == STYLE_RIDDLE)
    riddle_word_conditions(call, &puzzle, given_rules);
  if (call_failed(call) || !call_check(call, puzzle_write_sheet(&call->io_budget, &puzzle, &sheet)))
    return;
  JsonWriter *out = &call->out;
  json_code(out, "secret", &puzzle, &result.secret);
  json_worded_puzzle(call, &puzzle);
  json_text(out, "text", sheet);
  json_string(out, "difficulty", result.graded ? DIFFICULTY_NAMES[result.difficulty] : NULL);
  json_string(out, "seed", seed);
}
