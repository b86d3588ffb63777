#include "solvers/pin/explain/trial.h"

#include <assert.h>

// Of two facts that say the same, the earlier is kept. So the shorter way to say it is first.
static void offer_shown(Trail *trail, const Knowledge *shown, uint64_t symbols) {
  int length = trail->puzzle->length;
  const Knowledge *known = &trail->now.known;
  uint64_t anywhere = symbols;
  for (int i = 0; i < length; i++) {
    uint64_t left = shown->positions[i];
    anywhere &= known->positions[i];
    if (!(left & ~symbols) && 2 * count_bits(left) <= count_bits(known->positions[i]))
      trail_offer(trail, FACT_AT, i, left);
  }
  trail_offer(trail, FACT_OUT, 0, anywhere & ~knowledge_possible(shown, length));
  for (int i = 0; i < length; i++)
    trail_offer(trail, FACT_NOT_AT, i, symbols & known->positions[i] & ~shown->positions[i]);
  trail_offer(trail, FACT_IN, 0, symbols & shown->present);
}

bool try_what_is_left(Trail *trail, IndexList constraints) {
  const Candidates *candidates = trail_candidates(trail);
  trail->effort -= 1 + (int64_t)candidates->batch_count / 32;
  Knowledge shown;
  Finding finding = candidates_project(candidates, constraints, &shown);
  trail_begin(trail, REASON_TRIAL, constraints)->needs_distinct = trail->puzzle->distinct;
  // A list with blanks shows the guessed symbols. What follows for the others is argued from those.
  bool has_blanks = !trail->space->has_dictionary && !cites_a_rule(trail->puzzle, constraints);
  if (finding == FOUND_MORE && has_blanks)
    offer_shown(trail, &shown, symbols_guessed(trail->puzzle, constraints));
  if (finding == FOUND_MORE && !trail->news_count)
    offer_shown(trail, &shown, UINT64_MAX);
  if (finding != FOUND_CONTRADICTION && !trail->news_count)
    return false;
  return trail_commit(trail);
}

// The codes of the batch that fit the trial's constraints and premises.
static uint64_t allowed(const Trail *trail, const Inference *trial, Batch batch) {
  batch.codes = batch_fitting(trail->space, batch, trial->reason.cited);
  for (int w = 0; w < MAX_FACTS / 64; w++)
    for (uint64_t rest = trial->premises.words[w]; rest && batch.codes; rest &= rest - 1)
      batch.codes = batch_agreeing(trail->space, batch, trail->facts[w * 64 + lowest_bit(rest)]);
  return batch.codes;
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
Status trial_find_premises(Trail *trail, Inference *trial) {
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
