// /v1/pin/generate
#include "solvers/pin/generate/generate.h"
#include "handlers/fields/puzzle.h"
#include "handlers/fields/puzzle_text.h"
#include "handlers/handlers.h"
#include "handlers/pin/puzzle_json.h"
#include "handlers/pin/riddle_json.h"
#include "solvers/language/riddle/riddle.h"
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

// The rules after the first `given` are a riddle's, and have their own words.
static Status write_sheet(Call *call, const Language *language, const Puzzle *puzzle, size_t given,
                          Text *sheet) {
  Budget *budget = &call->io_budget;
  if (puzzle->length > RIDDLE_LONGEST_CODE) // its words would not be read back
    given = puzzle->rules.count;
  Text *rules = budget_alloc(budget, puzzle->rules.count + 1, sizeof *rules);
  if (!rules)
    return budget->status;
  const cJSON *rule = given ? cJSON_GetObjectItemCaseSensitive(call->root, "rules")->child : NULL;
  for (size_t i = 0; i < given; i++, rule = rule->next) {
    JsonWriter json = {.budget = budget, .limit = SIZE_MAX / 2};
    json_echo(&json, NULL, rule);
    TRY(json.status);
    rules[i] = (Text){json.data, json.size};
  }
  return puzzle_write_sheet(budget, language, puzzle, rules, sheet);
}

void handle_pin_generate(Call *call) {
  Field root = field_root(call);
  PuzzleSpec spec;
  Puzzle puzzle;
  Code secret;
  read_spec(&root, &spec, &puzzle, &secret);
  Field language_field = field_get(&root, "language");
  const Language *english = language_named("en");
  const Language *language = field_language(language_field, english);
  if (spec.style == STYLE_RIDDLE && language != english)
    field_fail(language_field, PROBLEM_INVALID_FIELD,
               "must be \"en\" for a riddle. Leave it out, or use another style.");
  Random random;
  const char *seed = field_seed(field_get(&root, "seed"), &random);
  call->budget_advice = spec.clue_count || spec.has_difficulty
                            ? "Such a puzzle is rare or impossible: raise \"clue_count\", or leave "
                              "it or \"difficulty\" out."
                            : "Ask for a shorter code, another style or fewer rules.";
  Generated result;
  Text sheet = {0};
  size_t given_rules = puzzle.rules.count;
  if (call_failed(call) || !call_check(call, pin_generate(&call->budget, &call->report, &spec,
                                                          &random, &puzzle, &result)))
    return;
  if (spec.style == STYLE_RIDDLE)
    riddle_word_conditions(call, &puzzle, given_rules);
  if (call_failed(call) ||
      !call_check(call, write_sheet(call, language, &puzzle, given_rules, &sheet)))
    return;
  JsonWriter *out = &call->out;
  json_code(out, "secret", &puzzle, &result.secret);
  json_puzzle_to(out, call, &puzzle, language);
  json_text(out, "text", sheet);
  json_string(out, "difficulty", result.graded ? DIFFICULTY_NAMES[result.difficulty] : NULL);
  json_string(out, "seed", seed);
}
