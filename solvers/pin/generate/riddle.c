// Drafts of a puzzle whose clues are arithmetic conditions.
#include "solvers/base/text.h"
#include "solvers/pin/constraint.h"
#include "solvers/pin/generate/draft.h"
#include "solvers/pin/solve/solve.h"

enum { DEALS_PER_POSITION = 12 };

// Adds conditions until the secret is the only answer.
static Status complete(ConditionDealer *dealer, Puzzle *full) {
  Budget *budget = dealer->budget;
  const Puzzle *given = dealer->puzzle;
  size_t count = given->rules.count;
  size_t most = count + DEALS_PER_POSITION * (size_t)(given->length + 1);
  Rule *rules = budget_alloc_raw(budget, most, sizeof *rules);
  Machine *machines = budget_alloc_raw(budget, most, sizeof *machines);
  TRY(budget->status);
  for (size_t i = 0; i < count; i++) {
    rules[i] = given->rules.items[i];
    machines[i] = given->rule_machines[i];
  }
  puzzle_copy(full, given);
  for (;;) {
    Code rival;
    bool fits = false;
    TRY(puzzle_set_machines(budget, full, (RuleList){rules, count}, machines));
    TRY(draft_find_rival(budget, full, &dealer->secret, &rival, &fits));
    if (!fits)
      return STATUS_OK;
    for (; fits; count++) { // the rival only saves calls to the solver
      if (count == most)
        return STATUS_NOT_FOUND;
      TRY(condition_deal(dealer, &rules[count], &machines[count]));
      TRY(machine_test(budget, &machines[count], NULL, text_of(code_text(given, &rival).string),
                       &fits));
    }
  }
}

Status riddle_draft(ConditionDealer *dealer, int most, Puzzle *riddle) {
  Budget *budget = dealer->budget;
  Puzzle full;
  TRY(complete(dealer, &full));
  size_t given = dealer->puzzle->rules.count;
  size_t made = full.rules.count - given;
  bool *kept = budget_alloc_raw(budget, full.rules.count, sizeof *kept);
  size_t *order = budget_alloc_raw(budget, made, sizeof *order);
  TRY(budget->status);
  memset(kept, true, full.rules.count);
  for (size_t i = 0; i < made; i++)
    order[i] = given + i;
  random_shuffle(dealer->random, order, made, sizeof *order);
  for (size_t i = 0; i < made; i++) {
    uint64_t answers = 0;
    kept[order[i]] = false;
    TRY(pin_count_selected(budget, &full, kept, 2, &answers));
    kept[order[i]] = answers > 1;
  }
  TRY(puzzle_select(budget, &full, kept, riddle));
  return riddle->rules.count - given <= (size_t)most ? STATUS_OK : STATUS_NOT_FOUND;
}
