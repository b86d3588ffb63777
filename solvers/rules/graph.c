#include "solvers/rules/graph.h"

#include <limits.h>

#include "solvers/rules/symmetry.h"

enum { FIRST_VERTICES = 40, FIRST_EDGES = 120 };

Status graph_init(Graph *graph, Budget *budget, const Machine *machine, bool merged) {
  *graph = (Graph){.budget = budget, .machine = machine, .merged = merged};
  TRY(interner_init(&graph->states, budget, machine->state_words));
  TRY(budget_grow(budget, &graph->vertices, &graph->vertex_capacity, FIRST_VERTICES,
                  sizeof(Vertex)));
  TRY(budget_grow(budget, &graph->edges, &graph->edge_capacity, FIRST_EDGES, sizeof(Edge)));
  graph->scratch = machine_new_states(budget, machine, 1);
  return budget->status;
}

void graph_free(Graph *graph) {
  interner_free(&graph->states);
  budget_free(graph->budget, graph->vertices);
  budget_free(graph->budget, graph->edges);
  budget_free(graph->budget, graph->scratch);
}

Status graph_add(Graph *graph, const uint64_t *state, uint32_t *vertex) {
  size_t known = graph->states.count;
  TRY(interner_add(&graph->states, state, vertex));
  if (*vertex < known)
    return STATUS_OK;
  if (known == graph->vertex_capacity)
    TRY(budget_grow(graph->budget, &graph->vertices, &graph->vertex_capacity, known + 1,
                    sizeof(Vertex)));
  int64_t needs = machine_needs(graph->machine, state);
  graph->vertices[known] =
      (Vertex){.edge_count = -1, .needs = (int)MIN(needs, INT_MAX), .layer = -1};
  return STATUS_OK;
}

Status graph_start(Graph *graph, int length, uint32_t *vertex) {
  *vertex = GRAPH_DEAD;
  TRY(budget_spend(graph->budget, graph->machine->step_work));
  if (!machine_start(graph->machine, graph->scratch, length))
    return STATUS_OK;
  return graph_add(graph, graph->scratch, vertex);
}

static Status follow(Graph *graph, uint32_t vertex, int symbol, bool normalize, uint32_t *target) {
  *target = GRAPH_DEAD;
  TRY(budget_spend(graph->budget, graph->machine->step_work));
  if (!machine_step(graph->machine, graph_state(graph, vertex), graph->scratch, symbol))
    return STATUS_OK;
  uint8_t new_name[ALPHABET_MAX];
  if (normalize && symmetry_applies(graph->scratch) &&
      symmetry_normalize(graph->machine, graph->scratch, new_name))
    TRY(budget_spend(graph->budget, 4 * (size_t)graph->machine->alphabet->size));
  return graph_add(graph, graph->scratch, target);
}

Status graph_expand_new(Graph *graph, uint32_t vertex) {
  assert(vertex < graph->states.count && graph->vertices[vertex].edge_count < 0);
  int symbols = graph->machine->alphabet->size;
  uint8_t twin[ALPHABET_MAX];
  uint32_t targets[ALPHABET_MAX];
  symmetry_find_twins(graph->machine, graph_state(graph, vertex), graph->merged, twin);
  bool normalize = graph->merged && !symmetry_keeps_order(graph_state(graph, vertex));
  bool is_limited = machine_traits(graph_state(graph, vertex)) & LIMITS_SYMBOLS;
  SymbolSet readable =
      is_limited ? machine_may_read(graph->machine, graph_state(graph, vertex)) : 0;
  for (int symbol = 0; symbol < symbols; symbol++) {
    assert(twin[symbol] <= symbol);
    if (is_limited && !(readable & symbol_bit(graph->machine->alphabet->symbols[symbol])))
      targets[symbol] = GRAPH_DEAD;
    else if (twin[symbol] == symbol)
      TRY(follow(graph, vertex, symbol, normalize, &targets[symbol]));
    else
      targets[symbol] = targets[twin[symbol]];
  }
  size_t most = graph->edge_count + (size_t)symbols;
  if (most > UINT32_MAX)
    return budget_end(graph->budget, STATUS_OUT_OF_MEMORY);
  if (most > graph->edge_capacity)
    TRY(budget_grow(graph->budget, &graph->edges, &graph->edge_capacity, most, sizeof(Edge)));
  int count = graph_pack_row(targets, symbols, graph->edges + graph->edge_count);
  graph->vertices[vertex].first_edge = (uint32_t)graph->edge_count;
  graph->vertices[vertex].edge_count = count;
  graph->edge_count += (size_t)count;
  return budget_spend(graph->budget, 4 * (size_t)symbols);
}

void graph_row(const Graph *graph, uint32_t vertex, uint32_t targets[ALPHABET_MAX]) {
  for (int symbol = 0; symbol < graph->machine->alphabet->size; symbol++)
    targets[symbol] = GRAPH_DEAD;
  Edges edges = graph_edges(graph, vertex);
  for (const Edge *edge = edges.begin; edge < edges.end; edge++)
    for (int i = 0; i < edge->count; i++)
      targets[edge->first + i] = edge->target;
}

int graph_pack_row(const uint32_t *targets, int symbols, Edge *edges) {
  int count = 0;
  for (int first = 0, end = 0; first < symbols; first = end) {
    uint32_t target = targets[end++];
    while (end < symbols && targets[end] == target)
      end++;
    if (target != GRAPH_DEAD)
      edges[count++] = (Edge){target, (uint8_t)first, (uint8_t)(end - first)};
  }
  return count;
}
