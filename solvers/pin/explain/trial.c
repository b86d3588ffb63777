#include "solvers/pin/explain/trial.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WAYS = 16, PROBES = 12 };

bool try_what_is_left(Trail *trail, IndexList constraints) {
  int length = trail->puzzle->length;
  const Knowledge *known = &trail->now.known;
  const Candidates *candidates = trail_candidates(trail);
  trail->effort -= 1 + (int64_t)candidates->batch_count / 32;
  Knowledge shown;
  Finding finding = candidates_project(candidates, constraints, &shown);
  trail_begin(trail, REASON_TRIAL, constraints)->needs_distinct = trail->puzzle->distinct;
  if (finding == FOUND_MORE) {
    // Of two facts that say the same, the earlier is kept. So the shorter way to say it is first.
    uint64_t anywhere = UINT64_MAX;
    for (int i = 0; i < length; i++) {
      anywhere &= known->positions[i];
      if (2 * count_bits(shown.positions[i]) <= count_bits(known->positions[i]))
        trail_offer(trail, FACT_AT, i, shown.positions[i]);
    }
    trail_offer(trail, FACT_OUT, 0, anywhere & ~knowledge_possible(&shown, length));
    for (int i = 0; i < length; i++)
      trail_offer(trail, FACT_NOT_AT, i, known->positions[i] & ~shown.positions[i]);
    trail_offer(trail, FACT_IN, 0, shown.present);
  }
  if (finding != FOUND_CONTRADICTION && !trail->news_count)
    return false;
  trail_commit(trail);
  return true;
}

// Adds the positions where changing the code changes the constraint's verdict.
static Status probe(const Space *space, Constraint *constraint, Code code, uint64_t *scope) {
  bool before = false;
  TRY(constraint_holds(constraint, &code, &before));
  for (int i = 0; i < space->length; i++) {
    Code changed = code;
    for (int symbol = 0; symbol < space->symbols && !(*scope & bit(i)); symbol++) {
      bool after = false;
      changed.at[i] = (uint8_t)symbol;
      TRY(constraint_holds(constraint, &changed, &after));
      *scope |= after != before ? bit(i) : 0;
    }
  }
  return STATUS_OK;
}

// The positions that the constraints depend on, as far as some codes that fit each and some that
// do not can tell. To miss one would only make a list of ways less telling.
static Status find_scope(const Trail *trail, IndexList constraints, uint64_t *scope) {
  const Space *space = trail->space;
  *scope = !constraints.count || space->has_dictionary ? low_bits(space->length) : 0;
  for (int c = 0; c < 2 * constraints.count && *scope != low_bits(space->length); c++) {
    int *constraint = &constraints.at[c / 2];
    TRY(budget_spend(space->budget, trail->all->batch_count));
    for (size_t b = 0, probes = 0; b < trail->all->batch_count && probes < PROBES; b++) {
      Batch batch = trail->all->batches[b];
      uint64_t codes = batch_fitting(space, batch, (IndexList){constraint, 1});
      codes ^= c % 2 ? batch.codes : 0;
      probes += codes != 0;
      if (codes)
        TRY(probe(space, &space->constraints.items[*constraint],
                  space_code(space, batch.row, codes), scope));
    }
  }
  return STATUS_OK;
}

// The codes of the batch that fit the trial's constraints and premises.
static uint64_t allowed(const Trail *trail, const Inference *trial, Batch batch) {
  batch.codes = batch_fitting(trail->space, batch, trial->reason.cited);
  for (int w = 0; w < MAX_FACTS / 64; w++)
    for (uint64_t rest = trial->premises.words[w]; rest && batch.codes; rest &= rest - 1)
      batch.codes = batch_agreeing(trail->space, batch, trail->facts[w * 64 + lowest_bit(rest)]);
  return batch.codes;
}

static int compare_codes(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Code));
}

