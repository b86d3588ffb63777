#include "solvers/pin/explain/explain.h"

#include <assert.h>

#include "solvers/pin/explain/clues.h"
#include "solvers/pin/explain/deduce.h"
#include "solvers/pin/explain/plan.h"
#include "solvers/pin/explain/stages.h"
#include "solvers/pin/explain/suppose.h"
#include "solvers/pin/explain/trial.h"
#include "solvers/pin/solve/solve.h"

const char *const TECHNIQUE_NAMES[] = {"single_clue", "clue_pair", "case_split"};

enum { MOST_SUPPOSITIONS = 12 }; // in one step

// A small puzzle is tried in several orders, and a code of three places in as many as an easy one.
// The effort is in rows times constraints.
enum { REORDERING_EFFORT = 20000, WORDS_FOR_RAMBLING = 200 };
static const size_t MOST_ORDERS[] = {
    [DIFFICULTY_EASY] = 16, [DIFFICULTY_MEDIUM] = 12, [DIFFICULTY_HARD] = 6};

// Would one list be shorter than what has been said of the step's constraints so far?
static bool is_roundabout(const Trail *trail) {
  int length = 0;
  for (int n = 0; n < trail->now.inference_count; n++) {
    const Reason *reason = &trail->inferences[n].reason;
    length += reason->kind == REASON_TRIAL ? 2 : reason->cited.count > 0;
  }
  return length > 2;
}

// Without repeats, a guess with one symbol in place leaves a choice that saves suppositions.
static bool try_a_choice(Trail *trail, const Step *step) {
  bool may_choose = trail->puzzle->distinct && step->technique == DIFFICULTY_MEDIUM;
  FOR_EACH (int, at, step->cited.at, step->cited.count)
    if (may_choose && *at < trail->puzzle->clue_count && !tells_right(trail, *at) &&
        trail->puzzle->clues[*at].exact.max == 1 && try_what_is_left(trail, (IndexList){at, 1}))
      return true;
  return false;
}

// Reasons on until the trail knows all that the step shows.
static Status argue(Trail *trail, const Step *step) {
  bool can_list = trail->space->has_dictionary || cites_a_rule(trail->puzzle, step->cited);
  bool is_choice = step->technique == DIFFICULTY_EASY && trail->puzzle->distinct &&
                   count_bits(trail->now.known.present) == count_bits(trail->now.placed);
  bool may_use_blanks = step->technique != DIFFICULTY_HARD && (is_choice || !trail->shuns_steep);
  const TrailState start = trail->now;
  Listing listing = LISTING_TOO_LONG;
  if (can_list)
    TRY(stages_foresee(trail, step->cited, &listing));
  bool is_plain = listing == LISTING_PLAIN;
  for (int suppositions = 0;; suppositions++) {
    TRY(deduce(trail));
    if (knowledge_equals(&trail->now.known, &step->known, trail->puzzle->length) &&
        (suppositions || !is_plain || !is_roundabout(trail)))
      return STATUS_OK;
    if (is_plain)
      trail->now = start;
    else if (can_list || may_use_blanks)
      TRY(stages_foresee(trail, step->cited, &listing));
    if (!can_list && listing == LISTING_TERSE)
      listing = LISTING_TOO_LONG;
    if (listing == LISTING_TOO_LONG && try_a_choice(trail, step))
      continue;
    Refutation refutation = {0};
    if (listing == LISTING_TOO_LONG && suppositions < MOST_SUPPOSITIONS)
      TRY(find_refutation(trail, &step->known, &refutation));
    if (refutation.length) {
      adopt_refutation(trail, &refutation);
    } else {
      try_what_is_left(trail, step->cited);
      TRY(trail->space->budget->status);
    }
  }
}

// That a symbol has no place left is worth saying only where an argument uses it.
static bool is_stock_taking(const Trail *trail, int fact) {
  int n = trail->now.inference_count;
  while (n > 0 && trail->inferences[n - 1].first_fact > fact)
    n--;
  return n > 0 && trail->inferences[n - 1].reason.kind == REASON_NO_PLACE;
}

