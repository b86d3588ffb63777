// The codes that pass along an edge are the prefixes that reach it, times the completions after it.
//
// Merged states rename symbols, but only within a class that every rule treats alike. So the sum
// over a class is right, and its symbols have equal shares.
#include "solvers/codes/positions.h"

#include "solvers/codes/limbs.h"

enum { STARTING, ENDING, SIDES, WORK_PER_EDGE = 8 };

static mp_limb_t *sum_at(const Positions *positions, int position, int symbol, int side) {
  size_t symbols = (size_t)positions->table.domain->alphabet->size;
  size_t cell = ((size_t)position * symbols + (size_t)symbol) * SIDES + (size_t)side;
  return positions->sums + cell * positions->width;
}

// No number here is above the count of all valid codes, so none outgrows the width.
static void add_edge(const Positions *positions, int position, const Edge *edge,
                     const mp_limb_t *prefixes, const mp_limb_t *completions, size_t their_width) {
  mp_limb_t *starting = sum_at(positions, position, edge->first, STARTING);
  mp_limb_t *ending = sum_at(positions, position, edge->first + edge->count - 1, ENDING);
  for (size_t limb = 0, width = positions->width; limb < width; limb++)
    if (prefixes[limb]) {
      limbs_add_multiple(starting + limb, width - limb, completions, their_width, prefixes[limb]);
      limbs_add_multiple(ending + limb, width - limb, completions, their_width, prefixes[limb]);
    }
}

static Status advance(const Positions *positions, int position, const TableLayer *layer,
                      const mp_limb_t *from, mp_limb_t *to) {
  const Graph *graph = &positions->table.graph;
  const TableLayer *below = layer - 1;
  size_t width = positions->width;
  memset(to, 0, below->count * width * sizeof *to);
  TRY(budget_spend(graph->budget, (1 + layer->count + below->count) * width));
  for (size_t i = 0; i < layer->count; i++) {
    const mp_limb_t *prefixes = from + i * width;
    if (mpn_zero_p(prefixes, (mp_size_t)width))
      continue;
    Edges edges = graph_edges(graph, layer->vertices[i]);
    for (const Edge *edge = edges.begin; edge < edges.end; edge++) {
      size_t slot = *table_index_slot(below, edge->target);
      if (!slot--)
        continue;
      TRY(budget_spend(graph->budget, WORK_PER_EDGE + width * below->width));
      limbs_add_multiple(to + slot * width, width, prefixes, width, edge->count);
      add_edge(positions, position, edge, prefixes, below->completions + slot * below->width,
               below->width);
    }
  }
  return STATUS_OK;
}

// Codes of different lengths share the table's layers but not its positions, so each has a pass.
static Status add_length(const Positions *positions, int length, mp_limb_t *prefixes[2]) {
  const TableLayer *top = &positions->table.layers[length];
  size_t slot = *table_index_slot(top, top->start);
  if (!slot--)
    return STATUS_OK;
  memset(prefixes[0], 0, top->count * positions->width * sizeof(mp_limb_t));
  prefixes[0][slot * positions->width] = 1;
  for (int at = 0; at < length; at++)
    TRY(advance(positions, at, top - at, prefixes[at % 2], prefixes[1 - at % 2]));
  return STATUS_OK;
}

Status positions_count(Budget *budget, const Domain *domain, RuleList rules, Positions *positions) {
  Table *table = &positions->table;
  TRY(domain_compile(budget, domain, rules, &table->machine));
  machine_part_classes(&table->machine);
  TRY(table_fill(budget, domain, TABLE_ANY_SIZE, table));
  size_t most_states = 0;
  for (int left = 0; left <= domain->longest; left++)
    most_states = MAX(most_states, table->layers[left].count);
  positions->width = MAX(mpz_size(table->count), 1);
  size_t bytes = positions->width * sizeof(mp_limb_t);
  positions->sums =
      budget_alloc(budget, (size_t)domain->longest * (size_t)domain->alphabet->size * SIDES, bytes);
  mp_limb_t *prefixes[] = {budget_alloc_raw(budget, most_states, bytes),
                           budget_alloc_raw(budget, most_states, bytes)};
  TRY(budget->status);
  for (int length = domain->shortest; length <= domain->longest; length++)
    TRY(add_length(positions, length, prefixes));
  return STATUS_OK;
}

Status positions_read(const Positions *positions, int position, mpz_ptr *counts) {
  const Machine *machine = &positions->table.machine;
  int symbols = machine->alphabet->size;
  mp_size_t width = (mp_size_t)positions->width;
  mpz_t view;
  for (int s = 0; s < symbols; s++) {
    mpz_set(counts[s], mpz_roinit_n(view, sum_at(positions, position, s, STARTING), width));
    if (!s)
      continue;
    mpz_add(counts[s], counts[s], counts[s - 1]);
    mpz_sub(counts[s], counts[s],
            mpz_roinit_n(view, sum_at(positions, position, s - 1, ENDING), width));
  }
  uint64_t others[ALPHABET_MAX] = {0}; // in the class that a symbol leads
  for (int s = 0; s < symbols; s++)
    if (machine->class_of[s] != s) {
      mpz_add(counts[machine->class_of[s]], counts[machine->class_of[s]], counts[s]);
      others[machine->class_of[s]]++;
    }
  for (int s = 0; s < symbols; s++) {
    assert(mpz_divisible_ui_p(counts[s], others[s] + 1));
    mpz_divexact_ui(counts[s], counts[machine->class_of[s]], others[s] + 1);
  }
  return budget_spend(positions->table.graph.budget, (size_t)symbols * (50 + 5 * positions->width));
}
