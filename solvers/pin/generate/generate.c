// A generator is a solver plus clue removal: deal clues until one answer is left, take away those
// that can be spared, and start again if the result is too easy, too hard or too dull.
#include "solvers/pin/generate/generate.h"

#include <string.h>

#include "solvers/codes/sample.h"
#include "solvers/pin/generate/draft.h"
#include "solvers/pin/generate/feasible.h"
#include "solvers/pin/generate/quality.h"
#include "solvers/pin/generate/riddle.h"
#include "solvers/pin/generate/shortlist.h"

enum {
  MOST_DRAFTS = 20000,
  MOST_FAILURES = 100,       // drafts in a row that are not even sound
  DRAFTS_FOR_A_SECRET = 500, // a drawn secret may not suit the demand
  DRAFTS_FOR_A_RIDDLE = 4,
  USUAL_WEAK_PERCENT = 25,
  NARROW_FAILURES = 6, // before the whole alphabet is tried in the guesses
  QUALITY_REJECTIONS =
      600, // over length squared: how many good drafts may be dropped for their looks
};

static Status draw_code(Budget *budget, Report *report, Random *random, const Puzzle *puzzle,
                        Code *secret) {
  BudgetMark mark = budget_mark(budget);
  Rule rules[] = {{.kind = RULE_ALL, .children = puzzle->rules},
                  {.kind = RULE_MAX_REPEATS, .bounds = {0, 1}}};
  Domain domain = domain_of_lengths(&puzzle->alphabet, puzzle->length, puzzle->length);
  SampleRequest request = {&domain, {rules, puzzle->distinct ? 2 : 1}, .size = 1};
  Sample sample;
  Status status = codes_sample(budget, report, &request, random, &sample);
  if (status == STATUS_UNSATISFIABLE)
    return REPORT_UNSATISFIABLE(report,
                                puzzle->distinct ? "generate.no_distinct_code" : "generate.no_code",
                                FIELD("field", "rules"));
  TRY(status);
  *secret = code_parse(&puzzle->alphabet, code_list_at(&sample.taken.list, sample.first));
  budget_rewind(budget, mark);
  return STATUS_OK;
}

static Status draw_secret(Budget *budget, Report *report, const PuzzleSpec *spec, Random *random,
                          const Puzzle *puzzle, Code *secret) {
  for (bool is_taken = true; is_taken;) {
    TRY(draw_code(budget, report, random, puzzle, secret));
    TRY(budget_spend(budget, spec->taken_count));
    is_taken = false;
    for (size_t i = 0; i < spec->taken_count && !is_taken; i++)
      is_taken = memcmp(&spec->taken[i], secret, sizeof *secret) == 0;
  }
  return STATUS_OK;
}

// `miss` follows the work, and so says what stood in the way if that fails.
static Status write_draft(ClueDraft *draft, const PuzzleSpec *spec, Miss *miss) {
  Puzzle *puzzle = draft->puzzle;
  int clue_count = spec->clue_count;
  puzzle->clue_count = 0;
  TRY(draft_complete(draft));
  if (spec->has_difficulty && spec->difficulty != DIFFICULTY_HARD)
    TRY(draft_ease(draft, spec->difficulty, clue_count));
  TRY(draft_prune(draft, clue_count));
  if (clue_count)
    *miss = puzzle->clue_count > clue_count ? MISS_FEW_CLUES : MISS_MANY_CLUES;
  TRY(draft_pad(draft, clue_count));
  if (clue_count && puzzle->clue_count > clue_count)
    TRY(draft_tighten(draft, clue_count));
  random_shuffle(draft->dealer.random, puzzle->clues, (size_t)puzzle->clue_count, sizeof(Clue));
  return STATUS_OK;
}

// For a draft of another grade than was asked for. Two positions are too few for a hard puzzle,
// whatever its clues.
static Miss miss_of_grade(const PuzzleSpec *spec, const Puzzle *puzzle, Difficulty grade,
                          bool has_spare_clues) {
  if (grade > spec->difficulty)
    return spec->clue_count ? MISS_FEW_CLUES : MISS_TOO_HARD;
  bool is_too_short = spec->difficulty == DIFFICULTY_HARD && puzzle->length <= 2;
  return has_spare_clues && !is_too_short ? MISS_SPARE_CLUES : MISS_TOO_EASY;
}

typedef struct {
  const PuzzleSpec *spec;
  int rejections_left;
} Acceptance;

