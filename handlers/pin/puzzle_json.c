#include "handlers/pin/puzzle_json.h"

#include "handlers/fields/fields.h"
#include "handlers/pin/rule_json.h"
#include "solvers/base/text.h"
#include "solvers/language/write/write.h"
#include "solvers/pin/score.h"

void json_code(JsonWriter *out, const char *key, const Puzzle *puzzle, const Code *code) {
  json_string(out, key, code_text(puzzle, code).string);
}

// The members that a clue states, such as "exact" and "misplaced", into the open object.
static void json_feedback_members(JsonWriter *out, const Clue *clue, int length) {
  if (clue->given & CLUE_EXACT)
    json_bounds(out, "exact", clue->exact);
  if (clue->given & CLUE_MISPLACED)
    json_bounds(out, "misplaced", clue->misplaced);
  if (clue->given & CLUE_PRESENT)
    json_bounds(out, "present", clue->present);
  if (clue->given & CLUE_MARKS)
    json_string(out, "marks", marks_text(clue->marks, length).string);
}

void json_feedback(JsonWriter *out, const Clue *clue, int length) {
  json_begin_object(out, "feedback");
  json_feedback_members(out, clue, length);
  json_end_object(out);
}

static void json_echo(JsonWriter *out, const char *key, const cJSON *json) {
  const cJSON *child = NULL;
  if (cJSON_IsObject(json) || cJSON_IsArray(json)) {
    (cJSON_IsObject(json) ? json_begin_object : json_begin_list)(out, key);
    cJSON_ArrayForEach (child, json)
      json_echo(out, child->string, child);
    (cJSON_IsObject(json) ? json_end_object : json_end_list)(out);
  } else if (cJSON_IsString(json)) {
    json_string(out, key, json->valuestring);
  } else if (cJSON_IsNumber(json)) {
    json_integer(out, key, (int64_t)json->valuedouble);
  } else if (cJSON_IsBool(json)) {
    json_bool(out, key, cJSON_IsTrue(json));
  }
}

static void write_legend(JsonWriter *out, const Puzzle *puzzle) {
  json_begin_object(out, "legend");
  for (int i = 0; i < puzzle->alphabet.size; i++) {
    char symbol = puzzle->alphabet.symbols[i];
    char key[3] = {'\\', symbol};
    if (puzzle->names[i])
      json_string(out, key + (symbol != '"' && symbol != '\\'), puzzle->names[i]);
  }
  json_end_object(out);
}

static void write_clue_text(JsonWriter *out, const Catalogue *catalogue, const Puzzle *puzzle,
                            const Clue *clue) {
  Buffer text = buffer_growing(out->budget);
  write_feedback(&text, catalogue, puzzle, clue);
  json_text(out, "text", buffer_text(text));
  budget_free(out->budget, text.data);
}

// The request's own come first, and are echoed as they were given.
static void write_rules(JsonWriter *out, Call *call, RuleList rules) {
  const cJSON *list = field_get(&(Field){.call = call, .json = call->root}, "rules").json;
  const cJSON *given = list ? list->child : NULL;
  json_begin_list(out, "rules");
  for (size_t i = 0; i < rules.count; i++) {
    if (given)
      json_echo(out, NULL, given);
    else
      json_rule(out, NULL, &rules.items[i]);
    given = given ? given->next : NULL;
  }
  json_end_list(out);
}

static void write_words(JsonWriter *out, const Rule *list) {
  if (list->id) {
    json_string(out, "words", list->id);
    return;
  }
  json_begin_list(out, "words");
  for (size_t i = 0; i < list->word_count && out->status == STATUS_OK; i++)
    json_text(out, NULL, list->words[i]);
  json_end_list(out);
}

void json_puzzle(JsonWriter *out, Call *call, const Puzzle *puzzle, const Catalogue *catalogue) {
  json_begin_object(out, "puzzle");
  json_integer(out, "length", puzzle->length);
  json_string(out, "alphabet", puzzle->alphabet.symbols);
  if (puzzle->names)
    write_legend(out, puzzle);
  json_bool(out, "distinct", puzzle->distinct);
  json_begin_list(out, "clues");
  FOR_EACH (const Clue, clue, puzzle->clues, puzzle->clue_count) {
    json_begin_object(out, NULL);
    json_code(out, "guess", puzzle, &clue->guess);
    json_feedback_members(out, clue, puzzle->length);
    if (catalogue)
      write_clue_text(out, catalogue, puzzle, clue);
    json_end_object(out);
  }
  json_end_list(out);
  if (puzzle_own_rules(puzzle).count)
    write_rules(out, call, puzzle_own_rules(puzzle));
  if (puzzle_word_rule(puzzle))
    write_words(out, puzzle_word_rule(puzzle));
  json_end_object(out);
}

void json_spelled(JsonWriter *out, const char *key, const Puzzle *puzzle, const Code *code) {
  json_begin_list(out, key);
  for (int i = 0; i < puzzle->length; i++) {
    const char *name = puzzle->names[code->at[i]];
    json_text(out, NULL, name ? text_of(name) : (Text){&puzzle->alphabet.symbols[code->at[i]], 1});
  }
  json_end_list(out);
}

void json_sheet(Call *call, const Catalogue *catalogue, const Puzzle *puzzle) {
  Buffer sheet = buffer_growing(&call->io_budget);
  write_sheet(&sheet, catalogue, puzzle);
  if (call_check(call, call->io_budget.status))
    json_text(&call->out, "text", buffer_text(sheet));
}
