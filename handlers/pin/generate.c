// /v1/pin/generate
#include "solvers/pin/generate/generate.h"
#include "handlers/fields/puzzle.h"
#include "handlers/fields/words.h"
#include "handlers/handlers.h"
#include "handlers/pin/puzzle_json.h"
#include "solvers/language/write/write.h"
#include "solvers/pin/constraint.h"
#include "solvers/pin/solve/solve.h"

enum { MOST_PUZZLES = 1000 };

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
  spec->secret = field_given(given_secret) ? secret : NULL;
  if (cJSON_IsNumber(given_secret.json))
    field_string(given_secret); // which says that it may have lost its zeros
  field_code_space(root, spec->style == STYLE_PIERRE, given_secret, puzzle, secret);
  if (field_guess_words(root, puzzle, &spec->guesses) && !spec->guesses.count)
    field_fail(field_get(root, puzzle_word_rule(puzzle) ? "words" : "guess_words"),
               PROBLEM_UNSATISFIABLE,
               MESSAGE("words.none_kept", ARG("length", puzzle->length),
                       ARG("symbols", puzzle->alphabet.symbols)));
  if (spec->style == STYLE_RIDDLE) {
    spec->max_clues =
        (int)MIN(max_clues, root->call->limits->max_rules - puzzle_own_rules(puzzle).count);
    if (!alphabet_is_digits(&puzzle->alphabet))
      FIELD_REFUSE(field_get(root, "alphabet"), "riddle.needs_digits");
  }
  bool never_easy = spec->style == STYLE_PIERRE && spec->difficulty == DIFFICULTY_EASY;
  if (field_given(difficulty) && !never_easy && !explain_is_within_limit(puzzle))
    field_fail(difficulty, PROBLEM_LIMIT_EXCEEDED,
               MESSAGE("generate.too_large_to_grade", ARG("limit", EXPLAIN_MAX_CODES)));
}

// The rules after those of `given` are a riddle's. Each gets its sentence, and any words stay last.
static void add_conditions(Call *call, const Catalogue *catalogue, Puzzle *puzzle,
                           const Puzzle *given) {
  Rule *rules = call_alloc(call, puzzle->rules.count, sizeof *rules);
  for (size_t i = 0, next = 0; i < puzzle->rules.count && !call_failed(call); i++) {
    Rule *rule = &rules[puzzle->rules.items[i].is_word_list ? puzzle->rules.count - 1 : next++];
    *rule = puzzle->rules.items[i];
    if (i < given->rules.count)
      continue;
    Buffer sentence = buffer_growing(&call->io_budget);
    write_rule(&sentence, catalogue, rule);
    rule->text = sentence.data;
    call_check(call, call->io_budget.status);
  }
  puzzle->rules.items = rules;
}

static Status check_secret(const Field *root, const Puzzle *puzzle, const Code *secret) {
  field_require_word(field_get(root, "secret"), puzzle, secret);
  Constraints rules; // there are no clues yet
  TRY(constraints_of(&root->call->budget, puzzle, &rules));
  bool holds = true;
  for (int i = 0; i < rules.count && holds; i++) {
    TRY(constraint_holds(&rules.items[i], secret, &holds));
    if (!holds && !call_failed(root->call))
      field_fail(field_get(root, "secret"), PROBLEM_UNSATISFIABLE,
                 MESSAGE("secret.breaks_rule", ARG("index", i),
                         ARG("rule", rule_demand(&root->call->io_budget, rules.items[i].rule))));
  }
  return STATUS_OK;
}

