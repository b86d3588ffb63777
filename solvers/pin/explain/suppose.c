#include "solvers/pin/explain/suppose.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "solvers/pin/explain/clues.h"
#include "solvers/pin/explain/deduce.h"
#include "solvers/pin/explain/length.h"

// The search is bounded by counts, never by the clock, so that a puzzle always gets the same
// explanation. EFFORT is in looks at a constraint, for each depth of suppositions.
enum { EFFORT = 60000, MOST_DEPTH = 3, MOST_CASES = 6 };
enum { WORDS_TO_SUPPOSE = 18, LEAST_LENGTH = 36 };

void mark_cited(ReasonList reasons, bool *cited) {
  FOR_EACH (const Reason, reason, reasons.at, reasons.count) {
    for (int i = 0; i < reason->cited.count; i++)
      cited[reason->cited.at[i]] = true;
    if (reason->kind == REASON_SUPPOSITION)
      mark_cited(reason->consequences, cited);
  }
}

void adopt_refutation(Trail *trail, const Refutation *refutation) {
  Reason *reason = trail_begin(trail, REASON_SUPPOSITION, (IndexList){0});
  reason->supposed = refutation->supposed;
  reason->consequences = refutation->consequences;
  trail_pending(trail)->premises = refutation->premises;
  Fact fact = fact_opposite(refutation->supposed);
  trail_offer(trail, fact.kind, fact.position, fact.symbols);
  assert(trail->news_count);
  trail_commit(trail);
}

// The trail has failed. Keeps the proof if it is the shortest so far.
static Status keep_proof(Trail *trail, const TrailState *before, Refutation *best) {
  Refutation proof = {.supposed = best->supposed};
  FactSet needed = {{0}};
  TRY(trail_extract(trail, before->inference_count, &needed, &proof.consequences));
  for (int i = 0; i < before->fact_count; i++)
    if (fact_set_has(&needed, i))
      fact_set_add(&proof.premises, i);
  KeyLength length = {.words = WORDS_TO_SUPPOSE};
  key_length_add(&length, proof.consequences);
  proof.length = length.words;
  if (!best->length || proof.length < best->length)
    *best = proof;
  return STATUS_OK;
}

// Lists facts of which one must hold: the symbols of a position, or else where a guess has its next
// symbol in place, or which is its next right one. Returns how many, or 0 if they are too many.
static int list_cases(const Trail *trail, int index, Fact *cases) {
  int length = trail->puzzle->length;
  int count = 0;
  if (index < length) {
    uint64_t symbols = trail->now.known.positions[index];
    if (count_bits(symbols) < 2 || count_bits(symbols) > MOST_CASES)
      return 0;
    for (; symbols; symbols &= symbols - 1)
      cases[count++] = (Fact){FACT_AT, index, bit(lowest_bit(symbols))};
    return count;
  }
  int clue = trail->usable.at[(index - length) / 2];
  if (clue >= trail->puzzle->clue_count)
    return 0;
  Score score = (index - length) % 2 ? score_right(trail, clue) : score_in_place(trail, clue);
  if (count_bits(score.yes) >= score.bounds.min || count_bits(score.open) > MOST_CASES)
    return 0;
  for (uint64_t rest = score.open; rest; rest &= rest - 1) {
    int i = lowest_bit(rest);
    cases[count++] =
        (Fact){score.in_place ? FACT_AT : FACT_IN, score.in_place ? i : 0, bit(score.guess[i])};
  }
  return count;
}

static Status refute(Trail *trail, int depth, Refutation *best);

// Refutes one case after another, until the trail fails or a case does not.
static Status refute_cases(Trail *trail, int depth, const Fact *cases, int count) {
  int length = trail->puzzle->length;
  for (int i = 0; i < count && !trail->now.has_failed; i++) {
    if (knowledge_has(&trail->now.known, cases[i], length) ||
        knowledge_has(&trail->now.known, fact_opposite(cases[i]), length))
      continue;
    Refutation refutation = {.supposed = cases[i]};
    TRY(refute(trail, depth, &refutation));
    if (!refutation.length)
      break;
    adopt_refutation(trail, &refutation);
    TRY(deduce(trail));
  }
  return STATUS_OK;
}

