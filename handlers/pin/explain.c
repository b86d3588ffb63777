// /v1/pin/explain
#include "solvers/pin/explain/explain.h"
#include "handlers/fields/puzzle.h"
#include "handlers/handlers.h"
#include "handlers/pin/diagnosis_json.h"
#include "handlers/pin/puzzle_json.h"
#include "solvers/language/write/write.h"

// Constraints are numbered clues first; a reply numbers clues and rules apart.
static void write_constraints(JsonWriter *out, const char *clues_key, const char *rules_key,
                              const Puzzle *puzzle, IndexList list) {
  int i = 0;
  json_begin_list(out, clues_key);
  for (; i < list.count && list.at[i] < puzzle->clue_count; i++)
    json_integer(out, NULL, list.at[i]);
  json_end_list(out);
  json_begin_list(out, rules_key);
  for (int end = puzzle->clue_count + (int)puzzle_own_rules(puzzle).count;
       i < list.count && list.at[i] < end; i++)
    json_integer(out, NULL, list.at[i] - puzzle->clue_count);
  json_end_list(out);
}

static void write_symbols(JsonWriter *out, const char *key, const Puzzle *puzzle,
                          uint64_t symbols) {
  char text[PIN_MAX_SYMBOLS + 1] = "";
  for (char *next = text; symbols; symbols &= symbols - 1)
    *next++ = puzzle->alphabet.symbols[lowest_bit(symbols)];
  json_string(out, key, text);
}

static void json_step(JsonWriter *out, const Puzzle *puzzle, const Step *step,
                      const StepWords *words) {
  json_begin_object(out, NULL);
  json_string(out, "technique", TECHNIQUE_NAMES[step->technique]);
  write_constraints(out, "clues", "rules", puzzle, step->cited);
  json_text(out, "text", buffer_text(words->text));
  json_text(out, "nudge", buffer_text(words->nudge));
  json_text(out, "conclusion", buffer_text(words->conclusion));
  json_begin_list(out, "reasons");
  for (size_t i = 0; i < words->sentence_count; i++) {
    StepSentence sentence = words->sentences[i];
    json_begin_object(out, NULL);
    json_text(out, "text", (Text){words->text.data + sentence.start, sentence.size});
    json_integer(out, "depth", sentence.depth);
    json_end_object(out);
  }
  json_end_list(out);
  json_begin_list(out, "positions");
  for (int i = 0; i < puzzle->length; i++)
    write_symbols(out, NULL, puzzle, step->known.positions[i]);
  json_end_list(out);
  write_symbols(out, "present", puzzle, step->known.present);
  json_end_object(out);
}

void handle_pin_explain(Call *call) {
  Field root = field_root(call);
  Puzzle puzzle;
  field_puzzle(&root, &puzzle);
  if (call_failed(call))
    return;
  if (!explain_is_within_limit(&puzzle)) {
    field_fail(field_get(&root, "length"), PROBLEM_LIMIT_EXCEEDED,
               MESSAGE("explain.too_large", ARG("length", puzzle.length),
                       ARG("symbols", puzzle.alphabet.size), ARG("limit", EXPLAIN_MAX_CODES)));
    return;
  }

  Explanation explanation;
  if (!call_check(call, pin_explain(&call->budget, &puzzle, &explanation)))
    return;
  JsonWriter *out = &call->out;
  json_begin_list(out, "steps");
  for (size_t i = 0; i < explanation.steps.count; i++) {
    BudgetMark mark = budget_mark(&call->budget);
    StepWords words = step_words_on(&call->budget);
    write_step(&words, call->reply_language, &puzzle, &explanation, i);
    if (!call_check(call, call->budget.status))
      return;
    json_step(out, &puzzle, &explanation.steps.at[i], &words);
    budget_rewind(&call->budget, mark);
  }
  json_end_list(out);
  json_string(out, "difficulty",
              explanation.solution_count ? DIFFICULTY_NAMES[explanation.difficulty] : NULL);
  write_constraints(out, "redundant", "redundant_rules", &puzzle, explanation.redundant);
  json_bigint(out, "count", bigint_of_word(explanation.solution_count));
  if (!explanation.solution_count) {
    Diagnosis diagnosis = {0};
    if (!call_check(call, pin_find_conflict(&call->budget, &puzzle, &diagnosis)))
      return;
    json_conflict(call, &puzzle, &diagnosis);
  }
  json_puzzle(&call->out, call, &puzzle, NULL);
}
