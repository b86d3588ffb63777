// Counts forwards, two layers at a time. A layer holds the states that have some number of symbols
// still to read, and how many prefixes reach each. Codes of every length share the layers: those of
// length n join when n symbols are left.
#include "solvers/codes/count.h"

#include "solvers/codes/limbs.h"
#include "solvers/rules/graph.h"

// States that one position alone can reach pile up in the graph, so it is thinned now and then.
enum { THIN_FROM = 1 << 15, THIN_RATIO = 4, FIRST_CELLS = 96, WORK_PER_EDGE = 3 };

// Each cell is a vertex, followed by `width` limbs of prefixes.
typedef struct {
  int left;
  size_t width, count, capacity;
  mp_limb_t *cells;
} Layer;

static mp_limb_t *cell_at(const Layer *layer, size_t index) {
  return layer->cells + index * (1 + layer->width);
}

static inline Status add_prefixes(Graph *graph, Layer *layer, uint32_t target,
                                  const mp_limb_t *prefixes, size_t width, mp_limb_t times) {
  Vertex *vertex = &graph->vertices[target];
  if (vertex->layer != layer->left) {
    if (vertex->needs > layer->left)
      return STATUS_OK;
    size_t needed = (layer->count + 1) * (1 + layer->width);
    if (needed > layer->capacity)
      TRY(budget_grow(graph->budget, &layer->cells, &layer->capacity, MAX(needed, FIRST_CELLS),
                      sizeof(mp_limb_t)));
    vertex->layer = layer->left;
    vertex->slot = (uint32_t)layer->count++;
    mp_limb_t *cell = cell_at(layer, vertex->slot);
    cell[0] = target;
    cell[1] = 0;
    if (layer->width > 1)
      memset(cell + 2, 0, (layer->width - 1) * sizeof *cell);
  }
  assert(cell_at(layer, vertex->slot)[0] == target);
  limbs_add_multiple(cell_at(layer, vertex->slot) + 1, layer->width, prefixes, width, times);
  return STATUS_OK;
}

// Wide enough for all of the layer's prefixes times `factor`, and one more.
static size_t width_after(const Layer *layer, int factor) {
  size_t bits =
      layer->count ? limbs_bits(cell_at(layer, 0) + 1, layer->count, layer->width, 1 + layer->width)
                   : 0;
  return limbs_for_bits(bits + (size_t)bit_width(layer->count * (size_t)factor));
}

static Status advance(Graph *graph, const Layer *from, Layer *to, CountAllowance *allowance) {
  for (size_t i = 0; i < from->count; i++) {
    const mp_limb_t *cell = cell_at(from, i);
    size_t known_edges = graph->edge_count;
    TRY(graph_expand(graph, (uint32_t)cell[0]));
    Edges edges = graph_edges(graph, (uint32_t)cell[0]);
    for (const Edge *edge = edges.begin; edge < edges.end; edge++)
      TRY(add_prefixes(graph, to, edge->target, cell + 1, from->width, edge->count));
    size_t work = (size_t)(edges.end - edges.begin + 1) * (WORK_PER_EDGE + to->width);
    TRY(budget_spend(graph->budget, work));
    work += (graph->edge_count - known_edges) * graph->machine->step_work;
    if (work > allowance->work ||
        graph_bytes(graph) + to->count * to->width * sizeof *cell > allowance->bytes)
      return STATUS_CAP_REACHED;
    allowance->work -= work;
  }
  return STATUS_OK;
}

static Status thin(Graph *graph, Layer *layer) {
  Graph thinned;
  TRY(graph_init(&thinned, graph->budget, graph->machine, graph->merged));
  for (size_t i = 0; i < layer->count; i++) {
    uint32_t vertex = 0;
    TRY(budget_spend(graph->budget, graph->machine->step_work));
    TRY(graph_add(&thinned, graph_state(graph, (uint32_t)cell_at(layer, i)[0]), &vertex));
    cell_at(layer, i)[0] = vertex;
  }
  graph_free(graph);
  *graph = thinned;
  return STATUS_OK;
}

static Status sum_accepted(Graph *graph, const Layer *layer, BigInt *count) {
  size_t width = width_after(layer, 1);
  mp_limb_t word = 0;
  mp_limb_t *sum = width == 1 ? &word : budget_alloc(graph->budget, width, sizeof *sum);
  TRY(graph->budget->status);
  for (size_t i = 0; i < layer->count; i++) {
    const mp_limb_t *cell = cell_at(layer, i);
    TRY(budget_spend(graph->budget, graph->machine->step_work + width));
    if (graph_accepts(graph, (uint32_t)cell[0]))
      limbs_add_multiple(sum, width, cell + 1, layer->width, 1);
  }
  return bigint_of_limbs(graph->budget, sum, width, count);
}

Status codes_count_within(Budget *budget, const Domain *domain, RuleList rules,
                          CountAllowance allowance, BigInt *count) {
  Machine machine;
  Graph graph;
  TRY(domain_compile(budget, domain, rules, &machine));
  TRY(graph_init(&graph, budget, &machine, true));

  Layer layers[2] = {{.width = 1}, {.width = 1}};
  for (int left = domain->longest; left >= 0; left--) {
    Layer *from = &layers[(left + 1) % 2];
    Layer *to = &layers[left % 2];
    if (graph.states.count > THIN_FROM + THIN_RATIO * from->count)
      TRY(thin(&graph, from));
    to->left = left;
    to->count = 0;
    to->width = width_after(from, domain->alphabet->size);
    TRY(advance(&graph, from, to, &allowance));
    uint32_t start = GRAPH_DEAD;
    if (left >= domain->shortest)
      TRY(graph_start(&graph, left, &start));
    if (start != GRAPH_DEAD)
      TRY(add_prefixes(&graph, to, start, &(mp_limb_t){1}, 1, 1));
  }
  TRY(sum_accepted(&graph, &layers[0], count));
  graph_free(&graph);
  budget_free(budget, layers[0].cells);
  budget_free(budget, layers[1].cells);
  return STATUS_OK;
}

Status codes_count(Budget *budget, const Domain *domain, RuleList rules, BigInt *count) {
  return codes_count_within(budget, domain, rules, (CountAllowance){SIZE_MAX, UINT64_MAX}, count);
}

// The bar rises for as long as a rule clears it, so the last to clear it is the heaviest.
const Rule *codes_heaviest_rule(Budget *budget, const Domain *domain, RuleList rules) {
  enum { LONGEST_PROBE = 40, LOWEST_BAR = 1 << 17, HIGHEST_BAR = 1 << 23, BAR_STEP = 4 };
  int length = MIN(domain->longest, LONGEST_PROBE);
  Domain probe = domain_of_lengths(domain->alphabet, length, length);
  const Rule *heaviest = NULL;
  BudgetMark mark = budget_mark(budget);
  for (size_t i = 0, bar = LOWEST_BAR; i < rules.count + !!domain->shape && bar <= HIGHEST_BAR;) {
    const Rule *rule = i < rules.count ? &rules.items[i] : domain->shape;
    BigInt count;
    bool clears =
        codes_count_within(budget, &probe, (RuleList){rule, 1}, (CountAllowance){bar, UINT64_MAX},
                           &count) == STATUS_CAP_REACHED;
    budget_rewind(budget, mark);
    heaviest = clears ? rule : heaviest;
    bar *= clears ? BAR_STEP : 1;
    i += !clears;
  }
  return heaviest;
}
