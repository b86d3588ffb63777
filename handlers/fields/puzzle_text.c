#include "handlers/fields/puzzle_text.h"

#include <math.h>

#include "handlers/fields/rules.h"
#include "handlers/fields/words.h"
#include "handlers/json/message.h"
#include "handlers/json/reader.h"
#include "handlers/pin/puzzle_json.h"
#include "solvers/base/text.h"
#include "solvers/language/write/write.h"
#include "solvers/pin/solve/solve.h"

// The solutions of a text's readings are counted if it has no more codes than this.
#define MOST_CODES_COUNTED 1e7

typedef struct {
  const Field *root;
  Text text;
  size_t warning_count; // before the request's rules were first read
  WordList words;
} Source;

// "Rule: {...}". A problem with it is one with the text.
static Rule read_json_rule(const Source *source, const Puzzle *puzzle, const StatedRule *stated) {
  Call *call = source->root->call;
  cJSON list = {.type = cJSON_Array, .child = json_read(call, stated->json)};
  RuleList read = field_rules((Field){call, &list, source->root, "rules", 0}, &puzzle->alphabet,
                              puzzle->length);
  if (read.count)
    return *read.items;
  Problem fault = call->problem;
  if (fault.code == PROBLEM_BUDGET_EXCEEDED || fault.code == PROBLEM_OVERLOADED)
    return stated->rule;
  call->problem = (Problem){.code = PROBLEM_NONE};
  call_fail(call, fault.code == PROBLEM_LIMIT_EXCEEDED ? fault.code : PROBLEM_INVALID_TEXT,
            text_place(source->text, stated->json.data),
            MESSAGE("text.unusable_rule", ARG("rule", text_excerpt(stated->json).string),
                    ARG("fault", fault.message)));
  return stated->rule;
}

// If the solver's budget ends here, the solver will say so.
static Status set_rules(void *context, Puzzle *puzzle, StatedRules stated) {
  const Source *source = context;
  Call *call = source->root->call;
  call->report.warning_count = source->warning_count;
  Field field = field_get(source->root, "rules");
  RuleList given = field_rules(field, &puzzle->alphabet, puzzle->length);
  RuleList all = {given.items, given.count + stated.count};
  Rule *rules = stated.count && field_within_limit(field, all.count, call->limits->max_rules,
                                                   "rules.too_many")
                    ? call_alloc(call, all.count, sizeof *rules)
                    : NULL;
  for (size_t i = 0; rules && i < given.count; i++)
    rules[i] = given.items[i];
  for (size_t i = 0; rules && i < stated.count && !call_failed(call); i++) {
    const StatedRule *own = &stated.items[i];
    rules[given.count + i] = own->json.size ? read_json_rule(source, puzzle, own) : own->rule;
    rules[given.count + i].line = own->rule.line;
  }
  if (rules)
    all.items = rules;
  if (call_failed(call))
    return STATUS_INVALID_TEXT;
  field_set_rules(source->root, source->words, all, puzzle);
  return call_failed(call) ? STATUS_INVALID_TEXT : STATUS_OK;
}

static void write_count(Call *call, JsonWriter *out, const Puzzle *puzzle) {
  uint64_t count = 0;
  bool counted = puzzle_log_space(puzzle) <= log(MOST_CODES_COUNTED) &&
                 pin_count_up_to(&call->budget, puzzle, UINT64_MAX, &count) == STATUS_OK;
  BigInt figure = bigint_of_word(count);
  json_bigint_or_null(out, "count", counted ? &figure : NULL);
}

static void write_alternatives(Call *call, const Reading *reading) {
  JsonWriter out = {.budget = &call->io_budget, .limit = call->limits->max_reply};
  json_begin_list(&out, NULL);
  for (int i = 0; i < reading->alternative_count; i++) {
    const Alternative *alternative = &reading->alternatives[i];
    json_begin_object(&out, NULL);
    json_message(&out, catalogue_english(), alternative->detail);
    json_puzzle(&out, call, alternative->puzzle, NULL);
    write_count(call, &out, alternative->puzzle);
    json_begin_list(&out, "unread");
    for (size_t at = 0; at < alternative->unread_count; at++)
      json_integer(&out, NULL, (int64_t)alternative->unread[at]);
    json_end_list(&out);
    json_end_object(&out);
  }
  json_end_list(&out);
  if (out.status == STATUS_OK)
    call->problem.readings = (Text){out.data, out.size};
}