static Status accept_draft(Acceptance *acceptance, const ClueDraft *draft, Generated *result,
                           bool *accepted) {
  const PuzzleSpec *spec = acceptance->spec;
  const Puzzle *puzzle = draft->puzzle;
  *accepted = false;
  if (spec->has_difficulty) {
    TRY(pin_grade(draft->budget, puzzle, spec->difficulty, &result->difficulty));
    if (result->difficulty != spec->difficulty)
      return STATUS_OK;
  }
  bool dull =
      quality_leaks_secret(puzzle, &result->secret) || quality_is_monotonous(puzzle, spec->style);
  *accepted =
      !dull || acceptance->rejections_left-- == 0; // a tiny alphabet may allow nothing better
  if (*accepted && result->graded && !spec->has_difficulty)
    TRY(pin_grade(draft->budget, puzzle, DIFFICULTY_HARD, &result->difficulty));
  return STATUS_OK;
}

// The share of weak conditions follows the drafts: more of them make a riddle longer.
static Status generate_riddle(Budget *budget, Report *report, const PuzzleSpec *spec,
                              Random *random, Puzzle *puzzle, Generated *result) {
  ConditionDealer dealer = {budget, random, puzzle, .weak_percent = USUAL_WEAK_PERCENT};
  Shortlist shortlist = shortlist_of(spec, puzzle);
  for (int drafts = 0, failures = 0;
       drafts < MOST_DRAFTS && failures < MOST_FAILURES && shortlist_waits(&shortlist); drafts++) {
    if (spec->secret)
      dealer.secret = *spec->secret;
    else if (drafts % DRAFTS_FOR_A_RIDDLE == 0 || failures)
      TRY(draw_secret(budget, report, spec, random, puzzle, &dealer.secret));
    BudgetMark mark = budget_mark(budget);
    Puzzle riddle;
    dealer.used = 0;
    dealer.tangled = spec->has_difficulty && spec->difficulty == DIFFICULTY_HARD;
    Status status = riddle_draft(&dealer, spec->max_clues, &riddle);
    failures = status == STATUS_NOT_FOUND ? failures + 1 : 0;
    if (!failures) {
      TRY(status);
      int lacking =
          spec->clue_count ? spec->clue_count - (int)(riddle.rules.count - puzzle->rules.count) : 0;
      dealer.weak_percent = MAX(MIN(dealer.weak_percent + 10 * lacking, 100), 0);
      if (lacking)
        result->misses[lacking > 0 ? MISS_MANY_CLUES : MISS_FEW_CLUES]++;
      if (!lacking && result->graded)
        TRY(pin_grade(budget, &riddle, spec->has_difficulty ? spec->difficulty : DIFFICULTY_HARD,
                      &result->difficulty));
      if (!lacking && (!spec->has_difficulty || result->difficulty == spec->difficulty)) {
        result->secret = dealer.secret;
        TRY(shortlist_offer(&shortlist, budget, &riddle, result));
        continue;
      }
      if (!lacking)
        result->misses[miss_of_grade(spec, puzzle, result->difficulty, false)]++;
    }
    budget_rewind(budget, mark);
  }
  return shortlist_take(&shortlist, puzzle, result) ? STATUS_OK : STATUS_NOT_FOUND;
}

Status pin_generate(Budget *budget, Report *report, const PuzzleSpec *spec, Random *random,
                    Puzzle *puzzle, Generated *result) {
  *result = (Generated){.graded = explain_is_within_limit(puzzle)};
  TRY(spec_check(report, spec, puzzle));
  if (spec->style == STYLE_RIDDLE)
    return generate_riddle(budget, report, spec, random, puzzle, result);
  ClueDraft draft = {.budget = budget, .puzzle = puzzle, .max_clues = spec->max_clues};
  Acceptance acceptance = {spec, QUALITY_REJECTIONS / (puzzle->length * puzzle->length)};
  Shortlist shortlist = shortlist_of(spec, puzzle);
  for (int drafts = 0, failures = 0;
       drafts < MOST_DRAFTS && failures < MOST_FAILURES && shortlist_waits(&shortlist); drafts++) {
    if (spec->secret)
      result->secret = *spec->secret;
    else if (drafts % DRAFTS_FOR_A_SECRET == 0 || failures >= NARROW_FAILURES)
      TRY(draw_secret(budget, report, spec, random, puzzle, &result->secret));
    bool wide = failures >= NARROW_FAILURES && failures % 2;
    dealer_init(&draft.dealer, spec, random, puzzle, result->secret, wide);
    Miss miss = MISS_OTHER;
    Status status = write_draft(&draft, spec, &miss);
    result->misses[miss] += status != STATUS_OK;
    failures = status == STATUS_NOT_FOUND ? failures + 1 : 0;
    if (failures)
      continue;
    bool accepted = false;
    TRY(status);
    TRY(accept_draft(&acceptance, &draft, result, &accepted));
    if (accepted)
      TRY(shortlist_offer(&shortlist, budget, puzzle, result));
    if (spec->has_difficulty && result->difficulty != spec->difficulty)
      result->misses[miss_of_grade(spec, puzzle, result->difficulty, miss == MISS_MANY_CLUES)]++;
  }
  return shortlist_take(&shortlist, puzzle, result) ? STATUS_OK : STATUS_NOT_FOUND;
}
