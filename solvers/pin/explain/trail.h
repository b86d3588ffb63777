// The facts stated so far, each with its reason. Deductions add to it freely, and only the reasons
// that a conclusion turns out to rest on are kept.
#pragma once

#include "solvers/pin/explain/reason.h"

// Facts, by their index on the trail.
typedef struct {
  uint64_t words[MAX_FACTS / 64];
} FactSet;

static inline bool fact_set_has(const FactSet *set, int index) {
  return set->words[index / 64] & bit(index % 64);
}

static inline void fact_set_add(FactSet *set, int index) {
  set->words[index / 64] |= bit(index % 64);
}

// A reason whose premises and facts are still on the trail.
typedef struct {
  Reason reason;
  FactSet premises;
  int first_fact, fact_count;
} Inference;

// Assign an earlier one to go back to it.
typedef struct {
  Knowledge known;
  uint64_t out, placed; // the symbols and the positions that a fact says this of in so many words
  int fact_count, inference_count;
  bool has_failed;
} TrailState;

typedef struct {
  const Space *space;
  const Puzzle *puzzle;
  const Candidates *all, *start; // every code, and those left when the step began
  Candidates scratch;
  IndexList usable;
  RelationList relations;          // of the usable rules; a plan does without them
  const Knowledge *limit;          // unless NULL, facts beyond it are ignored
  int given;                       // the facts that earlier steps stated
  int64_t effort;                  // left for suppositions
  bool shuns_steep, shuns_nesting; // even where they would be shorter

  TrailState now;
  Fact facts[MAX_FACTS];
  Inference inferences[MAX_FACTS + 1];
  int cited[MAX_FACTS + 1][PIN_MAX_CLUES];
  Fact news[MAX_FACTS]; // of the inference that has begun
  int news_count;
} Trail;

// An empty one, on the budget.
Status trail_new(const Candidates *all, Trail **trail);
void trail_clear(Trail *trail);

// States a fact without a reason, unless it is known.
void trail_assume(Trail *trail, Fact fact);

// A deduction begins a reason and offers facts. If any is news, or it has found a contradiction,
// it names its premises and commits, which fails if the reason is shunned. Until then, what is
// known does not change.
Reason *trail_begin(Trail *trail, ReasonKind kind, IndexList cited);
void trail_offer(Trail *trail, FactKind kind, int position, uint64_t symbols);
void trail_rely_on(Trail *trail, FactKind kind, int position, uint64_t symbols);
bool trail_commit(Trail *trail);

static inline Inference *trail_pending(Trail *trail) {
  return &trail->inferences[trail->now.inference_count];
}

// The index of the plainest stated fact that implies `wanted`. There must be one.
int trail_source(const Trail *trail, Fact wanted, const FactSet *preferred);

// The candidates that agree with the trail, until the next call.
const Candidates *trail_candidates(Trail *trail);

// Copies to the budget the reasons from inference `first` on that lead to the `needed` facts, or to
// a contradiction. Their premises become needed too.
Status trail_extract(Trail *trail, int first, FactSet *needed, ReasonList *reasons);
