// How a rule narrows the domains of a code's positions. Every automaton can, by a pass forwards and
// backwards over its layered states (Pesant's `regular` constraint). Some do better with bounds.
#pragma once

#include "solvers/rules/graph.h"

typedef struct {
  const Machine *machine;
  int length;
  Graph graph;
  size_t max_bytes;  // past this the graph stops growing, and passes end early
  uint32_t *reached; // the vertices of each layer, end to end
  size_t capacity;
  uint64_t *state; // scratch
} Propagator;

// `machine` was compiled for codes of just this length. Only this call allocates new blocks.
Status propagator_init(Propagator *propagator, Budget *budget, const Machine *machine, int length,
                       size_t max_bytes);

// The positions that the verdict may depend on.
uint64_t propagator_scope(const Propagator *propagator);

// The verdict is on the codes that are left, and may be VERDICT_OPEN even where it is decided.
// Sets `work` to what it charged.
Status propagator_narrow(Propagator *propagator, Domains *domains, Verdict *verdict, size_t *work);
