// A pass forwards finds the states of each layer, and a pass backwards counts their completions.
#include "solvers/codes/table.h"

#include "solvers/codes/limbs.h"

enum { WORK_PER_EDGE = 6, BYTES_PER_CELL = 16, UNMERGE_CODES = 1000, UNMERGE_BYTES_PER_CODE = 64 };

typedef struct {
  Table *table;
  Budget *budget;
  size_t max_bytes, cell_bytes;
} Builder;

// By formula and not by what is allocated, so that a seeded sample is the same on any machine.
static Status check_size(const Builder *builder) {
  size_t bytes = builder->cell_bytes + graph_bytes(&builder->table->graph);
  return bytes > builder->max_bytes ? STATUS_CAP_REACHED : STATUS_OK;
}

static inline Status reach(Builder *builder, int left, size_t *capacity, uint32_t target) {
  TableLayer *layer = &builder->table->layers[left];
  Vertex *vertex = &builder->table->graph.vertices[target];
  if (vertex->layer == left || vertex->needs > left)
    return STATUS_OK;
  vertex->layer = left;
  if (layer->count == *capacity)
    TRY(budget_grow(builder->budget, &layer->vertices, capacity, layer->count + 1, sizeof target));
  layer->vertices[layer->count++] = target;
  builder->cell_bytes += BYTES_PER_CELL;
  return STATUS_OK;
}

static Status find_states(Builder *builder, int left) {
  Table *table = builder->table;
  Graph *graph = &table->graph;
  const TableLayer *above = &table->layers[left + 1];
  size_t capacity = 0;
  for (size_t i = 0; i < above->count; i++) {
    TRY(graph_expand(graph, above->vertices[i]));
    Edges edges = graph_edges(graph, above->vertices[i]);
    for (const Edge *edge = edges.begin; edge < edges.end; edge++)
      TRY(reach(builder, left, &capacity, edge->target));
    TRY(budget_spend(builder->budget, (size_t)(edges.end - edges.begin + 1) * WORK_PER_EDGE));
    TRY(check_size(builder));
  }
  uint32_t *start = &table->layers[left].start;
  *start = GRAPH_DEAD;
  if (left >= table->domain->shortest)
    TRY(graph_start(graph, left, start));
  return *start == GRAPH_DEAD ? STATUS_OK : reach(builder, left, &capacity, *start);
}

// A state's `layer` and `slot` say where it is in the layer below, if it has completions there.
static void sum_completions(const Graph *graph, uint32_t vertex, const TableLayer *below, int left,
                            mp_limb_t *sum, size_t width) {
  Edges edges = graph_edges(graph, vertex);
  for (const Edge *edge = edges.begin; edge < edges.end; edge++) {
    const Vertex *target = &graph->vertices[edge->target];
    if (target->layer == -1 - left)
      limbs_add_multiple(sum, width, below->completions + target->slot * below->width, below->width,
                         edge->count);
  }
}

static Status index_layer(Builder *builder, int left) {
  TableLayer *layer = &builder->table->layers[left];
  int bits = bit_width(layer->count + layer->count / 2) + (layer->count < 256 ? 2 : 0);
  layer->index_shift = 32 - bits;
  layer->index = budget_alloc(builder->budget, (size_t)bit(bits), sizeof *layer->index);
  TRY(builder->budget->status);
  for (uint32_t i = 0; i < layer->count; i++) {
    TRY(budget_spend(builder->budget, 2 * WORK_PER_EDGE));
    *table_index_slot(layer, layer->vertices[i]) = i + 1;
    Vertex *vertex = &builder->table->graph.vertices[layer->vertices[i]];
    vertex->layer = -2 - left; // negative, to differ from the marks of the first pass
    vertex->slot = i;
  }
  return STATUS_OK;
}

