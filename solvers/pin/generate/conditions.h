// Deals random arithmetic conditions that are true of a secret.
#pragma once

#include "solvers/base/random.h"
#include "solvers/pin/puzzle.h"

typedef struct {
  Budget *budget;
  Random *random;
  const Puzzle *puzzle; // for its length, alphabet and `distinct`
  Code secret;
  int weak_percent; // of the conditions that say little, such as "A is even"
  uint64_t used;    // the families of those dealt, which then come up seldom
  bool tangled;     // prefers those that tell little on their own
} ConditionDealer;

// A `where` rule that alone fixes no position, and its machine. STATUS_NOT_FOUND if none turns up.
Status condition_deal(ConditionDealer *dealer, Rule *rule, Machine *machine);