typedef bool LineGives(const Reading *reading, const LineAccount *line, size_t index);

// Of `count` parts, numbered from `first` on. An empty list is left out.
static void write_given(JsonWriter *out, const char *key, const Reading *reading,
                        const LineAccount *line, LineGives *gives, size_t first, size_t count) {
  bool is_open = false;
  for (size_t i = 0; i < count; i++) {
    if (!gives(reading, line, i))
      continue;
    if (!is_open)
      json_begin_list(out, key);
    is_open = true;
    json_integer(out, NULL, (int64_t)(first + i));
  }
  if (is_open)
    json_end_list(out);
}

static void write_parts(JsonWriter *out, const Puzzle *puzzle, const Reading *reading,
                        const LineAccount *line) {
  size_t rules = reading->rules.count;
  if (line->states & STATES_CLUES)
    write_given(out, "clues", reading, line, line_gives_clue, 0, (size_t)puzzle->clue_count);
  if (line->states & STATES_RULES)
    write_given(out, "rules", reading, line, line_gives_rule,
                puzzle_own_rules(puzzle).count - rules, rules);
  json_begin_list(out, "unread");
  for (size_t i = 0; i < line->unread_count; i++)
    json_text(out, NULL, reading->unread[line->first_unread + i]);
  json_end_list(out);
}

static void write_lines(Call *call, const Puzzle *puzzle, const Reading *reading) {
  static const char *const KINDS[] = {[LINE_PROSE] = "prose",
                                      [LINE_LEGEND] = "legend",
                                      [LINE_CONDITION] = "condition",
                                      [LINE_CLUE] = "clue",
                                      [LINE_UNREAD] = "unread"};
  JsonWriter *out = &call->out;
  Buffer detail = buffer_growing(&call->io_budget);
  json_string(out, "language", CATALOGUE_CODES[reading->language]);
  json_begin_list(out, "reading");
  for (size_t i = 0; i < reading->line_count && out->status == STATUS_OK; i++) {
    const LineAccount *line = &reading->lines[i];
    detail.size = 0;
    write_reading(&detail, call->reply_language, puzzle, reading, line);
    json_begin_object(out, NULL);
    json_integer(out, "line", line->line);
    json_string(out, "kind", KINDS[line->kind]);
    json_text(out, "detail", buffer_text(detail));
    write_parts(out, puzzle, reading, line);
    json_end_object(out);
  }
  json_end_list(out);
  call_check(call, call->io_budget.status);
}

// On the I/O budget, so that even a request whose time is up can say what it was asked.
bool field_puzzle_text(const Field *root, Text text, Puzzle *puzzle) {
  Call *call = root->call;
  const Limits *limits = call->limits;
  bool has_words = field_given(field_get(root, "words"));
  bool has_alphabet = has_words || puzzle->names || field_given(field_get(root, "alphabet"));
  WordList words = text.data ? field_words(root, "words", puzzle) : (WordList){0};
  Alphabet alphabet = puzzle->alphabet;
  PuzzleSetting setting = {.language =
                               field_choice(field_get(root, "language"), CATALOGUE_CODES, -1),
                           .length = puzzle->length,
                           .alphabet = has_alphabet ? &alphabet : NULL,
                           .words_given = has_words,
                           .names = puzzle->names,
                           .distinct_given = field_given(field_get(root, "distinct")),
                           .distinct = puzzle->distinct,
                           .rules_given = field_given(field_get(root, "rules")),
                           .strict = field_bool(field_get(root, "strict"), false),
                           .wants_lines = field_bool(field_get(root, "reading"), false),
                           .max_length = (int)limits->max_pin_length,
                           .max_symbols = (int)limits->max_pin_symbols,
                           .max_clues = (int)limits->max_clues,
                           .max_rules = limits->max_rules,
                           .set_rules = set_rules,
                           .context = &(Source){root, text, call->report.warning_count, words},
                           .solving = &call->budget};
  Reading reading = {0};
  Status status = text.data && !call_failed(call) ? puzzle_read(&call->io_budget, &call->report,
                                                                text, &setting, puzzle, &reading)
                                                  : STATUS_OK;
  if (reading.alternative_count)
    write_alternatives(call, &reading);
  if (call_check(call, status) && setting.wants_lines)
    write_lines(call, puzzle, &reading);
  return text.data;
}
