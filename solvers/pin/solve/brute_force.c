#include "solvers/base/text.h"
#include "solvers/pin/score.h"
#include "solvers/pin/solve/algorithms.h"

typedef struct {
  const Puzzle *puzzle;
  Solutions *solutions;
  uint64_t *rule_state;
  size_t work_per_code;
  Code code;
} Scan;

static Status test_code(Scan *scan) {
  const Puzzle *puzzle = scan->puzzle;
  Budget *budget = scan->solutions->budget;
  TRY(budget_spend(budget, scan->work_per_code));
  scan->solutions->examined++;
  bool fits = code_fits_clues(puzzle, &scan->code);
  if (fits && puzzle->machine)
    TRY(machine_test(budget, puzzle->machine, scan->rule_state,
                     text_of(code_text(puzzle, &scan->code).string), &fits));
  return fits ? solutions_add(scan->solutions, &scan->code) : STATUS_OK;
}

static Status scan_from(Scan *scan, int position, uint64_t unused) {
  if (position == scan->puzzle->length)
    return test_code(scan);
  for (uint64_t rest = unused; rest; rest &= rest - 1) {
    int symbol = lowest_bit(rest);
    scan->code.at[position] = (uint8_t)symbol;
    TRY(scan_from(scan, position + 1, scan->puzzle->distinct ? unused & ~bit(symbol) : unused));
  }
  return STATUS_OK;
}

Status pin_brute_force(const Puzzle *puzzle, Solutions *solutions) {
  if (puzzle->distinct && puzzle->length > puzzle->alphabet.size)
    return STATUS_OK;
  Scan scan = {puzzle, solutions,
               .work_per_code = (size_t)(puzzle->length * (puzzle->clue_count + 2))};
  if (puzzle->machine)
    scan.rule_state = machine_new_states(solutions->budget, puzzle->machine, 1);
  TRY(solutions->budget->status);
  return scan_from(&scan, 0, low_bits(puzzle->alphabet.size));
}
