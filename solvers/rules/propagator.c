#include "solvers/rules/propagator.h"

enum { MOST_REACHED = 2048, WORK_PER_VERTEX = 40, UNMARKED = -1, MARKED = 0 };

// The layers that a pass reached. Where it ended early, its last layer is taken to be alive.
typedef struct {
  int depth;
  size_t start[DOMAINS_MAX_LENGTH + 2];
} Layers;

// NULL unless the machine is one rule that narrows by itself.
static const Leaf *own_narrower(const Machine *machine) {
  const MachineNode *root = machine->nodes;
  return machine->node_count == 1 && !root->negated && root->leaf.narrow ? &root->leaf : NULL;
}

Status propagator_init(Propagator *propagator, Budget *budget, const Machine *machine, int length,
                       size_t max_bytes) {
  assert(length <= DOMAINS_MAX_LENGTH && machine->alphabet->size <= 64);
  *propagator = (Propagator){machine, length, {.budget = budget}, .max_bytes = max_bytes};
  propagator->state = machine_new_states(budget, machine, 1);
  if (own_narrower(machine))
    return budget->status;
  TRY(graph_init(&propagator->graph, budget, machine, false));
  return budget_grow(budget, &propagator->reached, &propagator->capacity, (size_t)length + 1,
                     sizeof *propagator->reached);
}

uint64_t propagator_scope(const Propagator *propagator) {
  const Machine *machine = propagator->machine;
  return low_bits(propagator->length) &
         ~(machine->node_count == 1 ? machine->nodes->leaf.ignored : 0);
}

static uint64_t edge_symbols(const Edge *edge) {
  return low_bits(edge->count) << edge->first;
}

static void unmark(Propagator *propagator, size_t begin, size_t end) {
  for (size_t i = begin; i < end; i++)
    propagator->graph.vertices[propagator->reached[i]].layer = UNMARKED;
}

// Adds the layer after the last. STATUS_CAP_REACHED if it would be too large.
static Status add_layer(Propagator *propagator, Layers *layers, uint64_t domain) {
  Graph *graph = &propagator->graph;
  size_t begin = layers->start[layers->depth];
  size_t end = layers->start[layers->depth + 1];
  for (size_t i = begin; i < end; i++) {
    if (graph->vertices[propagator->reached[i]].edge_count < 0 &&
        graph_bytes(graph) > propagator->max_bytes)
      return STATUS_CAP_REACHED;
    TRY(graph_expand(graph, propagator->reached[i]));
  }
  size_t most = MIN(end + (end - begin) * (size_t)count_bits(domain), MOST_REACHED + ALPHABET_MAX);
  TRY(budget_grow(graph->budget, &propagator->reached, &propagator->capacity, most,
                  sizeof *propagator->reached));
  int left = propagator->length - layers->depth - 1;
  size_t count = end;
  for (size_t i = begin; i < end && count <= MOST_REACHED; i++) {
    Edges edges = graph_edges(graph, propagator->reached[i]);
    for (const Edge *edge = edges.begin; edge < edges.end; edge++) {
      Vertex *target = &graph->vertices[edge->target];
      if (target->layer == UNMARKED && target->needs <= left && (edge_symbols(edge) & domain)) {
        target->layer = MARKED;
        propagator->reached[count++] = edge->target;
      }
    }
  }
  assert(count <= propagator->capacity);
  unmark(propagator, end, count);
  if (count > MOST_REACHED)
    return STATUS_CAP_REACHED;
  layers->start[++layers->depth + 1] = count;
  return STATUS_OK;
}

// Keeps the symbols on edges into live vertices. A layer's live vertices are moved to its front.
static Verdict sweep_back(Propagator *propagator, const Layers *layers, Domains *domains) {
  Graph *graph = &propagator->graph;
  uint32_t *reached = propagator->reached;
  bool whole = layers->depth == propagator->length;
  size_t begin = layers->start[layers->depth];
  size_t end = begin;
  for (size_t i = begin; i < layers->start[layers->depth + 1]; i++)
    if (!whole || graph_accepts(graph, reached[i]))
      reached[end++] = reached[i];
  bool holds = whole;
  for (int position = layers->depth; position-- > 0;) {
    for (size_t i = begin; i < end; i++)
      graph->vertices[reached[i]].layer = MARKED;
    uint64_t in_some = 0;
    uint64_t in_all = UINT64_MAX;
    size_t alive = layers->start[position];
    for (size_t i = alive; i < layers->start[position + 1]; i++) {
      uint64_t symbols = 0;
      Edges edges = graph_edges(graph, reached[i]);
      for (const Edge *edge = edges.begin; edge < edges.end; edge++)
        symbols |= graph->vertices[edge->target].layer == MARKED ? edge_symbols(edge) : 0;
      symbols &= domains->at[position];
      in_some |= symbols;
      in_all &= symbols ? symbols : UINT64_MAX;
      if (symbols)
        reached[alive++] = reached[i];
    }
    unmark(propagator, begin, end);
    holds &= in_all == in_some;
    domains->at[position] = in_some;
    begin = layers->start[position];
    end = alive;
  }
  return begin == end ? VERDICT_FAILS : holds_if(holds);
}

Status propagator_narrow(Propagator *propagator, Domains *domains, Verdict *verdict, size_t *work) {
  Budget *budget = propagator->graph.budget;
  const Leaf *leaf = own_narrower(propagator->machine);
  if (leaf) {
    *work = (size_t)propagator->length * 8;
    *verdict = leaf->narrow(leaf, domains, work);
    return budget_spend(budget, *work);
  }
  *work = 0;
  *verdict = VERDICT_FAILS;
  TRY(graph_start(&propagator->graph, propagator->length, propagator->reached));
  if (*propagator->reached == GRAPH_DEAD)
    return STATUS_OK;
  Layers layers = {.start = {0, 1}};
  Status status = STATUS_OK;
  while (status == STATUS_OK && layers.depth < propagator->length)
    status = add_layer(propagator, &layers, domains->at[layers.depth]);
  TRY(budget->status);
  *verdict = sweep_back(propagator, &layers, domains);
  *work = WORK_PER_VERTEX * (status == STATUS_OK ? layers.start[layers.depth + 1] : MOST_REACHED);
  return budget_spend(budget, *work);
}
