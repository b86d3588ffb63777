// A generator is a solver plus clue removal: deal clues until one answer is left, take away those
// that can be spared, and start again if the result is too easy, too hard or too dull.
#include "solvers/pin/generate/generate.h"

#include "solvers/codes/sample.h"
#include "solvers/pin/generate/draft.h"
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

// For a draft of another grade than was asked for. Two positions are too few for a hard puzzle,
// whatever its clues.
static Miss miss_of_grade(const PuzzleSpec *spec, const Puzzle *puzzle, Difficulty grade,
                          bool has_spare_clues) {
  if (grade > spec->difficulty)
    return spec->clue_count ? MISS_FEW_CLUES : MISS_TOO_HARD;
  bool is_too_short = spec->difficulty == DIFFICULTY_HARD && puzzle->length <= 2;
  return has_spare_clues && !is_too_short ? MISS_SPARE_CLUES : MISS_TOO_EASY;
}

// What lasts from one draft to the next.
typedef struct {
  Budget *budget;
  const PuzzleSpec *spec;
  Random *random;
  Puzzle *puzzle;
  Generated *result;
  Shortlist shortlist;
  int rejections_left, weak_percent;
} Generator;

// Puts a sound draft on the shortlist. STATUS_DECLINED if it has another grade, or is dull.
static Status offer(Generator *generator, const Puzzle *draft, bool has_spare_clues) {
  const PuzzleSpec *spec = generator->spec;
  Generated *result = generator->result;
  if (spec->has_difficulty) {
    TRY(pin_grade(generator->budget, draft, spec->difficulty, &result->difficulty));
    if (result->difficulty != spec->difficulty) {
      result->misses[miss_of_grade(spec, draft, result->difficulty, has_spare_clues)]++;
      return STATUS_DECLINED;
    }
  }
  bool dull =
      quality_leaks_secret(draft, &result->secret) || quality_is_monotonous(draft, spec->style);
  if (dull && generator->rejections_left-- != 0) // a tiny alphabet may allow nothing better
    return STATUS_DECLINED;
  if (result->graded && !spec->has_difficulty)
    TRY(pin_grade(generator->budget, draft, DIFFICULTY_HARD, &result->difficulty));
  return shortlist_offer(&generator->shortlist, generator->budget, draft, result);
}

static Status try_clues(Generator *generator, bool wide) {
  const PuzzleSpec *spec = generator->spec;
  ClueDraft draft = {generator->budget, generator->puzzle, .max_clues = spec->max_clues};
  dealer_init(&draft.dealer, spec, generator->random, draft.puzzle, generator->result->secret,
              wide);
  Miss miss = MISS_OTHER;
  Status status = draft_write(&draft, spec, &miss);
  generator->result->misses[miss] += status != STATUS_OK;
  return status == STATUS_OK ? offer(generator, draft.puzzle, miss == MISS_MANY_CLUES) : status;
}

// The share of weak conditions follows the drafts: more of them make a riddle longer.
static Status try_riddle(Generator *generator) {
  const PuzzleSpec *spec = generator->spec;
  const Puzzle *given = generator->puzzle;
  bool is_hard = spec->has_difficulty && spec->difficulty == DIFFICULTY_HARD;
  ConditionDealer dealer = {generator->budget,         generator->random,       given,
                            generator->result->secret, generator->weak_percent, .tangled = is_hard};
  Puzzle riddle;
  TRY(riddle_draft(&dealer, spec->max_clues, &riddle));
  int lacking = spec->clue_count - (int)(riddle.rules.count - given->rules.count);
  if (!spec->clue_count || !lacking)
    return offer(generator, &riddle, false);
  generator->weak_percent = MAX(MIN(generator->weak_percent + 10 * lacking, 100), 0);
  generator->result->misses[lacking > 0 ? MISS_MANY_CLUES : MISS_FEW_CLUES]++;
  return STATUS_DECLINED;
}

Status pin_generate(Budget *budget, Report *report, const PuzzleSpec *spec, Random *random,
                    Puzzle *puzzle, Generated *result) {
  *result = (Generated){.graded = explain_is_within_limit(puzzle)};
  TRY(spec_check(report, spec, puzzle));
  Generator generator = {budget, spec, random, puzzle, result, .weak_percent = USUAL_WEAK_PERCENT};
  generator.shortlist = shortlist_of(spec, puzzle);
  generator.rejections_left = QUALITY_REJECTIONS / (puzzle->length * puzzle->length);
  bool is_riddle = spec->style == STYLE_RIDDLE;
  for (int drafts = 0, failures = 0;
       drafts < MOST_DRAFTS && failures < MOST_FAILURES && shortlist_waits(&generator.shortlist);
       drafts++) {
    bool is_stuck = failures >= (is_riddle ? 1 : NARROW_FAILURES);
    if (spec->secret)
      result->secret = *spec->secret;
    else if (is_stuck || drafts % (is_riddle ? DRAFTS_FOR_A_RIDDLE : DRAFTS_FOR_A_SECRET) == 0)
      TRY(draw_secret(budget, report, spec, random, puzzle, &result->secret));
    BudgetMark mark = budget_mark(budget);
    Status status =
        is_riddle ? try_riddle(&generator) : try_clues(&generator, is_stuck && failures % 2);
    failures = status == STATUS_NOT_FOUND ? failures + 1 : 0;
    if (failures || status == STATUS_DECLINED)
      budget_rewind(budget, mark);
    else
      TRY(status);
  }
  return shortlist_take(&generator.shortlist, puzzle, result) ? STATUS_OK : STATUS_NOT_FOUND;
}