// With suppositions nested at most `depth` deep. Leaves the trail as it was.
static Status refute(Trail *trail, int depth, Refutation *best) {
  const TrailState before = trail->now;
  const Knowledge *limit = trail->limit;
  trail->limit = NULL;
  trail_assume(trail, best->supposed);
  TRY(deduce(trail));
  const TrailState followed = trail->now;
  if (followed.has_failed)
    TRY(keep_proof(trail, &before, best));
  int splits =
      followed.has_failed || depth == 1 ? 0 : trail->puzzle->length + 2 * trail->usable.count;
  for (int i = 0; i < splits && trail->effort > 0; i++) {
    Fact cases[MOST_CASES];
    TRY(refute_cases(trail, depth - 1, cases, list_cases(trail, i, cases)));
    if (trail->now.has_failed)
      TRY(keep_proof(trail, &before, best));
    trail->now = followed;
  }
  trail->now = before;
  trail->limit = limit;
  return STATUS_OK;
}

typedef struct {
  Fact supposed;
  double gain; // grows with the share of the candidates that its failure removes
  int order;
} Hypothesis;

typedef struct {
  const Candidates *candidates;
  double total;
  int count;
  Hypothesis at[MAX_FACTS];
} Hypotheses;

static int compare_hypotheses(const void *left, const void *right) {
  const Hypothesis *a = left;
  const Hypothesis *b = right;
  return a->gain != b->gain ? (a->gain < b->gain ? 1 : -1) : a->order - b->order;
}

static void add_hypothesis(Hypotheses *list, Fact supposed) {
  const Candidates *candidates = list->candidates;
  double removed = 1;
  for (size_t b = 0; b < candidates->batch_count; b++)
    removed += count_bits(batch_agreeing(candidates->space, candidates->batches[b], supposed));
  budget_spend(candidates->space->budget, candidates->batch_count * 10);
  // Close to the information gained, but unlike a logarithm the same on every machine.
  double gain = removed / sqrt(list->total * (list->total - removed));
  assert(list->count < MAX_FACTS);
  list->at[list->count] = (Hypothesis){supposed, gain, list->count};
  list->count++;
}

static void add_each(Hypotheses *list, FactKind kind, int position, uint64_t symbols) {
  for (; symbols; symbols &= symbols - 1)
    add_hypothesis(list, (Fact){kind, position, bit(lowest_bit(symbols))});
}

// The most telling first. Symbols that no guess has are alike, so they are also tried together.
static void list_hypotheses(Trail *trail, const Knowledge *goal, Hypotheses *list) {
  const Knowledge *known = &trail->now.known;
  int length = trail->puzzle->length;
  list->candidates = trail_candidates(trail);
  list->total = 2 + (double)candidates_count(list->candidates, (IndexList){0});
  list->count = 0;
  uint64_t guessed = symbols_guessed(trail->puzzle, trail->usable);
  add_each(list, FACT_IN, 0, knowledge_possible(known, length) & ~knowledge_possible(goal, length));
  for (int i = 0; i < length; i++) {
    uint64_t gone = known->positions[i] & ~goal->positions[i];
    if (count_bits(gone) > 1 && count_bits(goal->positions[i]) == 1)
      add_hypothesis(list, (Fact){FACT_NOT_AT, i, goal->positions[i]});
    if (count_bits(gone & ~guessed) > 1)
      add_hypothesis(list, (Fact){FACT_AT, i, gone & ~guessed});
    add_each(list, FACT_AT, i, gone);
  }
  add_each(list, FACT_OUT, 0, goal->present & ~known->present);
  qsort(list->at, (size_t)list->count, sizeof *list->at, compare_hypotheses);
}

Status find_refutation(Trail *trail, const Knowledge *goal, Refutation *best) {
  Budget *budget = trail->space->budget;
  Hypotheses list;
  list_hypotheses(trail, goal, &list);
  assert(list.count);
  *best = (Refutation){.supposed = list.at->supposed};
  double best_rate = 0;
  int enough = trail->shuns_nesting ? 1 : 2; // deep, once there is a proof
  for (int depth = 1; depth <= MOST_DEPTH && !(best->length && depth > enough); depth++) {
    for (int i = 0, effort = EFFORT; i < list.count && effort > 0; i++) {
      if (list.at[i].gain <= best_rate * LEAST_LENGTH * (2 * depth - 1))
        break;
      BudgetMark mark = budget_mark(budget);
      Refutation refutation = {.supposed = list.at[i].supposed};
      trail->effort = EFFORT / 8;
      TRY(refute(trail, depth, &refutation));
      effort -= (int)MIN(EFFORT / 8 - trail->effort, EFFORT);
      if (refutation.length && list.at[i].gain > best_rate * refutation.length) {
        *best = refutation;
        best_rate = list.at[i].gain / refutation.length;
      } else {
        budget_rewind(budget, mark);
      }
    }
  }
  return budget->status;
}
