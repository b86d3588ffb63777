#include "solvers/pin/solve/diagnose.h"

#include "solvers/pin/constraint.h"
#include "solvers/pin/solve/solve.h"

// Drops each of the constraints from `first` to before `end` that the conflict can spare.
static Status shrink_conflict(Budget *budget, const Puzzle *puzzle, bool *kept, int first,
                              int end) {
  for (int i = end; i-- > first;) {
    uint64_t found = 0;
    kept[i] = false;
    TRY(pin_count_selected(budget, puzzle, kept, 1, &found));
    kept[i] = found;
  }
  return STATUS_OK;
}

static Status find_conflict_clues(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis) {
  size_t count = (size_t)puzzle_constraint_count(puzzle);
  *diagnosis = (Diagnosis){.in_conflict = budget_alloc_raw(budget, count, sizeof(bool))};
  TRY(budget->status);
  memset(diagnosis->in_conflict, true, count);
  TRY(shrink_conflict(budget, puzzle, diagnosis->in_conflict, 0, puzzle->clue_count));
  diagnosis->has_clues = true;
  return STATUS_OK;
}

static Status find_conflict_rules(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis) {
  TRY(shrink_conflict(budget, puzzle, diagnosis->in_conflict, puzzle->clue_count,
                      puzzle_constraint_count(puzzle)));
  diagnosis->has_rules = true;
  return STATUS_OK;
}

Status pin_find_conflict(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis) {
  TRY(find_conflict_clues(budget, puzzle, diagnosis));
  return find_conflict_rules(budget, puzzle, diagnosis);
}

static Status try_repeats(Budget *budget, const Puzzle *puzzle, bool *helps) {
  Puzzle trial;
  puzzle_copy(&trial, puzzle);
  trial.distinct = false;
  uint64_t found = 0;
  TRY(pin_count_up_to(budget, &trial, 1, &found));
  *helps = found;
  return STATUS_OK;
}

Status pin_diagnose(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis) {
  TRY(find_conflict_clues(budget, puzzle, diagnosis));
  if (puzzle->distinct)
    TRY(try_repeats(budget, puzzle, &diagnosis->needs_repeats));
  // Removing a clue outside the conflict would leave the conflict.
  diagnosis->fixes = budget_alloc_raw(budget, (size_t)puzzle->clue_count, sizeof(Fix));
  TRY(budget->status);
  for (int i = 0; i < puzzle->clue_count; i++) {
    if (!diagnosis->in_conflict[i])
      continue;
    Fix *fix = &diagnosis->fixes[diagnosis->fix_count];
    TRY(pin_repair_clue(budget, puzzle, i, fix));
    diagnosis->fix_count += code_count_clamped(&fix->count) > 0;
  }
  diagnosis->has_fixes = true;
  return find_conflict_rules(budget, puzzle, diagnosis);
}
