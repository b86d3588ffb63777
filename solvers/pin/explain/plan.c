#include "solvers/pin/explain/plan.h"

#include <assert.h>

#include "solvers/pin/explain/stages.h"
#include "solvers/pin/explain/suppose.h"

// The batches that may be scanned to compare steps, once there is one to take.
enum { COMPARING_EFFORT = 300000 };
enum { MANY_STEPS = 5 }; // for a code of three places

typedef struct {
  const Candidates *all;
  const Knowledge *goal;
  Random *noise; // blurs the comparison of steps, unless NULL
  bool rambles;  // so a case split goes on to all that the constraints then show one at a time
  bool shuns_steep;
  Candidates now, scratch;
  Step *step;            // the best so far: the one that leaves the fewest candidates
  size_t fewest, effort; // of the search for it
} Planner;

static Status consider(Planner *planner, IndexList constraints) {
  Knowledge shown;
  if (candidates_project(&planner->now, constraints, &shown) == FOUND_MORE) {
    candidates_reset(&planner->scratch, &planner->now);
    candidates_learn(&planner->scratch, &shown);
    planner->effort += planner->now.batch_count;
    size_t left = candidates_count(&planner->scratch, (IndexList){0});
    if (planner->noise)
      left <<= random_int(planner->noise, 4);
    if (left < planner->fewest) {
      planner->fewest = left;
      planner->step->known = shown;
      planner->step->cited.count = constraints.count;
      for (int i = 0; i < constraints.count; i++)
        planner->step->cited.at[i] = constraints.at[i];
    }
  }
  return planner->all->space->budget->status;
}

// Without a proof that reads well: cites the strictest constraint until no supposed code is left.
static Status cite_enough(Planner *planner, IndexList open, Fact supposed, bool *cited) {
  const Space *space = planner->all->space;
  Knowledge known = planner->now.known;
  fact_apply(space->puzzle, supposed, &known);
  candidates_reset(&planner->scratch, &planner->now);
  candidates_learn(&planner->scratch, &known);
  IndexList chosen = {.at = planner->step->cited.at};
  for (size_t left = planner->scratch.batch_count ? SIZE_MAX : 0; left; chosen.count++) {
    int strictest = -1;
    for (int c = 0; c < open.count; c++) {
      TRY(space->budget->status);
      chosen.at[chosen.count] = open.at[c];
      size_t count = candidates_count(&planner->scratch, (IndexList){chosen.at, chosen.count + 1});
      strictest = count < left ? open.at[c] : strictest;
      left = MIN(left, count);
    }
    assert(strictest >= 0);
    cited[chosen.at[chosen.count] = strictest] = true;
  }
  return STATUS_OK;
}

static void assume_all(Trail *trail, const Knowledge *known) {
  int length = trail->puzzle->length;
  for (int symbol = 0; symbol < trail->space->symbols; symbol++) {
    if (!knowledge_places(known, bit(symbol), length))
      trail_assume(trail, (Fact){FACT_OUT, 0, bit(symbol)});
    if (known->present & bit(symbol))
      trail_assume(trail, (Fact){FACT_IN, 0, bit(symbol)});
  }
  for (int i = 0; i < length; i++)
    trail_assume(trail, (Fact){FACT_AT, i, known->positions[i]});
  trail->given = trail->now.fact_count;
}

