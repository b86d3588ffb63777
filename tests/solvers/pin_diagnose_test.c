#include <stdlib.h>
#include <string.h>

#include "solvers/pin/score.h"
#include "solvers/pin/solve/diagnose.h"
#include "tests/support/naive_pin.h"
#include "tests/support/suite.h"

// The solutions under the clues in a set of indexes.
static NaiveCodes solutions_under(const Puzzle *puzzle, const cJSON *rules, uint64_t clues) {
  Puzzle some = *puzzle;
  some.clue_count = 0;
  for (uint64_t rest = clues; rest; rest &= rest - 1)
    some.clues[some.clue_count++] = puzzle->clues[lowest_bit(rest)];
  return naive_solutions(&some, rules);
}

static int64_t gap(Bounds bounds, int64_t value) {
  return MAX(MAX(bounds.min - value, value - bounds.max), 0);
}

static int64_t distance(const Puzzle *puzzle, const Clue *clue, const char *code) {
  NaiveFeedback got = naive_score(code, code_text(puzzle, &clue->guess).string);
  int64_t sum = gap(clue->exact, got.exact) + gap(clue->misplaced, got.misplaced) +
                gap(clue->present, got.exact + got.misplaced);
  for (int i = 0; clue->given == CLUE_MARKS && i < puzzle->length; i++)
    sum += got.marks[i] != marks_text(clue->marks, puzzle->length).string[i];
  return sum;
}

static void check_fix(const Puzzle *puzzle, const Fix *fix, NaiveCodes left, int round) {
  const Clue *written = &puzzle->clues[fix->clue];
  int64_t least = UNBOUNDED;
  int64_t of_fix = -1;
  for (size_t i = 0; i < left.count; i++) {
    int64_t own = distance(puzzle, written, left.codes[i].string);
    least = MIN(least, own);
    of_fix = naive_clue_holds(puzzle, &fix->feedback, left.codes[i].string) ? own : of_fix;
  }
  REQUIRE(code_count_clamped(&fix->count) == left.count, "round %d: wrong count", round);
  REQUIRE(fix->feedback.given == written->given && of_fix == least, "round %d: not nearest", round);
}

static size_t count_under(const Puzzle *puzzle, const cJSON *rules, uint64_t clues,
                          const bool *cited, int spared) {
  cJSON *some = cJSON_CreateArray();
  for (int i = 0; i < cJSON_GetArraySize(rules); i++)
    if (cited[i] && i != spared)
      cJSON_AddItemReferenceToArray(some, cJSON_GetArrayItem(rules, i));
  size_t count = solutions_under(puzzle, some, clues).count;
  cJSON_Delete(some);
  return count;
}

static void check_conflict_rules(const Puzzle *puzzle, const cJSON *rules, uint64_t clues,
                                 const bool *cited, int round) {
  REQUIRE(!count_under(puzzle, rules, clues, cited, -1), "round %d: the rules can hold", round);
  for (int i = 0; i < cJSON_GetArraySize(rules); i++)
    REQUIRE(!cited[i] || count_under(puzzle, rules, clues, cited, i), "round %d: spare rule",
            round);
}

static void check_diagnosis(Puzzle *puzzle, const cJSON *rules, int round) {
  Diagnosis diagnosis;
  REQUIRE_OK(pin_diagnose(test_budget(), puzzle, &diagnosis));
  uint64_t conflict = 0;
  for (int i = 0; i < puzzle->clue_count; i++)
    conflict |= diagnosis.in_conflict[i] ? bit(i) : 0;
  check_conflict_rules(puzzle, rules, conflict, diagnosis.in_conflict + puzzle->clue_count, round);
  REQUIRE(!solutions_under(puzzle, rules, conflict).count, "round %d: no conflict", round);
  int fixes = 0;
  for (int i = 0; i < puzzle->clue_count; i++) {
    if (conflict & bit(i))
      REQUIRE(solutions_under(puzzle, rules, conflict ^ bit(i)).count, "round %d: spare", round);
    NaiveCodes left = solutions_under(puzzle, rules, low_bits(puzzle->clue_count) ^ bit(i));
    if (!left.count)
      continue;
    REQUIRE(fixes < diagnosis.fix_count && diagnosis.fixes[fixes].clue == i, "round %d", round);
    check_fix(puzzle, &diagnosis.fixes[fixes++], left, round);
  }
  REQUIRE(fixes == diagnosis.fix_count, "round %d: a fix too many", round);
  puzzle->distinct = false;
  REQUIRE(diagnosis.needs_repeats == (naive_solutions(puzzle, rules).count > 0), "round %d", round);
}

TEST(pin_diagnose, conflicts_and_fixes_agree_with_brute_force) {
  Random random;
  random_from_seed(&random, "diagnose");
  for (int round = 0; round < 700;) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = random_puzzle(&random);
    const cJSON *rules = puzzle_maybe_give_rules(&random, puzzle);
    if (!naive_solutions(puzzle, rules).count)
      check_diagnosis(puzzle, rules, round++);
    budget_rewind(test_budget(), mark);
  }
}

// More codes are left than a repair lists, so it has to ask the solver for nearer feedback.
TEST(pin_diagnose, the_nearest_feedback_may_be_among_the_unlisted_codes) {
  Random random;
  random_from_seed(&random, "unlisted");
  for (int round = 0; round < 16;) {
    BudgetMark mark = budget_mark(test_budget());
    Puzzle *puzzle = puzzle_over("012345", 5, false);
    Feedback wild = {
        random_int(&random, 7), random_int(&random, 7), {random_below(&random, 32), 0}};
    wild.marks.elsewhere = random_below(&random, 32) & ~wild.marks.in_place;
    puzzle->clues[puzzle->clue_count++] =
        clue_of_feedback((Code){{5, 5, 4, 5, 4}}, wild, 1 + (unsigned)round % CLUE_MARKS);
    if (!naive_solutions(puzzle, NULL).count)
      check_diagnosis(puzzle, NULL, round++);
    budget_rewind(test_budget(), mark);
  }
}
