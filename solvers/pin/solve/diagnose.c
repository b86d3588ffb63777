#include "solvers/pin/solve/diagnose.h"

#include "solvers/pin/solve/repair.h"
#include "solvers/pin/solve/solve.h"

Status pin_find_conflict(Budget *budget, const Puzzle *puzzle, Diagnosis *diagnosis) {
  *diagnosis = (Diagnosis){.conflict_count = puzzle->clue_count};
  Puzzle kept;
  Puzzle trial;
  puzzle_copy(&kept, puzzle);
  for (int i = 0; i < puzzle->clue_count; i++)
    diagnosis->conflict[i] = i;
  for (int i = puzzle->clue_count; i-- > 0;) {
    puzzle_copy(&trial, &kept);
    puzzle_remove_clue(&trial, i);
    uint64_t found = 0;
    TRY(pin_count_up_to(budget, &trial, 1, &found));
    if (found)
      continue;
    puzzle_remove_clue(&kept, i);
    diagnosis->conflict_count--;
    for (int later = i; later < diagnosis->conflict_count; later++)
      diagnosis->conflict[later] = diagnosis->conflict[later + 1];
  }
  diagnosis->has_conflict = true;
  return STATUS_OK;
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
  TRY(pin_find_conflict(budget, puzzle, diagnosis));
  if (puzzle->distinct)
    TRY(try_repeats(budget, puzzle, &diagnosis->needs_repeats));
  // Removing a clue outside the conflict would leave the conflict.
  diagnosis->fixes = budget_alloc_raw(budget, (size_t)diagnosis->conflict_count, sizeof(Fix));
  TRY(budget->status);
  for (int i = 0; i < diagnosis->conflict_count; i++) {
    Fix *fix = &diagnosis->fixes[diagnosis->fix_count];
    TRY(pin_repair_clue(budget, puzzle, diagnosis->conflict[i], fix));
    diagnosis->fix_count += code_count_clamped(&fix->count) > 0;
  }
  diagnosis->has_fixes = true;
  return STATUS_OK;
}
