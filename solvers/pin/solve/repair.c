// What one clue should probably have said. The listed solutions give a first answer. If there are
// more than were listed, each nearer feedback is put to the solver in turn.
#include "solvers/pin/score.h"
#include "solvers/pin/solve/diagnose.h"
#include "solvers/pin/solve/solve.h"

enum { CODES_LISTED = 2000 };

static int64_t distance_to(Bounds bounds, int value) {
  return value < bounds.min ? bounds.min - value : value > bounds.max ? value - bounds.max : 0;
}

static int64_t distance(const Clue *clue, Feedback feedback) {
  if (clue->given & CLUE_MARKS)
    return count_bits((clue->marks.in_place ^ feedback.marks.in_place) |
                      (clue->marks.elsewhere ^ feedback.marks.elsewhere));
  return distance_to(clue->exact, feedback.exact) +
         distance_to(clue->misplaced, feedback.misplaced) +
         distance_to(clue->present, feedback.exact + feedback.misplaced);
}

typedef struct {
  Budget *budget;
  const Clue *written;
  Puzzle trial; // its last clue is the one being tried
  Fix *fix;
  int64_t nearest; // the fix's distance
} Repair;

static void offer(Repair *repair, Feedback feedback) {
  if (distance(repair->written, feedback) >= repair->nearest)
    return;
  repair->nearest = distance(repair->written, feedback);
  repair->fix->feedback =
      clue_of_feedback(repair->written->guess, feedback, repair->written->given);
}

static Status try_feedback(Repair *repair, Feedback feedback) {
  const Clue *written = repair->written;
  TRY(budget_spend(repair->budget, 10));
  if (distance(written, feedback) >= repair->nearest)
    return STATUS_OK;
  repair->trial.clues[repair->trial.clue_count - 1] =
      clue_of_feedback(written->guess, feedback, written->given);
  uint64_t found = 0;
  TRY(pin_count_up_to(repair->budget, &repair->trial, 1, &found));
  if (found)
    offer(repair, feedback);
  return STATUS_OK;
}

// Tries the counts at each distance before any that are further.
static Status try_counts(Repair *repair) {
  const Clue *written = repair->written;
  int length = repair->trial.length;
  // A clue with one key needs only one of the two counts to vary.
  bool one_key = count_bits(written->given) == 1;
  int most_exact = one_key && written->given != CLUE_EXACT ? 0 : length;
  for (int64_t tried = 0, next = 0; tried < repair->nearest; tried = next) {
    next = repair->nearest;
    for (int exact = 0; exact <= most_exact; exact++)
      for (int misplaced = 0; misplaced <= (written->given == CLUE_EXACT ? 0 : length - exact);
           misplaced++) {
        Feedback feedback = {.exact = exact, .misplaced = misplaced};
        int64_t own = distance(written, feedback);
        if (own > tried)
          next = MIN(next, own);
        else if (own == tried && own > 0)
          TRY(try_feedback(repair, feedback));
      }
  }
  return STATUS_OK;
}

// Every way to change `changes` more marks, from `position` on.
static Status try_marks(Repair *repair, Marks marks, int position, int changes) {
  if (!changes)
    return try_feedback(repair, (Feedback){.marks = marks});
  for (; position <= repair->trial.length - changes; position++) {
    uint64_t here = bit(position);
    Marks cleared = {marks.in_place & ~here, marks.elsewhere & ~here};
    Marks choices[] = {cleared,
                       {cleared.in_place | here, cleared.elsewhere},
                       {cleared.in_place, cleared.elsewhere | here}};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
      if (choices[i].in_place != marks.in_place || choices[i].elsewhere != marks.elsewhere)
        TRY(try_marks(repair, choices[i], position + 1, changes - 1));
  }
  return STATUS_OK;
}

Status pin_repair_clue(Budget *budget, const Puzzle *puzzle, int index, Fix *fix) {
  Repair repair = {budget, &puzzle->clues[index], .fix = fix, .nearest = INT64_MAX};
  puzzle_copy(&repair.trial, puzzle);
  puzzle_remove_clue(&repair.trial, index);
  Solutions solutions;
  TRY(solutions_init(&solutions, budget, CODES_LISTED, ALL_SOLUTIONS));
  TRY(pin_solve(&repair.trial, METHOD_AUTO, &solutions));
  *fix = (Fix){.clue = index, .count = solutions.count};
  TRY(budget_spend(budget, solutions.kept * 4 * (size_t)puzzle->length));
  for (size_t i = 0; i < solutions.kept; i++)
    offer(&repair, score(solutions.codes[i].at, repair.written->guess.at, puzzle->length));
  budget_free(budget, solutions.codes);
  if (solutions_found(&solutions) == solutions.kept)
    return STATUS_OK;

  repair.trial.clue_count++;
  if (!(repair.written->given & CLUE_MARKS))
    return try_counts(&repair);
  for (int changes = 1; changes < repair.nearest; changes++)
    TRY(try_marks(&repair, repair.written->marks, 0, changes));
  return STATUS_OK;
}
