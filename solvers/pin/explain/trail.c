#include "solvers/pin/explain/trail.h"

#include <assert.h>
#include <string.h>

#include "solvers/pin/explain/trial.h"

Status trail_new(const Candidates *all, Trail **trail) {
  Trail *it = *trail = budget_alloc_raw(all->space->budget, 1, sizeof *it);
  TRY(all->space->budget->status);
  it->space = all->space;
  it->puzzle = all->space->puzzle;
  it->all = all;
  it->shuns_steep = it->shuns_nesting = false;
  trail_clear(it);
  return candidates_copy(&it->scratch, all);
}

void trail_clear(Trail *trail) {
  trail->now = (TrailState){.known = trail->all->known};
  trail->limit = NULL;
  trail->given = 0;
  trail->relations = (RelationList){0};
}

static bool is_news(const Trail *trail, Fact fact) {
  if (fact.kind == FACT_OUT)
    return !(trail->now.out & fact.symbols);
  return (fact_places(fact) && !(trail->now.placed & bit(fact.position))) ||
         !knowledge_has(&trail->now.known, fact, trail->puzzle->length);
}

void trail_assume(Trail *trail, Fact fact) {
  TrailState *now = &trail->now;
  if (!is_news(trail, fact))
    return;
  assert(now->fact_count < MAX_FACTS);
  trail->facts[now->fact_count++] = fact;
  fact_apply(trail->puzzle, fact, &now->known);
  now->out |= fact.kind == FACT_OUT ? fact.symbols : 0;
  now->placed |= fact_places(fact) ? bit(fact.position) : 0;
}

Reason *trail_begin(Trail *trail, ReasonKind kind, IndexList cited) {
  assert(!trail->now.has_failed);
  if (cited.count && cited.count <= PIN_MAX_CLUES) // a longer list is a step's, which lasts
    cited.at = memcpy(trail->cited[trail->now.inference_count], cited.at,
                      (size_t)cited.count * sizeof *cited.at);
  *trail_pending(trail) = (Inference){{kind, .cited = cited}, .first_fact = trail->now.fact_count};
  trail->news_count = 0;
  return &trail_pending(trail)->reason;
}

void trail_offer(Trail *trail, FactKind kind, int position, uint64_t symbols) {
  while (symbols) {
    Fact fact = {kind, position, kind == FACT_AT ? symbols : bit(lowest_bit(symbols))};
    symbols &= ~fact.symbols;
    if (!is_news(trail, fact) ||
        (trail->limit && !knowledge_has(trail->limit, fact, trail->puzzle->length)))
      continue;
    assert(trail->news_count < MAX_FACTS);
    trail->news[trail->news_count++] = fact;
  }
}

static bool is_placed_elsewhere(Fact fact, Fact wanted) {
  return wanted.kind == FACT_NOT_AT && fact.kind == FACT_AT && fact.symbols == wanted.symbols &&
         fact.position != wanted.position;
}

static bool implies(Fact fact, Fact wanted) {
  if (wanted.kind == FACT_NOT_AT && fact.kind == FACT_AT)
    return fact.position == wanted.position && !(fact.symbols & wanted.symbols);
  return fact.symbols == wanted.symbols &&
         ((fact.kind == wanted.kind && fact.position == wanted.position) ||
          (fact.kind == FACT_OUT && wanted.kind == FACT_NOT_AT) ||
          (fact.kind == FACT_AT && wanted.kind == FACT_IN));
}

// What earlier steps stated costs nothing. Of the rest, the oldest fact has the shortest proof.
int trail_source(const Trail *trail, Fact wanted, const FactSet *preferred) {
  int best = -1;
  int best_rank = 0;
  for (int i = 0; i < trail->now.fact_count; i++) {
    Fact fact = trail->facts[i];
    if (fact.symbols != wanted.symbols && fact.kind != FACT_AT)
      continue;
    if (!implies(fact, wanted) && !(trail->puzzle->distinct && is_placed_elsewhere(fact, wanted)))
      continue;
    bool is_strong = fact.kind == FACT_OUT || (fact_places(fact) && wanted.kind != FACT_IN);
    int rank = fact_set_has(preferred, i) ? 4 : i < trail->given ? 2 + is_strong : 1;
    best = rank > best_rank ? i : best;
    best_rank = MAX(best_rank, rank);
  }
  assert(best >= 0);
  return best;
}