// The advice answers what most of the drafts got wrong.
static bool generate(const Field *root, const PuzzleSpec *spec, Random *random, Puzzle *puzzle,
                     Generated *result) {
  static const struct {
    const char *id, *field;
  } ADVICE[] = {[MISS_OTHER] = {"advice.simpler_puzzle", "length"},
                [MISS_FEW_CLUES] = {"advice.more_clues", "clue_count"},
                [MISS_MANY_CLUES] = {"advice.fewer_clues", "clue_count"},
                [MISS_SPARE_CLUES] = {"advice.spare_clues", "clue_count"},
                [MISS_TOO_EASY] = {"advice.too_easy", "difficulty"},
                [MISS_TOO_HARD] = {"advice.too_hard", "difficulty"}};
  Call *call = root->call;
  if (spec->secret && !call_check(call, check_secret(root, puzzle, spec->secret)))
    return false;
  Status status = pin_generate(&call->budget, &call->report, spec, random, puzzle, result);
  Miss usual = MISS_OTHER;
  for (Miss miss = usual; miss < MISS_KINDS; miss++)
    usual = result->misses[miss] > result->misses[usual] ? miss : usual;
  if (status != STATUS_OK && usual == MISS_OTHER && spec->guesses.count)
    call_advise(
        call, MESSAGE("advice.more_words", FIELD("field", "guess_words"), FIELD("style", "style")));
  else if (status != STATUS_OK)
    call_advise(call, MESSAGE(ADVICE[usual].id, FIELD("field", ADVICE[usual].field),
                              FIELD("difficulty", "difficulty"), FIELD("length", "length")));
  return call_check(call, status);
}

typedef struct {
  const Field *root;
  const Catalogue *catalogue;
  PuzzleSpec spec;
  Puzzle blank;
  Random random;
} PuzzleMaker;

// Writes the members of one puzzle, and returns its secret.
static Code write_puzzle(PuzzleMaker *maker) {
  Call *call = maker->root->call;
  BudgetMark mark = budget_mark(&call->budget);
  Puzzle puzzle;
  puzzle_copy(&puzzle, &maker->blank);
  Generated result = {0};
  if (generate(maker->root, &maker->spec, &maker->random, &puzzle, &result) &&
      maker->spec.style == STYLE_RIDDLE)
    add_conditions(call, maker->catalogue, &puzzle, &maker->blank);
  if (call_failed(call))
    return result.secret;
  JsonWriter *out = &call->out;
  json_code(out, "secret", &puzzle, &result.secret);
  if (puzzle.names)
    json_spelled(out, "spelled", &puzzle, &result.secret);
  json_puzzle(out, call, &puzzle, maker->catalogue);
  json_sheet(call, maker->catalogue, &puzzle);
  json_string(out, "difficulty", result.graded ? DIFFICULTY_NAMES[result.difficulty] : NULL);
  budget_rewind(&call->budget, mark);
  return result.secret;
}

// Where there is no code at all, the generator has the better message.
static void write_class_set(PuzzleMaker *maker, Field field, size_t size) {
  Call *call = field.call;
  uint64_t codes = 1;
  if (!maker->spec.secret)
    call_check(call, pin_count_up_to(&call->budget, &maker->blank, size, &codes));
  if (codes && codes < size)
    field_fail(field, PROBLEM_UNSATISFIABLE,
               MESSAGE(maker->spec.secret ? "generate.one_secret" : "generate.few_codes",
                       ARG("count", codes), FIELD("secret", "secret")));
  Code *taken = call_alloc(call, size, sizeof *taken);
  maker->spec.taken = taken;
  json_begin_list(&call->out, "puzzles");
  for (size_t i = 0; i < size && !call_failed(call) && call->out.status == STATUS_OK; i++) {
    json_begin_object(&call->out, NULL);
    maker->spec.taken_count = i;
    taken[i] = write_puzzle(maker);
    json_end_object(&call->out);
  }
  json_end_list(&call->out);
}

void handle_pin_generate(Call *call) {
  Field root = field_root(call);
  PuzzleMaker maker = {.root = &root};
  Code secret;
  read_spec(&root, &maker.spec, &maker.blank, &secret);
  maker.catalogue = field_catalogue(field_get(&root, "language"));
  Field size_field = field_get(&root, "size");
  size_t size = field_amount(size_field, 1, MIN(MOST_PUZZLES, call->limits->max_size), 0);
  const char *seed = field_seed(field_get(&root, "seed"), &maker.random);
  if (call_failed(call))
    return;
  if (size)
    write_class_set(&maker, size_field, size);
  else
    write_puzzle(&maker);
  json_string(&call->out, "seed", seed);
}
