// The codes that agree with what is known, and what more some constraints would show.
#pragma once

#include "solvers/pin/explain/fact.h"
#include "solvers/pin/explain/space.h"

// Constraints, by number.
typedef struct {
  int *at;
  int count;
} IndexList;

// Lists those below `count` that are `chosen`. The list must have room.
static inline void index_list_fill(IndexList *list, const bool *chosen, int count) {
  list->count = 0;
  for (int i = 0; i < count; i++)
    if (chosen[i])
      list->at[list->count++] = i;
}

// The list must ascend.
static inline bool cites_a_rule(const Puzzle *puzzle, IndexList list) {
  return list.count && list.at[list.count - 1] >= puzzle->clue_count;
}

// By the clues among the constraints.
static inline uint64_t symbols_guessed(const Puzzle *puzzle, IndexList list) {
  uint64_t symbols = 0;
  for (int c = 0; c < list.count; c++)
    for (int i = 0; i < puzzle->length && list.at[c] < puzzle->clue_count; i++)
      symbols |= bit(puzzle->clues[list.at[c]].guess.at[i]);
  return symbols;
}

typedef struct {
  uint64_t codes;
  size_t row;
} Batch;

// Knowledge, with the codes that agree with it.
typedef struct {
  const Space *space;
  Knowledge known;
  Batch *batches; // none is empty
  size_t batch_count;
} Candidates;

typedef enum { FOUND_NOTHING, FOUND_MORE, FOUND_CONTRADICTION } Finding;

// Knows nothing yet.
Status candidates_init(Candidates *candidates, const Space *space);

// Allocates the copy's batches.
Status candidates_copy(Candidates *to, const Candidates *from);

// Makes a copy of `from` equal to it again.
void candidates_reset(Candidates *copy, const Candidates *from);

// `known` must hold all that was known before.
void candidates_learn(Candidates *candidates, const Knowledge *known);

// All that holds of every candidate that fits the constraints. After a contradiction, `shown` is
// meaningless. Like the other scans here, it charges the budget and leaves the caller to look at
// it.
Finding candidates_project(const Candidates *candidates, IndexList constraints, Knowledge *shown);

// Learns all that the constraints show one at a time. There must be a solution among the
// candidates.
Status candidates_exhaust(Candidates *candidates, IndexList constraints);

// Allocates a list of the constraints that some candidate breaks. No other can show anything.
Status candidates_open_constraints(const Candidates *candidates, IndexList *open);

size_t candidates_count(const Candidates *candidates, IndexList constraints);

static inline uint64_t batch_fitting(const Space *space, Batch batch, IndexList constraints) {
  const uint64_t *fits = space_row(space, batch.row) + space_fits(space, 0);
  for (int i = 0; i < constraints.count && batch.codes; i++)
    batch.codes &= fits[constraints.at[i]];
  return batch.codes;
}

// The codes of the batch of which the fact is true.
uint64_t batch_agreeing(const Space *space, Batch batch, Fact fact);
