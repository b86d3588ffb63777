#include "solvers/language/read/draft.h"

#include <stdio.h>

Status draft_refuse(Draft *draft, Status status, const Term *at, const char *format, ...) {
  draft->fault_place = at ? token_place(at->token) : NOWHERE;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(draft->fault, sizeof draft->fault, format, arguments);
  va_end(arguments);
  return status;
}

Status draft_note(Draft *draft, Note note) {
  TRY(budget_grow(draft->budget, &draft->notes, &draft->note_capacity, draft->note_count + 1,
                  sizeof note));
  draft->notes[draft->note_count++] = note;
  draft->unread_count += note.kind == LINE_UNREAD;
  return STATUS_OK;
}

Status draft_add_rule(Draft *draft, Text json, const Term *at) {
  size_t most = draft->source->setting->max_rules;
  if (draft->rule_count == most)
    return draft_refuse(draft, STATUS_OVER_LIMIT, at,
                        "There are more than %zu conditions, which is the limit. Give fewer.",
                        most);
  TRY(budget_grow(draft->budget, &draft->rules, &draft->rule_capacity, draft->rule_count + 1,
                  sizeof(StatedRule)));
  draft->rules[draft->rule_count++] = (StatedRule){json, token_place(at->token)};
  return STATUS_OK;
}

Status draft_add_rules(Draft *draft, Text rules, const Term *at) {
  for (Text json; text_next_line(&rules, &json);)
    TRY(draft_add_rule(draft, json, at));
  return STATUS_OK;
}
