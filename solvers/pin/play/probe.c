#include "solvers/pin/play/probe.h"

#include "solvers/base/random.h"
#include "solvers/pin/solve/prefix.h"

enum { STEPS_PER_CODE = 4000, STEPS_PER_DESCENT = 2000 };

typedef struct {
  Prefix prefix;
  Random random;
  int steps_left;
} Probe;

// Tries symbols in random order. On success the prefix's code is a solution.
static bool descend(Probe *probe, int position) {
  const Demands *demands = probe->prefix.demands;
  if (position == demands->length)
    return true;
  for (uint64_t rest = demands->allowed[position]; rest && probe->steps_left-- > 0;) {
    int symbol = random_bit(&probe->random, rest);
    rest &= ~bit(symbol);
    if (!prefix_push(&probe->prefix, position, symbol))
      continue;
    bool found = descend(probe, position + 1);
    prefix_pop(&probe->prefix, position);
    if (found)
      return true;
  }
  return false;
}

Status probe_solutions(Budget *budget, const Puzzle *puzzle, size_t most, Code *codes,
                       size_t *count) {
  Demands demands;
  Probe probe;
  bool alive = false;
  demands_of(puzzle, &demands);
  if (demands.impossible)
    return STATUS_OK;
  TRY(prefix_init(&probe.prefix, budget, &demands, &alive));
  random_from_seed(&probe.random, "scout"); // arbitrary, but it decides the hints of large games
  for (size_t found = 0, steps = 0;
       alive && found < most && steps < (found + 16) * STEPS_PER_CODE;) {
    probe.steps_left = STEPS_PER_DESCENT;
    if (descend(&probe, 0)) {
      codes[(*count)++] = probe.prefix.code;
      found++;
    }
    size_t taken = (size_t)(STEPS_PER_DESCENT - probe.steps_left);
    steps += taken;
    TRY(budget_spend(budget, taken * (probe.prefix.step_work + 20)));
  }
  return STATUS_OK;
}
