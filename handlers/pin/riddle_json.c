#include "handlers/pin/riddle_json.h"

#include <ctype.h>

#include "handlers/fields/puzzle_text.h"
#include "handlers/json/reader.h"
#include "solvers/language/describe_where.h"

void riddle_word_conditions(Call *call, Puzzle *puzzle, size_t given) {
  Rule *rules = call_alloc(call, puzzle->rules.count, sizeof *rules);
  cJSON *list = request_rules(call);
  for (size_t i = 0; i < puzzle->rules.count && !call_failed(call); i++) {
    rules[i] = puzzle->rules.items[i];
    if (i < given)
      continue;
    Buffer sentence = buffer_growing(&call->io_budget);
    Buffer json = buffer_growing(&call->io_budget);
    describe_condition(&sentence, rules[i].condition, MOOD_IS);
    buffer_printf(&sentence, ".");
    if (!call_check(call, call->io_budget.status))
      return;
    *sentence.data = (char)toupper(*sentence.data);
    rules[i].text = sentence.data;
    // Neither holds a quote or a backslash.
    buffer_printf(&json, "{\"where\":\"%s\",\"text\":\"%s\"}", rules[i].formula, rules[i].text);
    if (call_check(call, call->io_budget.status))
      cJSON_AddItemToArray(list, json_read(call, (Text){json.data, json.size}));
  }
  puzzle->rules.items = rules;
}