// The facts that say what the trail knows beyond `before`.
static FactSet find_news(const Trail *trail, const TrailState *before) {
  const Knowledge *known = &trail->now.known;
  FactSet news = {{0}};
  for (int i = 0; i < trail->puzzle->length; i++)
    if (trail->now.placed & bit(i))
      fact_set_add(&news, trail_source(trail, (Fact){FACT_AT, i, known->positions[i]}, &news));
  for (int i = 0; i < trail->puzzle->length; i++) {
    for (uint64_t gone = before->known.positions[i] & ~known->positions[i]; gone;
         gone &= gone - 1) {
      uint64_t symbol = bit(lowest_bit(gone));
      int source = trail_source(trail, (Fact){FACT_NOT_AT, i, symbol}, &news);
      if (trail->facts[source].kind == FACT_NOT_AT && trail->now.out & symbol) {
        int out = trail_source(trail, (Fact){FACT_OUT, 0, symbol}, &news);
        source = is_stock_taking(trail, out) ? source : out;
      }
      fact_set_add(&news, source);
    }
  }
  for (uint64_t in = known->present & ~before->known.present; in; in &= in - 1)
    fact_set_add(&news, trail_source(trail, (Fact){FACT_IN, 0, bit(lowest_bit(in))}, &news));
  return news;
}

// States the reasons' facts in turn, and writes each trial down from what a reader then knows.
static Status replay(Trail *trail, ReasonList reasons) {
  FOR_EACH (Reason, reason, reasons.at, reasons.count) {
    if (reason->kind == REASON_TRIAL)
      TRY(stages_list(trail, reason));
    if (reason->kind == REASON_SUPPOSITION) {
      const TrailState before = trail->now;
      trail_assume(trail, reason->supposed);
      TRY(replay(trail, reason->consequences));
      trail->now = before;
    }
    for (int i = 0; i < reason->facts.count; i++)
      trail_assume(trail, reason->facts.at[i]);
  }
  return STATUS_OK;
}

// Afterwards the trail has only the facts that the step's reasons state.
static Status give_reasons(Trail *trail, Step *step) {
  const Space *space = trail->space;
  const TrailState before = trail->now;
  trail->usable = step->cited;
  trail->limit = &step->known;
  trail->given = before.fact_count;
  TRY(relations_of(space, step->cited, &trail->relations));
  TRY(argue(trail, step));
  FactSet needed = find_news(trail, &before);
  TRY(trail_extract(trail, 0, &needed, &step->reasons));
  trail->now = before;
  TRY(replay(trail, step->reasons));
  assert(knowledge_equals(&trail->now.known, &step->known, space->length));

  bool *cited = budget_alloc(space->budget, (size_t)space->constraints.count + 1, sizeof *cited);
  TRY(space->budget->status);
  mark_cited(step->reasons, cited);
  index_list_fill(&step->cited, cited, space->constraints.count);
  return STATUS_OK;
}

// The space has no code that the dictionary lacks, so the solver is asked about that.
static Status is_dictionary_needed(const Space *space, int constraint, size_t solutions,
                                   bool *needed) {
  BudgetMark mark = budget_mark(space->budget);
  bool *kept = budget_alloc_raw(space->budget, (size_t)space->constraints.count, sizeof *kept);
  TRY(space->budget->status);
  for (int c = 0; c < space->constraints.count; c++)
    kept[c] = c != constraint;
  Puzzle without;
  uint64_t count = 0;
  TRY(puzzle_select(space->budget, space->puzzle, kept, &without));
  TRY(pin_count_up_to(space->budget, &without, solutions + 1, &count));
  *needed = count > solutions;
  budget_rewind(space->budget, mark);
  return STATUS_OK;
}

// A constraint is needed if some code breaks that one alone.
static Status find_redundant(const Candidates *all, Explanation *explanation) {
  const Space *space = all->space;
  int count = space->constraints.count;
  bool *needed = budget_alloc(space->budget, (size_t)count + 1, sizeof *needed);
  IndexList *redundant = &explanation->redundant;
  redundant->at = budget_alloc_raw(space->budget, (size_t)count + 1, sizeof(int));
  TRY(space->budget->status);
  for (size_t b = 0; b < all->batch_count; b++) {
    TRY(budget_spend(space->budget, (size_t)count * 2));
    const uint64_t *fits = space_row(space, all->batches[b].row) + space_fits(space, 0);
    uint64_t break_one = 0;
    uint64_t break_two = 0;
    for (int c = 0; c < count; c++) {
      break_two |= break_one & ~fits[c];
      break_one |= ~fits[c];
    }
    for (int c = 0; c < count; c++)
      needed[c] |= (all->batches[b].codes & ~break_two & ~fits[c]) != 0;
  }
  for (int c = 0; c < count; c++) {
    const Rule *rule = space->constraints.items[c].rule;
    if (rule && rule_is_dictionary(rule))
      TRY(is_dictionary_needed(space, c, explanation->solution_count, &needed[c]));
    if (!needed[c])
      redundant->at[redundant->count++] = c;
  }
  return STATUS_OK;
}