static Status split_cases(Planner *planner, IndexList open) {
  const Space *space = planner->all->space;
  Step *step = planner->step;
  bool *cited = budget_alloc(space->budget, (size_t)space->constraints.count, sizeof *cited);
  Trail *trail = NULL;
  TRY(trail_new(planner->all, &trail));
  trail->start = &planner->now;
  trail->usable = open;
  trail->shuns_steep = planner->shuns_steep;
  assume_all(trail, &planner->now.known);
  // Where the few ways of all the rules can be listed, the step takes all that the list shows.
  Listing listing = LISTING_TOO_LONG;
  if (cites_a_rule(space->puzzle, open))
    TRY(stages_foresee(trail, open, &listing));
  if (listing == LISTING_PLAIN)
    return consider(planner, open);

  Refutation refutation;
  TRY(find_refutation(trail, planner->goal, &refutation));
  if (refutation.length)
    mark_cited(refutation.consequences, cited);
  else
    TRY(cite_enough(planner, open, refutation.supposed, cited));
  index_list_fill(&step->cited, cited, space->constraints.count);
  if (cites_a_rule(space->puzzle, step->cited)) // or else those of the proof's rules
    TRY(stages_foresee(trail, step->cited, &listing));
  Knowledge shown;
  candidates_project(&planner->now, step->cited, &shown);
  step->known = listing == LISTING_PLAIN ? shown : planner->now.known;
  fact_apply(space->puzzle, fact_opposite(refutation.supposed), &step->known);
  // With its inner cases among the step's facts, they can be refuted in turn and need not nest.
  for (int i = 0; i < refutation.consequences.count; i++) {
    const Reason *inner = &refutation.consequences.at[i];
    if (inner->kind == REASON_SUPPOSITION && knowledge_has(&shown, *inner->facts.at, space->length))
      fact_apply(space->puzzle, *inner->facts.at, &step->known);
  }
  candidates_learn(&planner->now, &step->known);
  for (int c = 0; c < open.count && planner->rambles; c++)
    cited[open.at[c]] = true;
  index_list_fill(&step->cited, cited, space->constraints.count);
  TRY(candidates_exhaust(&planner->now, planner->rambles ? open : (IndexList){0}));
  step->known = planner->now.known;
  return STATUS_OK;
}

static Status choose_step(Planner *planner) {
  planner->fewest = SIZE_MAX;
  planner->effort = 0;
  planner->step->technique = DIFFICULTY_EASY;
  TRY(consider(planner, (IndexList){0}));
  if (planner->effort)
    return STATUS_OK;
  IndexList open;
  TRY(candidates_open_constraints(&planner->now, &open));
  for (int c = 0; c < open.count && planner->effort < COMPARING_EFFORT; c++)
    TRY(consider(planner, (IndexList){&open.at[c], 1}));
  if (planner->effort)
    return STATUS_OK;
  for (int a = 0; a < open.count; a++)
    for (int b = a + 1; b < open.count && planner->effort < COMPARING_EFFORT; b++)
      TRY(consider(planner, (IndexList){(int[]){open.at[a], open.at[b]}, 2}));
  planner->step->technique = planner->effort ? DIFFICULTY_MEDIUM : DIFFICULTY_HARD;
  return planner->effort ? STATUS_OK : split_cases(planner, open);
}

Status plan_steps(const Candidates *all, const Knowledge *goal, Random *noise, bool shuns_steep,
                  StepList *steps) {
  const Space *space = all->space;
  Budget *budget = space->budget;
  Planner *planner = &(Planner){all, goal, .noise = noise, .shuns_steep = shuns_steep};
  TRY(candidates_copy(&planner->now, all));
  TRY(candidates_copy(&planner->scratch, all));
  *steps = (StepList){0};
  for (size_t capacity = 0; !knowledge_equals(&planner->now.known, planner->goal, space->length);) {
    TRY(budget_grow(budget, &steps->at, &capacity, steps->count + 1, sizeof(Step)));
    Step *step = planner->step = &steps->at[steps->count++];
    *step = (Step){.cited.at =
                       budget_alloc_raw(budget, (size_t)space->constraints.count + 1, sizeof(int))};
    TRY(budget->status);
    BudgetMark mark = budget_mark(budget);
    planner->rambles = space->length <= 3 && steps->count > MANY_STEPS;
    TRY(choose_step(planner));
    budget_rewind(budget, mark);
    candidates_learn(&planner->now, &step->known);
  }
  return budget->status;
}