void trail_rely_on(Trail *trail, FactKind kind, int position, uint64_t symbols) {
  Inference *inference = trail_pending(trail);
  for (; symbols; symbols &= symbols - 1) {
    Fact wanted = {kind, position, bit(lowest_bit(symbols))};
    int source = trail_source(trail, wanted, &inference->premises);
    fact_set_add(&inference->premises, source);
    inference->reason.needs_distinct |= is_placed_elsewhere(trail->facts[source], wanted);
  }
}

bool trail_commit(Trail *trail) {
  Inference *inference = trail_pending(trail);
  if (trail->shuns_steep && inference->reason.is_steep)
    return false;
  for (int i = 0; i < trail->news_count; i++)
    trail_assume(trail, trail->news[i]);
  inference->fact_count = trail->now.fact_count - inference->first_fact;
  trail->now.has_failed = !inference->fact_count;
  trail->now.inference_count++;
  assert(!trail->now.has_failed || !trail->limit); // only a supposition can fail
  return true;
}

const Candidates *trail_candidates(Trail *trail) {
  const Knowledge *known = &trail->now.known;
  int length = trail->puzzle->length;
  if (!knowledge_implies(known, &trail->scratch.known, length))
    candidates_reset(&trail->scratch, trail->start);
  if (!knowledge_equals(known, &trail->scratch.known, length)) {
    trail->effort -= (int64_t)trail->scratch.batch_count / 8;
    candidates_learn(&trail->scratch, known);
  }
  return &trail->scratch;
}

// Those of the set from `first` to before `end`.
static FactList copy_facts(const Trail *trail, const FactSet *set, int first, int end, Fact *room) {
  FactList list = {.at = room};
  for (int i = first; i < end; i++)
    if (fact_set_has(set, i))
      list.at[list.count++] = trail->facts[i];
  return list;
}

static Status extract(Trail *trail, Inference inference, FactSet *needed, Reason *reason) {
  int first = inference.first_fact;
  int end = first + inference.fact_count;
  IndexList cited = inference.reason.cited;
  Fact *room = budget_alloc_raw(trail->space->budget, 1,
                                (size_t)end * sizeof(Fact) + (size_t)cited.count * sizeof(int));
  TRY(trail->space->budget->status);
  inference.reason.facts = copy_facts(trail, needed, first, end, room + first);
  if (inference.reason.kind == REASON_TRIAL)
    TRY(trial_find_premises(trail, &inference));
  *reason = inference.reason;
  reason->premises = copy_facts(trail, &inference.premises, 0, first, room);
  if (cited.count)
    reason->cited.at = memcpy(room + end, cited.at, (size_t)cited.count * sizeof(int));
  for (size_t w = 0; w < COUNT_OF(needed->words); w++)
    needed->words[w] |= inference.premises.words[w];
  return STATUS_OK;
}

Status trail_extract(Trail *trail, int first, FactSet *needed, ReasonList *reasons) {
  size_t most = (size_t)(trail->now.inference_count - first) + 1;
  Reason *room = budget_alloc_raw(trail->space->budget, most, sizeof *room);
  TRY(trail->space->budget->status);
  *reasons = (ReasonList){.at = room + most};
  for (int n = trail->now.inference_count; n-- > first;) {
    const Inference *inference = &trail->inferences[n];
    bool is_needed = !inference->fact_count;
    for (int i = 0; i < inference->fact_count; i++)
      is_needed |= fact_set_has(needed, inference->first_fact + i);
    if (is_needed)
      TRY(extract(trail, *inference, needed, --reasons->at));
    reasons->count += is_needed;
  }
  return STATUS_OK;
}
