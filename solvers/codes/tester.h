// Rules about the codes of a domain, compiled when the first code is tested.
#pragma once

#include "solvers/codes/domain.h"

// Start one with its first three members.
typedef struct {
  Budget *budget;
  const Domain *domain;
  RuleList rules;
  Machine machine;
  uint64_t *state;
} CodeTester;

// domain_contains() must be true of the code.
static inline Status tester_run(CodeTester *tester, Text code, bool *holds) {
  *holds = true;
  if (!tester->rules.count)
    return STATUS_OK;
  if (!tester->state) {
    TRY(machine_compile(tester->budget, tester->domain->alphabet, tester->domain->longest,
                        tester->rules, NULL, &tester->machine));
    tester->state = machine_new_states(tester->budget, &tester->machine, 1);
    TRY(tester->budget->status);
  }
  return machine_test(tester->budget, &tester->machine, tester->state, code, holds);
}
