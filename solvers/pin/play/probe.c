#include "solvers/pin/play/probe.h"

#include "solvers/base/random.h"
#include "solvers/pin/solve/prefix.h"

enum { STEPS_PER_CODE = 4000, STEPS_PER_DESCENT = 2000 };

typedef struct {
  Prefix prefix;
  Random random;
  int steps_left;
} Scout;

// Tries symbols in random order. On success the prefix's code is a solution.
static bool descend(Scout *scout, int position) {
  const Demands *demands = scout->prefix.demands;
  if (position == demands->length)
    return true;
  for (uint64_t rest = demands->allowed[position]; rest && scout->steps_left-- > 0;) {
    int symbol = random_bit(&scout->random, rest);
    rest &= ~bit(symbol);
    if (!prefix_push(&scout->prefix, position, symbol))
      continue;
    bool found = descend(scout, position + 1);
    prefix_pop(&scout->prefix, position);
    if (found)
      return true;
  }
  return false;
}

Status scout_solutions(Budget *budget, const Puzzle *puzzle, size_t most, Code *codes,
                       size_t *count) {
  Demands demands;
  Scout scout;
  bool alive = false;
  demands_of(puzzle, &demands);
  if (demands.impossible)
    return STATUS_OK;
  TRY(prefix_init(&scout.prefix, budget, &demands, &alive));
  random_from_seed(&scout.random, "scout");
  for (size_t found = 0, steps = 0;
       alive && found < most && steps < (found + 16) * STEPS_PER_CODE;) {
    scout.steps_left = STEPS_PER_DESCENT;
    if (descend(&scout, 0)) {
      codes[(*count)++] = scout.prefix.code;
      found++;
    }
    size_t taken = (size_t)(STEPS_PER_DESCENT - scout.steps_left);
    steps += taken;
    TRY(budget_spend(budget, taken * (scout.prefix.step_work + 20)));
  }
  return STATUS_OK;
}