// Also drops the states that have none.
static Status count_completions(Builder *builder, int left) {
  const Graph *graph = &builder->table->graph;
  TableLayer *layer = &builder->table->layers[left];
  const TableLayer *below = left ? layer - 1 : NULL;
  size_t symbols = (size_t)graph->machine->alphabet->size;
  size_t bits =
      below ? limbs_bits(below->completions, below->count, below->width, below->width) : 0;
  size_t width = layer->width = limbs_for_bits(bits + (size_t)bit_width(symbols));
  builder->cell_bytes += layer->count * width * sizeof(mp_limb_t);
  TRY(check_size(builder));
  layer->completions = budget_alloc(builder->budget, layer->count, width * sizeof(mp_limb_t));
  TRY(builder->budget->status);

  size_t kept = 0;
  for (size_t i = 0; i < layer->count; i++) {
    uint32_t vertex = layer->vertices[i];
    mp_limb_t *sum = layer->completions + kept * width;
    TRY(budget_spend(builder->budget, below ? symbols * (width + 2) : graph->machine->step_work));
    if (below)
      sum_completions(graph, vertex, below, left, sum, width);
    else
      *sum = graph_accepts(graph, vertex);
    if (!mpn_zero_p(sum, (mp_size_t)width))
      layer->vertices[kept++] = vertex;
  }
  layer->count = kept;
  return index_layer(builder, left);
}

mpz_ptr table_new_number(const Table *table) {
  const Domain *domain = table->domain;
  size_t bits_per_symbol = (size_t)bit_width((uint64_t)domain->alphabet->size);
  return bigint_new_mpz(table->graph.budget,
                        (size_t)domain->longest * bits_per_symbol + GMP_NUMB_BITS);
}

static Status fill(Budget *budget, const Machine *machine, bool merged, size_t max_bytes,
                   Table *table) {
  const Domain *domain = table->domain;
  TRY(graph_init(&table->graph, budget, machine, merged));
  table->layers = budget_alloc(budget, (size_t)domain->longest + 2, sizeof *table->layers);
  table->count = table_new_number(table);
  TRY(budget->status);

  Builder builder = {table, budget, max_bytes, 0};
  for (int left = domain->longest; left >= 0; left--)
    TRY(find_states(&builder, left));
  for (int left = 0; left <= domain->longest; left++) {
    TRY(count_completions(&builder, left));
    mpz_t view;
    mpz_add(table->count, table->count,
            table_view(&table->layers[left], table->layers[left].start, view));
  }
  return STATUS_OK;
}

Status table_build(Budget *budget, const Domain *domain, RuleList rules, size_t max_bytes,
                   Table *table) {
  TRY(domain_compile(budget, domain, rules, &table->machine));
  return table_fill(budget, domain, max_bytes, table);
}

Status table_fill(Budget *budget, const Domain *domain, size_t max_bytes, Table *table) {
  table->domain = domain;
  // Walks are quicker when symbols keep their names, so states are merged only where they are many.
  bool merged = table->machine.tally_cap || domain->alphabet->size * domain->longest > 200;
  merged &= (table->machine.traits & (USES_PREVIOUS | USES_TALLY)) != 0;
  return fill(budget, &table->machine, merged, max_bytes, table);
}

Status table_unmerge(const Table **table, size_t codes) {
  const Table *merged = *table;
  Budget *budget = merged->graph.budget;
  if (!merged->graph.merged || codes < UNMERGE_CODES)
    return STATUS_OK;
  BudgetMark mark = budget_mark(budget);
  Table *apart = budget_alloc_raw(budget, 1, sizeof *apart);
  TRY(budget->status);
  *apart = (Table){merged->domain, .machine.step_work = merged->machine.step_work};
  size_t most = MIN(codes * UNMERGE_BYTES_PER_CODE, budget_memory_left(budget) / 32);
  if (fill(budget, merged->graph.machine, false, most, apart) == STATUS_OK)
    *table = apart;
  else
    budget_rewind(budget, mark);
  return budget->status;
}
