#include "solvers/codes/cursor.h"

#include "solvers/rules/symmetry.h"

bool cursor_start(Cursor *cursor, const Table *table, int length) {
  cursor->vertex = table->layers[length].start;
  cursor->left = length;
  cursor->renamed = false;
  return table_completions(&table->layers[length], cursor->vertex) != NULL;
}

Edges cursor_edges(const Cursor *cursor, const Table *table, Edge space[ALPHABET_MAX]) {
  if (!cursor->renamed)
    return graph_edges(&table->graph, cursor->vertex);
  int symbols = table->domain->alphabet->size;
  uint32_t by_name[ALPHABET_MAX];
  uint32_t by_symbol[ALPHABET_MAX];
  graph_row(&table->graph, cursor->vertex, by_name);
  for (int symbol = 0; symbol < symbols; symbol++)
    by_symbol[symbol] = by_name[cursor->name[symbol]];
  return (Edges){space, space + graph_pack_row(by_symbol, symbols, space)};
}

// Repeats the step that made the edge, to learn how it renamed the symbols.
static void follow_renaming(Cursor *cursor, const Graph *graph, int symbol) {
  uint8_t new_name[ALPHABET_MAX];
  machine_step(graph->machine, graph_state(graph, cursor->vertex), graph->scratch,
               cursor->renamed ? cursor->name[symbol] : symbol);
  if (!symmetry_normalize(graph->machine, graph->scratch, new_name))
    return;
  for (int each = 0; each < graph->machine->alphabet->size; each++)
    cursor->name[each] = new_name[cursor->renamed ? cursor->name[each] : each];
  cursor->renamed = true;
}

void cursor_move(Cursor *cursor, const Table *table, int symbol, uint32_t target) {
  const Graph *graph = &table->graph;
  if (graph->merged && symmetry_applies(graph_state(graph, target)))
    follow_renaming(cursor, graph, symbol);
  cursor->vertex = target;
  cursor->left--;
  assert(cursor->left >= 0 && table_completions(&table->layers[cursor->left], target));
}

size_t cursor_work(const Table *table) {
  return table->machine.step_work + 6 * (size_t)table->domain->alphabet->size;
}
