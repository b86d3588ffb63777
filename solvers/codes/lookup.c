#include "solvers/codes/lookup.h"

#include "solvers/codes/order.h"

// A larger one would not stay in the processor's cache.
enum { MOST_ENTRIES = 1 << 16, WORK_PER_ENTRY = 4, SLOPE_BITS = 57 };

// `rows_after` gives a vertex's latest row plus one, which is in the layer below if it is there.
static void fill_row(Lookup *lookup, const uint32_t *rows_after, int left, uint32_t position) {
  const Table *table = lookup->table;
  const TableLayer *below = &table->layers[left - 1];
  size_t symbols = (size_t)table->domain->alphabet->size;
  size_t row = lookup->first_row[left] + position;
  LookupEntry *entries = lookup->entries + row * (symbols + 1);
  Edges edges = graph_edges(&table->graph, table->layers[left].vertices[position]);
  uint32_t first_below = lookup->first_row[left - 1];
  uint64_t sum = 0;
  size_t symbol = 0;
  size_t first = 0;
  for (const Edge *edge = edges.begin; edge < edges.end; edge++) {
    uint32_t after = rows_after[edge->target];
    if (after <= first_below)
      continue;
    uint64_t each = below->completions[(after - 1 - first_below) * below->width];
    first = sum ? first : edge->first;
    for (; symbol < edge->first; symbol++)
      entries[symbol] = (LookupEntry){.before = sum};
    for (size_t end = symbol + edge->count; symbol < end; symbol++, sum += each)
      entries[symbol] = (LookupEntry){sum, after - 1};
  }
  lookup->guesses[row] =
      (LookupGuess){((uint64_t)(symbol - first) << SLOPE_BITS) / MAX(sum, 1), (uint32_t)first,
                    symbol == first + 1 ? entries[first].next + 1 : 0};
  for (; symbol <= symbols; symbol++)
    entries[symbol] = (LookupEntry){.before = sum};
}

Status lookup_build(const Table *table, size_t codes, Lookup *lookup) {
  Budget *budget = table->graph.budget;
  int longest = table->domain->longest;
  size_t symbols = (size_t)table->domain->alphabet->size;
  size_t rows = 0;
  for (int left = 0; left <= longest; left++)
    rows += table->layers[left].count;
  *lookup = (Lookup){.table = table};
  bool fits = !table->graph.merged && mpz_size(table->count) == 1 && rows * symbols <= MOST_ENTRIES;
  if (!fits || 2 * rows / (size_t)longest >= codes)
    return STATUS_OK;
  size_t entries = rows * (symbols + 1);
  lookup->entries = budget_alloc_raw(budget, entries, sizeof *lookup->entries);
  lookup->guesses = budget_alloc_raw(budget, rows, sizeof *lookup->guesses);
  lookup->first_row = budget_alloc(budget, (size_t)longest + 2, sizeof *lookup->first_row);
  uint32_t *rows_after = budget_alloc(budget, table->graph.states.count, sizeof *rows_after);
  TRY(budget_spend(budget, entries * WORK_PER_ENTRY));
  for (int left = 0; left <= longest; left++) {
    const TableLayer *layer = &table->layers[left];
    lookup->first_row[left + 1] = lookup->first_row[left] + (uint32_t)layer->count;
    for (uint32_t position = 0; left && position < layer->count; position++)
      fill_row(lookup, rows_after, left, position);
    for (uint32_t position = 0; position < layer->count; position++)
      rows_after[layer->vertices[position]] = lookup->first_row[left] + position + 1;
  }
  budget_free(budget, rows_after);
  return STATUS_OK;
}

// Each step of a code waits for the one before, so the codes take their steps side by side.
Status lookup_unrank(const Lookup *lookup, uint64_t *ranks, size_t count, CodeList *codes) {
  assert(count <= LOOKUP_BATCH);
  if (!lookup->entries) {
    for (size_t i = 0; i < count; i++)
      TRY(table_unrank_word(lookup->table, ranks[i], codes));
    return STATUS_OK;
  }
  const Alphabet *alphabet = lookup->table->domain->alphabet;
  size_t symbols = (size_t)alphabet->size;
  uint32_t rows[LOOKUP_BATCH];
  int lengths[LOOKUP_BATCH];
  char *ends[LOOKUP_BATCH];
  int longest = 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t start = table_find_start(lookup->table, &ranks[i], &lengths[i]);
    rows[i] = lookup->first_row[lengths[i]] + start;
    longest = MAX(longest, lengths[i]);
    TRY(budget_spend(codes->budget, (size_t)lengths[i] * (symbols + 4)));
    TRY(code_list_append(codes, (size_t)lengths[i], &ends[i]));
  }
  for (size_t i = 0; i < count; i++) // appending may have moved them
    ends[i] = codes->symbols + codes->ends[codes->count - count + i];
  const Lookup own = *lookup; // or each character written would force its pointers to be read again
  for (int left = longest; left > 0; left--)
    for (size_t i = 0; i < count; i++) {
      if (lengths[i] < left)
        continue;
      LookupGuess guess = own.guesses[rows[i]];
      if (guess.only) { // as in a pattern's fixed parts
        rows[i] = guess.only - 1;
        ends[i][-left] = alphabet->symbols[guess.first];
        continue;
      }
      uint64_t rank = ranks[i];
      const LookupEntry *entries = own.entries + rows[i] * (symbols + 1);
      assert(rank < entries[symbols].before);
      size_t symbol = guess.first + (rank * guess.slope >> SLOPE_BITS);
      while (entries[symbol].before > rank)
        symbol--;
      while (entries[symbol + 1].before <= rank)
        symbol++;
      ranks[i] = rank - entries[symbol].before;
      rows[i] = entries[symbol].next;
      ends[i][-left] = alphabet->symbols[symbol];
    }
  return STATUS_OK;
}

bool lookup_rank(const Lookup *lookup, Text code, uint64_t *rank) {
  const Table *table = lookup->table;
  const Alphabet *alphabet = table->domain->alphabet;
  if (code.size > (size_t)table->domain->longest)
    return false;
  uint64_t before = 0;
  for (size_t length = (size_t)table->domain->shortest; length < code.size; length++) {
    const mp_limb_t *count = table_completions(&table->layers[length], table->layers[length].start);
    before += count ? *count : 0;
  }
  uint32_t start = *table_index_slot(&table->layers[code.size], table->layers[code.size].start);
  if (!start || !code.size)
    return false;
  size_t row = lookup->first_row[code.size] + start - 1;
  for (size_t i = 0; i < code.size; i++) {
    int symbol = alphabet_index(alphabet, code.data[i]);
    if (symbol < 0)
      return false;
    const LookupEntry *entry = lookup->entries + row * ((size_t)alphabet->size + 1) + symbol;
    if (entry[0].before == entry[1].before)
      return false;
    before += entry->before;
    row = entry->next;
  }
  *rank = before;
  return true;
}
