#include "solvers/pin/constraint.h"

#include <assert.h>
#include <string.h>

#include "solvers/pin/score.h"
#include "solvers/rules/propagator.h"

enum { MOST_GRAPH_BYTES = 4 << 20, WORK_PER_REST = 400 };

static Status clue_holds(Constraint *constraint, const Code *code, bool *holds) {
  *holds = code_fits_clue(constraint->clue, code, constraint->puzzle->length);
  return STATUS_OK;
}

// By the hits in place alone. The search has quotas for the rest.
static Status clue_propagate(Constraint *constraint, Domains *domains, Verdict *verdict) {
  const Clue *clue = constraint->clue;
  int length = constraint->puzzle->length;
  uint64_t guessed[PIN_MAX_LENGTH];
  for (int position = 0; position < length; position++) {
    guessed[position] = bit(clue->guess.at[position]);
    if ((clue->given & CLUE_MARKS) && !(clue->marks.in_place & bit(position)))
      guessed[position] = ~guessed[position];
  }
  Bounds hits = clue->given & CLUE_MARKS ? bounds_exactly(length) : clue->exact;
  *verdict = domains_narrow_count(domains->at, length, guessed, hits);
  if (*verdict == VERDICT_HOLDS && (clue->given & ~(unsigned)CLUE_EXACT))
    *verdict = VERDICT_OPEN;
  return STATUS_OK;
}

static Status rule_holds(Constraint *constraint, const Code *code, bool *holds) {
  Propagator *propagator = constraint->state;
  CodeText text = code_text(constraint->puzzle, code);
  return machine_test(propagator->graph.budget, propagator->machine, propagator->state,
                      (Text){text.string, (size_t)propagator->length}, holds);
}

static Status rule_propagate(Constraint *constraint, Domains *domains, Verdict *verdict) {
  return propagator_narrow(constraint->state, domains, verdict, &constraint->work);
}

static const ConstraintType CLUE_TYPE = {clue_holds, clue_propagate};
static const ConstraintType RULE_TYPE = {rule_holds, rule_propagate};

Status constraints_of(Budget *budget, const Puzzle *puzzle, Constraints *constraints) {
  size_t rule_count = puzzle->rules.count;
  int count = puzzle_constraint_count(puzzle);
  Constraint *next = budget_alloc_raw(budget, (size_t)count, sizeof *next);
  Propagator *propagators = budget_alloc_raw(budget, rule_count, sizeof *propagators);
  TRY(budget->status);
  *constraints = (Constraints){next, count};
  for (int i = 0; i < puzzle->clue_count; i++)
    *next++ = (Constraint){&CLUE_TYPE, puzzle, .clue = &puzzle->clues[i],
                           .scope = low_bits(puzzle->length)};
  size_t max_bytes = MIN(MOST_GRAPH_BYTES, budget_memory_left(budget) / 16 / MAX(rule_count, 1));
  for (size_t i = 0; i < rule_count; i++) {
    TRY(propagator_init(&propagators[i], budget, &puzzle->rule_machines[i], puzzle->length,
                        max_bytes));
    *next++ = (Constraint){&RULE_TYPE, puzzle, .rule = &puzzle->rules.items[i],
                           .scope = propagator_scope(&propagators[i]), .state = &propagators[i]};
  }
  return STATUS_OK;
}

Status constraint_propagate(Constraint *constraint, Domains *domains, Verdict *verdict) {
  TRY(constraint->type->propagate(constraint, domains, verdict));
  if (*verdict != VERDICT_OPEN)
    return STATUS_OK;
  Code code = {{0}};
  for (int position = 0; position < constraint->puzzle->length; position++) {
    assert(domains->at[position]);
    if (!domain_is_fixed(domains->at[position]))
      return STATUS_OK;
    code.at[position] = (uint8_t)lowest_bit(domains->at[position]);
  }
  bool holds = false;
  TRY(constraint_holds(constraint, &code, &holds));
  *verdict = holds ? VERDICT_HOLDS : VERDICT_FAILS;
  return STATUS_OK;
}

Status constraints_propagate(Constraints constraints, Domains *domains, Verdict *verdict) {
  size_t size =
      constraints.count ? (size_t)constraints.items->puzzle->length * sizeof(uint64_t) : 0;
  *verdict = VERDICT_HOLDS;
  for (int i = 0, quiet = 0; quiet < constraints.count; i = (i + 1) % constraints.count) {
    Constraint *constraint = &constraints.items[i];
    Verdict own = VERDICT_OPEN;
    quiet++;
    if (constraint->rest) {
      constraint->rest--;
    } else {
      Domains before;
      memcpy(&before, domains, size);
      TRY(constraint_propagate(constraint, domains, &own));
      if (own == VERDICT_FAILS) {
        *verdict = own;
        return STATUS_OK;
      }
      if (memcmp(&before, domains, size) != 0) {
        quiet = own == VERDICT_HOLDS;
        *verdict = VERDICT_HOLDS; // all get another turn
        continue;
      }
      constraint->rest = own == VERDICT_OPEN ? constraint->work / WORK_PER_REST : 0;
    }
    *verdict = own == VERDICT_OPEN ? own : *verdict;
  }
  return STATUS_OK;
}

Status puzzle_select(Budget *budget, const Puzzle *from, const bool *kept, Puzzle *to) {
  assert(to != from);
  memcpy(to, from, offsetof(Puzzle, clues));
  to->clue_count = 0;
  for (int i = 0; i < from->clue_count; i++)
    if (*kept++)
      to->clues[to->clue_count++] = from->clues[i];
  if (!memchr(kept, false, from->rules.count))
    return STATUS_OK;
  Rule *rules = budget_alloc_raw(budget, from->rules.count, sizeof *rules);
  Machine *machines = budget_alloc_raw(budget, from->rules.count, sizeof *machines);
  TRY(budget->status);
  size_t count = 0;
  for (size_t i = 0; i < from->rules.count; i++) {
    rules[count] = from->rules.items[i];
    machines[count] = from->rule_machines[i];
    count += kept[i];
  }
  return puzzle_set_machines(budget, to, (RuleList){rules, count}, machines);
}