// Plans the steps and gives their reasons.
static Status write_key(Trail *trail, Candidates *start, const Knowledge *goal, Random *noise,
                        Explanation *key) {
  TRY(plan_steps(trail->all, goal, noise, trail->shuns_steep, &key->steps));
  trail_clear(trail);
  candidates_reset(start, trail->all);
  trail->start = start;
  key->length = (KeyLength){.is_of_places = trail->puzzle->clue_count && !tells_right(trail, 0)};
  FOR_EACH (Step, step, key->steps.at, key->steps.count) {
    TRY(give_reasons(trail, step));
    candidates_learn(start, &step->known);
    key_length_add(&key->length, step->reasons);
    key->difficulty = MAX(key->difficulty, step->technique);
  }
  // A code of three places should not take ten steps, however short they are.
  key->length.words += trail->space->length <= 3 && key->steps.count >= 10 ? WORDS_FOR_RAMBLING : 0;
  return trail->space->budget->status;
}

static int hurdles_of(const Explanation *key) {
  return key_hurdles(key->length, key->difficulty);
}

static int excess_of(const Explanation *key, int most_words) {
  return MAX(key->length.words - most_words, 0) + hurdles_of(key);
}

// The more orders have been tried, the less is to be hoped from another.
static bool is_settled(int excess, int most_words, size_t orders) {
  return most_words && (!excess || excess > most_words / (int)orders);
}

// A key without hurdles gives way only to a shorter one of its kind, so no excess comes back.
static bool is_better(const Explanation *key, const Explanation *best) {
  return excess_of(key, 0) < excess_of(best, 0) && (hurdles_of(best) || !hurdles_of(key));
}

// Unless `most_words` is 0, it stops once the key has no excess, or far too much.
static Status find_shortest_key(const Candidates *all, int most_words, Explanation *best) {
  const Space *space = all->space;
  IndexList open;
  Knowledge goal;
  TRY(candidates_open_constraints(all, &open));
  *best = (Explanation){candidates_count(all, open), .has_dictionary = space->has_dictionary};
  if (candidates_project(all, open, &goal) == FOUND_CONTRADICTION)
    return space->budget->status;
  Candidates start;
  Trail *trail = NULL;
  TRY(candidates_copy(&start, all));
  TRY(trail_new(all, &trail));
  size_t orders = REORDERING_EFFORT / (space->row_count * (size_t)space->constraints.count + 1);
  trail->shuns_nesting = true;
  trail->shuns_steep = orders > 1;
  TRY(write_key(trail, &start, &goal, NULL, best));
  Random noise;
  random_from_seed(&noise, "explain");
  size_t most = MOST_ORDERS[space->length <= 3 ? DIFFICULTY_EASY : best->difficulty];
  orders = MIN(orders, best->steps.count > 1 ? most : 2);
  for (size_t tried = 1; tried < orders; tried++) {
    if (is_settled(excess_of(best, most_words), most_words, tried))
      break;
    BudgetMark mark = budget_mark(space->budget);
    Explanation other = *best;
    trail->shuns_steep = !hurdles_of(best) || tried % 2 == 0;
    trail->shuns_nesting = !hurdles_of(best) || tried % 4 < 2;
    TRY(write_key(trail, &start, &goal, &noise, &other));
    if (is_better(&other, best))
      *best = other;
    else
      budget_rewind(space->budget, mark);
  }
  return STATUS_OK;
}

Status pin_measure_key(Budget *budget, const Puzzle *puzzle, int most_words, int *excess) {
  BudgetMark mark = budget_mark(budget);
  Space space;
  Candidates all;
  Explanation explanation;
  TRY(space_init(&space, budget, puzzle));
  TRY(candidates_init(&all, &space));
  TRY(find_shortest_key(&all, most_words, &explanation));
  *excess = excess_of(&explanation, most_words);
  budget_rewind(budget, mark);
  return STATUS_OK;
}

Status pin_explain(Budget *budget, const Puzzle *puzzle, Explanation *explanation) {
  Space space;
  Candidates all;
  TRY(space_init(&space, budget, puzzle));
  TRY(candidates_init(&all, &space));
  TRY(find_shortest_key(&all, 0, explanation));
  TRY(find_redundant(&all, explanation));
  budget_free(budget, space.rows);
  return budget->status;
}
