#include "solvers/codes/cursor.h"
#include "solvers/codes/order.h"

Status table_rank(const Table *table, Text code, mpz_ptr rank, bool *valid) {
  const Domain *domain = table->domain;
  Budget *budget = table->graph.budget;
  mpz_t view;
  mpz_set_ui(rank, 0);
  for (size_t length = 0; length < code.size && length <= (size_t)domain->longest; length++)
    mpz_add(rank, rank, table_view(&table->layers[length], table->layers[length].start, view));

  Cursor cursor;
  *valid = code.size <= (size_t)domain->longest && cursor_start(&cursor, table, (int)code.size);
  for (size_t i = 0; *valid && i < code.size; i++) {
    const TableLayer *below = &table->layers[cursor.left - 1];
    TRY(budget_spend(budget, cursor_work(table) * below->width));
    int lower = 0; // symbols of the alphabet below this one
    while (lower < domain->alphabet->size && domain->alphabet->symbols[lower] < code.data[i])
      lower++;
    uint32_t target = GRAPH_DEAD;
    Edge space[ALPHABET_MAX];
    Edges edges = cursor_edges(&cursor, table, space);
    for (const Edge *edge = edges.begin; edge < edges.end && edge->first <= lower; edge++) {
      int passed = MIN(edge->count, lower - edge->first);
      mpz_addmul_ui(rank, table_view(below, edge->target, view), (unsigned long)passed);
      if (passed < edge->count && domain->alphabet->symbols[lower] == code.data[i])
        target = edge->target;
    }
    *valid = table_completions(below, target) != NULL;
    if (*valid)
      cursor_move(&cursor, table, lower, target);
  }
  return STATUS_OK;
}