// Returns how many there are, or 0 if they are too many.
static int list_ways(const Trail *trail, const Candidates *among, const Inference *trial,
                     Code *ways) {
  const Space *space = trail->space;
  int count = 0;
  budget_spend(space->budget, among->batch_count * 100);
  for (const Batch *batch = among->batches; batch < among->batches + among->batch_count; batch++) {
    for (uint64_t codes = allowed(trail, trial, *batch); codes;) {
      Code way = space_code(space, batch->row, codes);
      uint64_t alike = codes;
      for (int i = 0; i < space->length; i++) {
        if (trial->reason.positions & bit(i))
          alike &= space_row(space, batch->row)[space_cell(space, i, way.at[i])];
        else
          way.at[i] = 0;
      }
      codes &= ~alike;
      if (bsearch(&way, ways, (size_t)count, sizeof way, compare_codes))
        continue;
      if (count == MOST_WAYS)
        return 0;
      ways[count++] = way;
      qsort(ways, (size_t)count, sizeof way, compare_codes);
    }
  }
  return count;
}

Status trial_is_short(Trail *trail, IndexList constraints, bool *is_short) {
  Inference trial = {.reason = {REASON_TRIAL, .cited = constraints}};
  Code ways[MOST_WAYS];
  TRY(find_scope(trail, constraints, &trial.reason.positions));
  *is_short = list_ways(trail, trail_candidates(trail), &trial, ways) > 0;
  return STATUS_OK;
}

// The first codes, from batch `*b` on, that the trial allows though its facts are false of them.
static Batch find_counterexamples(Trail *trail, const Inference *trial, size_t *b) {
  const FactList *facts = &trial->reason.facts;
  size_t first = *b;
  Batch found = {0};
  for (; *b < trail->all->batch_count; ++*b) {
    Batch batch = trail->all->batches[*b];
    found.row = batch.row;
    found.codes = batch.codes = allowed(trail, trial, batch);
    for (int i = 0; i < facts->count && batch.codes; i++)
      batch.codes = batch_agreeing(trail->space, batch, facts->at[i]);
    found.codes &= facts->count ? ~batch.codes : UINT64_MAX;
    if (found.codes)
      break;
  }
  trail->effort -= (int64_t)(*b - first) / 8;
  budget_spend(trail->space->budget, 50 + (*b - first) * 30);
  return found;
}

// Adds the stated fact that rules out most counterexamples, until there is none. Then drops the
// premises that later ones made needless.
static Status find_premises(Trail *trail, Inference *trial) {
  size_t b = 0;
  for (Batch wrong; (wrong = find_counterexamples(trail, trial, &b)).codes;) {
    int best = -1;
    int fewest = count_bits(wrong.codes);
    for (int n = 0; n < trial->first_fact; n++) {
      int i = n < trail->given ? trail->given - 1 - n : n; // of given facts, the later say more
      int left = count_bits(batch_agreeing(trail->space, wrong, trail->facts[i]));
      best = left < fewest ? i : best;
      fewest = MIN(fewest, left);
    }
    assert(best >= 0);
    fact_set_add(&trial->premises, best);
  }
  for (int i = trial->first_fact; i-- > 0;) {
    TRY(trail->space->budget->status);
    if (!fact_set_has(&trial->premises, i))
      continue;
    trial->premises.words[i / 64] ^= bit(i % 64);
    if (find_counterexamples(trail, trial, &(size_t){0}).codes)
      fact_set_add(&trial->premises, i);
  }
  return STATUS_OK;
}

Status trial_finish(Trail *trail, Inference *trial) {
  Reason *reason = &trial->reason;
  TRY(find_premises(trail, trial));
  TRY(find_scope(trail, reason->cited, &reason->positions));
  for (const Fact *fact = reason->facts.at; fact < reason->facts.at + reason->facts.count; fact++)
    reason->positions |= fact->kind >= FACT_AT ? bit(fact->position) : 0;
  Code *room = budget_alloc_raw(trail->space->budget, 2 * MOST_WAYS, sizeof *room);
  TRY(trail->space->budget->status);
  reason->ways = (Combinations){room, list_ways(trail, trail->all, trial, room)};
  room += MOST_WAYS;
  for (int c = 0; c < 2 && reason->cited.count == 2 && !reason->tried.count; c++) {
    Inference half = *trial;
    half.reason.cited = (IndexList){&reason->cited.at[c], 1};
    reason->tried = (Combinations){room, list_ways(trail, trail->all, &half, room)};
    reason->tried_by = reason->cited.at[c];
  }
  return STATUS_OK;
}
