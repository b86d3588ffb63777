// Walks forwards a layer at a time, as a count does, but with sets in place of numbers.
#include "solvers/codes/survey.h"

#include <limits.h>

#include "solvers/rules/graph.h"

// A chain of states as long as the longest expression fits, though each is a few kilobytes.
enum { MOST_STATES = 24000, MOST_EDGE_VISITS = 4000000, WORK_PER_EDGE = 8, USUAL_LENGTH = 64 };

// A state, and what the prefixes that reach it hold between them.
typedef struct {
  SymbolSet symbols;
  uint32_t vertex;
  uint8_t separator_counts;
} Arrival;

typedef struct {
  Arrival *items;
  size_t count, capacity;
} Arrivals;

static Status arrive(Graph *graph, Arrivals *layer, int depth, Arrival arrival) {
  Vertex *vertex = &graph->vertices[arrival.vertex];
  if (vertex->layer != depth) {
    TRY(budget_grow(graph->budget, &layer->items, &layer->capacity, layer->count + 1,
                    sizeof arrival));
    vertex->layer = depth;
    vertex->slot = (uint32_t)layer->count;
    layer->items[layer->count++] = arrival;
  }
  assert(vertex->slot < layer->count && layer->items);
  layer->items[vertex->slot].symbols |= arrival.symbols;
  layer->items[vertex->slot].separator_counts |= arrival.separator_counts;
  return STATUS_OK;
}

static Status advance(Graph *graph, const Arrivals *from, Arrivals *to, int depth,
                      SymbolSet separators, size_t *visits) {
  const Alphabet *alphabet = graph->machine->alphabet;
  SymbolSet all = alphabet_symbols(alphabet);
  to->count = 0;
  FOR_EACH (const Arrival, at, from->items, from->count) {
    TRY(graph_expand(graph, at->vertex));
    Edges edges = graph_edges(graph, at->vertex);
    for (const Edge *edge = edges.begin; edge < edges.end; edge++) {
      SymbolSet read = all & symbols_between(alphabet->symbols[edge->first],
                                             alphabet->symbols[edge->first + edge->count - 1]);
      unsigned same = at->separator_counts;
      unsigned counts =
          (read & ~separators ? same : 0) | (read & separators ? same << 1 | same >> 7 : 0);
      TRY(arrive(graph, to, depth, (Arrival){at->symbols | read, edge->target, (uint8_t)counts}));
    }
    size_t visited = (size_t)(edges.end - edges.begin) + 1;
    *visits += visited;
    TRY(budget_spend(graph->budget, visited * WORK_PER_EDGE + graph->machine->step_work));
    if (*visits > MOST_EDGE_VISITS || graph->states.count > MOST_STATES)
      return STATUS_CAP_REACHED;
  }
  return STATUS_OK;
}

static Status walk(Graph *graph, Bounds lengths, SymbolSet separators, Survey *found) {
  Arrivals layers[2] = {0};
  uint32_t start = GRAPH_DEAD;
  TRY(graph_start(graph, (int)MIN(lengths.max, INT_MAX), &start));
  if (start != GRAPH_DEAD)
    TRY(arrive(graph, layers, 0, (Arrival){.vertex = start, .separator_counts = 1}));
  bool loops = false; // a code has passed some state twice, so longer ones can be made
  size_t visits = 0;
  for (int depth = 1; depth <= lengths.max && layers[(depth - 1) % 2].count; depth++) {
    Arrivals *layer = &layers[depth % 2];
    TRY(advance(graph, &layers[(depth - 1) % 2], layer, depth, separators, &visits));
    for (size_t i = 0; depth >= lengths.min && i < layer->count; i++)
      if (graph_accepts(graph, layer->items[i].vertex)) {
        found->symbols |= layer->items[i].symbols;
        found->separator_counts |= layer->items[i].separator_counts;
        found->lengths = (Bounds){MIN(found->lengths.min, depth), depth};
        loops |= (size_t)depth >= graph->states.count;
      }
    // By the pumping lemma, any longer code shortens to one already seen with the symbol at issue.
    if (depth > lengths.min + 2 * (int64_t)graph->states.count + USUAL_LENGTH) {
      found->lengths.max = loops ? lengths.max : found->lengths.max;
      found->separator_counts = loops ? 0 : found->separator_counts;
      break;
    }
  }
  return STATUS_OK;
}

Status survey_narrow(Budget *budget, const Rule *rule, SymbolSet separators, Survey *survey) {
  Survey found = {.lengths = {UNBOUNDED, 0}, .exact = true};
  Status status = STATUS_OK;
  if (survey->symbols) {
    BudgetMark mark = budget_mark(budget);
    Alphabet alphabet;
    Machine machine;
    Graph graph;
    alphabet_init_set(&alphabet, survey->symbols);
    TRY(machine_compile(budget, &alphabet, (int)MIN(survey->lengths.max, INT_MAX), (RuleList){0},
                        rule, &machine));
    TRY(graph_init(&graph, budget, &machine, false));
    status = walk(&graph, survey->lengths, separators, &found);
    budget_rewind(budget, mark);
  }
  if (status == STATUS_OK)
    *survey = found;
  return status == STATUS_CAP_REACHED ? STATUS_OK : status;
}
