#include "solvers/pin/explain/candidates.h"

#include <assert.h>
#include <string.h>

// A prime above any number of rows, so that stepping by it visits each row once. Neighbouring rows
// are alike; in a scattered order a few of them show all that is possible.
enum { SCATTER = 1000003 };

Status candidates_init(Candidates *candidates, const Space *space) {
  *candidates = (Candidates){space, .batch_count = space->row_count};
  candidates->batches = budget_alloc_raw(space->budget, space->row_count + 1, sizeof(Batch));
  TRY(space->budget->status);
  for (int i = 0; i < space->length; i++)
    candidates->known.positions[i] = low_bits(space->symbols);
  for (size_t i = 0; i < space->row_count; i++) {
    size_t row = (size_t)((uint64_t)i * SCATTER % space->row_count);
    candidates->batches[i] = (Batch){low_bits((int)MIN(space->code_count - row * 64, 64)), row};
  }
  return STATUS_OK;
}

Status candidates_copy(Candidates *to, const Candidates *from) {
  to->space = from->space;
  to->batches = budget_alloc_raw(from->space->budget, from->batch_count + 1, sizeof(Batch));
  TRY(from->space->budget->status);
  candidates_reset(to, from);
  return STATUS_OK;
}

void candidates_reset(Candidates *copy, const Candidates *from) {
  copy->known = from->known;
  copy->batch_count = from->batch_count;
  memcpy(copy->batches, from->batches, from->batch_count * sizeof(Batch));
  budget_spend(from->space->budget, from->batch_count);
}

void candidates_learn(Candidates *candidates, const Knowledge *known) {
  const Space *space = candidates->space;
  const Knowledge *before = &candidates->known;
  assert(knowledge_implies(known, before, space->length));
  size_t kept = 0;
  for (size_t b = 0; b < candidates->batch_count; b++) {
    Batch batch = candidates->batches[b];
    const uint64_t *row = space_row(space, batch.row);
    for (int i = 0; i < space->length && batch.codes; i++)
      for (uint64_t gone = before->positions[i] & ~known->positions[i]; gone; gone &= gone - 1)
        batch.codes &= ~row[space_cell(space, i, lowest_bit(gone))];
    for (uint64_t added = known->present & ~before->present; added; added &= added - 1)
      batch.codes &= row[space_holds(space, lowest_bit(added))];
    candidates->batches[kept] = batch;
    kept += batch.codes != 0;
  }
  budget_spend(space->budget, candidates->batch_count * 20);
  candidates->batch_count = kept;
  candidates->known = *known;
}

// Of the `symbols`, those whose column has none of the codes. `flip` inverts the columns.
static inline uint64_t unseen_among(uint64_t symbols, const uint64_t *columns, uint64_t flip,
                                    uint64_t codes) {
  for (uint64_t rest = symbols; rest; rest &= rest - 1)
    symbols ^= (uint64_t)(((columns[lowest_bit(rest)] ^ flip) & codes) != 0) << lowest_bit(rest);
  return symbols;
}

Finding candidates_project(const Candidates *candidates, IndexList constraints, Knowledge *shown) {
  const Space *space = candidates->space;
  // What no fitting code has disproved yet: that a symbol is not at a position, or is in the code.
  Knowledge open = candidates->known;
  open.present = low_bits(space->symbols) & ~open.present;
  uint64_t any_open = 1;
  bool any_fits = false;
  size_t b = 0;
  for (; b < candidates->batch_count && any_open; b++) {
    uint64_t codes = batch_fitting(space, candidates->batches[b], constraints);
    if (!codes)
      continue;
    any_fits = true;
    const uint64_t *row = space_row(space, candidates->batches[b].row);
    open.present = unseen_among(open.present, row + space_holds(space, 0), UINT64_MAX, codes);
    any_open = open.present;
    for (int i = 0; i < space->length; i++) {
      open.positions[i] = unseen_among(open.positions[i], row + space_cell(space, i, 0), 0, codes);
      any_open |= open.positions[i];
    }
  }
  budget_spend(space->budget, 50 + b * 20);
  *shown = candidates->known;
  shown->present |= open.present;
  for (int i = 0; i < space->length; i++)
    shown->positions[i] &= ~open.positions[i];
  if (!any_fits)
    return FOUND_CONTRADICTION;
  return any_open ? FOUND_MORE : FOUND_NOTHING;
}

Status candidates_exhaust(Candidates *candidates, IndexList constraints) {
  Knowledge shown;
  if (!constraints.count && candidates_project(candidates, constraints, &shown) == FOUND_MORE)
    candidates_learn(candidates, &shown);
  for (int turn = 0, idle = 0; idle < constraints.count; turn++, idle++) {
    TRY(candidates->space->budget->status);
    int *constraint = &constraints.at[turn % constraints.count];
    if (candidates_project(candidates, (IndexList){constraint, 1}, &shown) != FOUND_MORE)
      continue;
    candidates_learn(candidates, &shown);
    idle = 0;
  }
  return candidates->space->budget->status;
}

Status candidates_open_constraints(const Candidates *candidates, IndexList *open) {
  const Space *space = candidates->space;
  const Batch *batches = candidates->batches;
  *open = (IndexList){
      .at = budget_alloc_raw(space->budget, (size_t)space->constraints.count + 1, sizeof(int))};
  for (int c = 0; c < space->constraints.count; c++) {
    TRY(space->budget->status);
    size_t b = 0;
    while (b < candidates->batch_count &&
           batch_fitting(space, batches[b], (IndexList){&c, 1}) == batches[b].codes)
      b++;
    if (b < candidates->batch_count)
      open->at[open->count++] = c;
    budget_spend(space->budget, 10 + b * 5);
  }
  return space->budget->status;
}

size_t candidates_count(const Candidates *candidates, IndexList constraints) {
  size_t count = 0;
  for (size_t b = 0; b < candidates->batch_count; b++)
    count +=
        (size_t)count_bits(batch_fitting(candidates->space, candidates->batches[b], constraints));
  budget_spend(candidates->space->budget,
               candidates->batch_count * (5 + (size_t)constraints.count));
  return count;
}

uint64_t batch_agreeing(const Space *space, Batch batch, Fact fact) {
  const uint64_t *columns =
      space_row(space, batch.row) +
      (fact.kind >= FACT_AT ? space_cell(space, fact.position, 0) : space_holds(space, 0));
  uint64_t having = 0;
  for (uint64_t rest = fact.symbols; rest; rest &= rest - 1)
    having |= columns[lowest_bit(rest)];
  return batch.codes & (fact.kind == FACT_IN || fact.kind == FACT_AT ? having : ~having);
}
