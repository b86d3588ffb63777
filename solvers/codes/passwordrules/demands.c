#include "solvers/base/text.h"
#include "solvers/codes/passwordrules/passwordrules.h"

Status passwordrules_demands(Budget *budget, const PasswordRules *site, RuleList *demands) {
  Rule *rules = budget_alloc_raw(budget, site->required_count + 1, sizeof *rules);
  Alphabet *classes = budget_alloc_raw(budget, site->required_count, sizeof *classes);
  TRY(budget->status);
  size_t count = 0;
  for (; count < site->required_count; count++) {
    alphabet_init_set(&classes[count], site->required[count]);
    rules[count] = (Rule){RULE_COUNT, .bounds = {1, UNBOUNDED}, .symbols = classes[count].symbols};
  }
  if (site->max_consecutive != UNBOUNDED)
    rules[count++] = (Rule){RULE_MAX_RUN, .bounds = {0, site->max_consecutive}};
  *demands = (RuleList){rules, count};
  return STATUS_OK;
}

bool passwordrules_is_met(const Rule *demand, Text code) {
  if (demand->kind == RULE_COUNT) {
    for (size_t i = 0; i < code.size; i++)
      if (code.data[i] && strchr(demand->symbols, code.data[i]))
        return true;
    return false;
  }
  assert(demand->kind == RULE_MAX_RUN);
  int64_t run = 0;
  for (uint32_t previous = 0, character = 0; code.size && run <= demand->bounds.max;
       previous = character) {
    size_t size = text_character(code, &character);
    code = text_between(code.data + MAX(size, 1), text_end(code));
    run = character == previous ? run + 1 : 1;
  }
  return run <= demand->bounds.max;
}
