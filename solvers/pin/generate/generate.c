// A generator is a solver plus clue removal: deal clues until one answer is left, take away those
// that can be spared, and start again if the result is too easy, too hard or too dull.
#include "solvers/pin/generate/generate.h"

#include "solvers/codes/sample.h"
#include "solvers/pin/explain/explain.h"
#include "solvers/pin/generate/draft.h"
#include "solvers/pin/generate/feasible.h"
#include "solvers/pin/generate/quality.h"

enum {
  MOST_STEPS_FOR_A_SHORT_LOCK = 9,
  MOST_DRAFTS = 20000,
  MOST_FAILURES = 100,       // drafts in a row that are not even sound
  DRAFTS_FOR_A_SECRET = 500, // a drawn secret may not suit the demand
  NARROW_FAILURES = 6,       // before the whole alphabet is tried in the guesses
  FUSSY_BUDGET = 600, // over length squared: how many good drafts may be dropped for their looks
};

static Status draw_secret(Budget *budget, Report *report, Random *random, const Puzzle *puzzle,
                          Code *secret) {
  BudgetMark mark = budget_mark(budget);
  Rule rules[] = {{.kind = RULE_ALL, .children = puzzle->rules},
                  {.kind = RULE_MAX_REPEATS, .bounds = {0, 1}}};
  Domain domain = domain_of_lengths(&puzzle->alphabet, puzzle->length, puzzle->length);
  SampleRequest request = {&domain, {rules, puzzle->distinct ? 2 : 1}, .size = 1};
  Sample sample;
  Status status = passwords_sample(budget, report, &request, random, &sample);
  if (status == STATUS_UNSATISFIABLE)
    return report_refuse(report, status, NOWHERE, "No code%s obeys the rules. Loosen them.",
                         puzzle->distinct ? " of different symbols" : "");
  TRY(status);
  *secret = code_parse(&puzzle->alphabet, code_list_at(&sample.taken.list, sample.first));
  budget_rewind(budget, mark);
  return STATUS_OK;
}

static Status write_draft(Draft *draft, const Commission *commission) {
  Puzzle *puzzle = draft->puzzle;
  int clue_count = commission->clue_count;
  puzzle->clue_count = 0;
  TRY(draft_complete(draft));
  if (commission->has_difficulty && commission->difficulty != DIFFICULTY_HARD)
    TRY(draft_ease(draft, commission->difficulty, clue_count));
  TRY(draft_prune(draft, clue_count));
  TRY(draft_pad(draft, clue_count));
  if (clue_count && puzzle->clue_count > clue_count)
    TRY(draft_tighten(draft, clue_count));
  random_shuffle(draft->dealer.random, puzzle->clues, (size_t)puzzle->clue_count, sizeof(Clue));
  return STATUS_OK;
}

// The answer key of a short lock should be short too.
static Status is_long_winded(Budget *budget, const Puzzle *puzzle, bool *long_winded) {
  BudgetMark mark = budget_mark(budget);
  Explanation explanation;
  TRY(pin_explain(budget, puzzle, &explanation));
  *long_winded = explanation.step_count > MOST_STEPS_FOR_A_SHORT_LOCK;
  budget_rewind(budget, mark);
  return STATUS_OK;
}

typedef struct {
  const Commission *commission;
  int fuss_left;
} Judge;

static Status judge_draft(Judge *judge, const Draft *draft, Generated *result, bool *accepted) {
  const Commission *commission = judge->commission;
  const Puzzle *puzzle = draft->puzzle;
  *accepted = false;
  if (commission->has_difficulty) {
    TRY(pin_grade(draft->budget, puzzle, commission->difficulty, &result->difficulty));
    if (result->difficulty != commission->difficulty)
      return STATUS_OK;
  }
  bool dull =
      looks_transparent(puzzle, &result->secret) || looks_monotonous(puzzle, commission->style);
  if (!dull && commission->style == STYLE_LOCK && puzzle->length == 3 &&
      puzzle->alphabet.size <= 10)
    TRY(is_long_winded(draft->budget, puzzle, &dull));
  *accepted = !dull || judge->fuss_left-- == 0; // a tiny alphabet may allow nothing better
  if (*accepted && result->graded && !commission->has_difficulty)
    TRY(pin_grade(draft->budget, puzzle, DIFFICULTY_HARD, &result->difficulty));
  return STATUS_OK;
}

Status pin_generate(Budget *budget, Report *report, const Commission *commission, Random *random,
                    Puzzle *puzzle, Generated *result) {
  TRY(commission_check(budget, report, commission, puzzle));
  *result = (Generated){.graded = explain_is_within_limit(puzzle)};
  Draft draft = {.budget = budget, .puzzle = puzzle, .max_clues = commission->max_clues};
  Judge judge = {commission, FUSSY_BUDGET / (puzzle->length * puzzle->length)};
  for (int drafts = 0, failures = 0; drafts < MOST_DRAFTS && failures < MOST_FAILURES; drafts++) {
    if (commission->secret)
      result->secret = *commission->secret;
    else if (drafts % DRAFTS_FOR_A_SECRET == 0 || failures >= NARROW_FAILURES)
      TRY(draw_secret(budget, report, random, puzzle, &result->secret));
    bool wide = failures >= NARROW_FAILURES && failures % 2;
    dealer_init(&draft.dealer, commission, random, puzzle, result->secret, wide);
    Status status = write_draft(&draft, commission);
    failures = status == STATUS_GAVE_UP ? failures + 1 : 0;
    if (failures)
      continue;
    bool accepted = false;
    TRY(status);
    TRY(judge_draft(&judge, &draft, result, &accepted));
    if (accepted)
      return STATUS_OK;
  }
  return STATUS_GAVE_UP;
}
