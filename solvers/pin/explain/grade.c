// Knowing more never makes a constraint show less, so the order of the steps does not change where
// a technique runs dry. That lets this take any step, where an explanation looks for the best one.
#include "solvers/pin/explain/grade.h"

#include "solvers/pin/explain/candidates.h"

static Status learn_from_a_pair(Candidates *candidates, bool *learned) {
  IndexList open;
  TRY(candidates_open_constraints(candidates, &open));
  *learned = false;
  for (int first = 0; first < open.count && !*learned; first++) {
    for (int second = first + 1; second < open.count; second++) {
      TRY(candidates->space->budget->status);
      Knowledge shown;
      IndexList pair = {(int[]){open.at[first], open.at[second]}, 2};
      if (candidates_project(candidates, pair, &shown) == FOUND_MORE) {
        candidates_learn(candidates, &shown);
        *learned = true;
      }
    }
  }
  return STATUS_OK;
}

static Status grade(Budget *budget, const Puzzle *puzzle, Difficulty ceiling,
                    Difficulty *difficulty) {
  Space space;
  Candidates candidates;
  TRY(space_init(&space, budget, puzzle));
  TRY(candidates_init(&candidates, &space));
  Knowledge goal;
  IndexList all;
  TRY(candidates_open_constraints(&candidates, &all));
  candidates_project(&candidates, all, &goal);

  *difficulty = DIFFICULTY_EASY;
  for (bool learned = true; learned;) {
    TRY(candidates_exhaust(&candidates, all));
    if (knowledge_equals(&candidates.known, &goal, puzzle->length))
      return STATUS_OK;
    *difficulty = DIFFICULTY_MEDIUM;
    if (ceiling == DIFFICULTY_EASY)
      return STATUS_OK;
    TRY(learn_from_a_pair(&candidates, &learned));
  }
  *difficulty = DIFFICULTY_HARD;
  return budget->status;
}

Status pin_grade(Budget *budget, const Puzzle *puzzle, Difficulty ceiling, Difficulty *difficulty) {
  BudgetMark mark = budget_mark(budget);
  Status status = grade(budget, puzzle, ceiling, difficulty);
  budget_rewind(budget, mark);
  return status;
}
