// The part of a machine that has been reached so far: its states, numbered, and their edges.
// Edges are worked out once, on first use, and then serve every position.
#pragma once

#include "solvers/base/interner.h"
#include "solvers/rules/machine.h"

#define GRAPH_DEAD UINT32_MAX

// `count` symbols from `first` on lead to `target`. Symbols that lead nowhere have no edge.
typedef struct {
  uint32_t target;
  uint8_t first, count;
} Edge;

typedef struct {
  uint32_t first_edge;
  int edge_count; // -1 until expanded
  int needs;      // see machine_needs()
  int layer;      // the user's own: starts as -1
  uint32_t slot;  // the user's own
} Vertex;

typedef struct {
  Budget *budget;
  const Machine *machine;
  bool merged; // symmetric states are one vertex (see symmetry.h)
  Interner states;
  Vertex *vertices;
  size_t vertex_capacity;
  Edge *edges;
  size_t edge_count, edge_capacity;
  uint64_t *scratch;
} Graph;

Status graph_init(Graph *graph, Budget *budget, const Machine *machine, bool merged);
void graph_free(Graph *graph);

// These three may move `vertices` and `edges`. `vertex` may be set to GRAPH_DEAD.
Status graph_start(Graph *graph, int length, uint32_t *vertex);
Status graph_add(Graph *graph, const uint64_t *state, uint32_t *vertex);
Status graph_expand_new(Graph *graph, uint32_t vertex);

static inline Status graph_expand(Graph *graph, uint32_t vertex) {
  return graph->vertices[vertex].edge_count < 0 ? graph_expand_new(graph, vertex) : STATUS_OK;
}

static inline const uint64_t *graph_state(const Graph *graph, uint32_t vertex) {
  return interner_key(&graph->states, vertex);
}

static inline bool graph_accepts(const Graph *graph, uint32_t vertex) {
  return machine_accepts(graph->machine, graph_state(graph, vertex));
}

// By formula and not by what is allocated, so that choices made on it are the same on any machine.
static inline size_t graph_bytes(const Graph *graph) {
  enum { BYTES_PER_STATE = 32 };
  size_t state_bytes = BYTES_PER_STATE + graph->machine->state_words * sizeof(uint64_t);
  return graph->states.count * state_bytes + graph->edge_count * sizeof(Edge);
}

typedef struct {
  const Edge *begin, *end;
} Edges;

// Ascending by symbol.
static inline Edges graph_edges(const Graph *graph, uint32_t vertex) {
  assert(graph->vertices[vertex].edge_count >= 0);
  const Edge *begin = graph->edges + graph->vertices[vertex].first_edge;
  return (Edges){begin, begin + graph->vertices[vertex].edge_count};
}

// Where each symbol leads.
void graph_row(const Graph *graph, uint32_t vertex, uint32_t targets[ALPHABET_MAX]);

// Packs a row into edges, and returns how many.
int graph_pack_row(const uint32_t *targets, int symbols, Edge *edges);
