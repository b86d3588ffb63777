#include "solvers/codes/order.h"

#include "solvers/codes/limbs.h"
#include "solvers/rules/symmetry.h"

// A place in a table, reached by real symbols. The table's states may have renamed them (see
// rules/symmetry.h), so a cursor remembers what each is called now.
typedef struct {
  uint32_t vertex;
  int left;
  bool renamed;
  uint8_t name[ALPHABET_MAX]; // if renamed
} Cursor;

// Before the first symbol of a code this long. False if no such code is valid.
static bool cursor_start(Cursor *cursor, const Table *table, int length) {
  cursor->vertex = table->layers[length].start;
  cursor->left = length;
  cursor->renamed = false;
  return table_completions(&table->layers[length], cursor->vertex) != NULL;
}

// The ways on, by real symbol. Some may have no completions. `space` may be used to hold them.
static Edges cursor_edges(const Cursor *cursor, const Table *table, Edge space[ALPHABET_MAX]) {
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

// `target` is where the symbol's edge leads, and must have completions.
static void cursor_move(Cursor *cursor, const Table *table, int symbol, uint32_t target) {
  const Graph *graph = &table->graph;
  if (graph->merged && symmetry_applies(graph_state(graph, target)))
    follow_renaming(cursor, graph, symbol);
  cursor->vertex = target;
  cursor->left--;
  assert(cursor->left >= 0 && table_completions(&table->layers[cursor->left], target));
}

// To charge for cursor_edges(), a look at each edge's completions, and cursor_move().
static size_t cursor_work(const Table *table) {
  return table->machine.step_work + 6 * (size_t)table->domain->alphabet->size;
}

Status table_rank(const Table *table, Text code, mpz_ptr rank, bool *valid) {
  const Domain *domain = table->domain;
  Budget *budget = table->graph.budget;
  mpz_t view;
  mpz_set_ui(rank, 0);
  for (size_t length = 0; length < code.size && length <= (size_t)domain->longest; length++)
    mpz_add(rank, rank, table_view(&table->layers[length], table->layers[length].start, view));

  size_t width = MAX(mpz_size(table->count), 1);
  size_t used = mpz_size(rank);
  mp_limb_t *sum = mpz_limbs_modify(rank, (mp_size_t)width);
  memset(sum + used, 0, (width - used) * sizeof *sum);
  Cursor cursor;
  *valid = code.size <= (size_t)domain->longest && cursor_start(&cursor, table, (int)code.size);
  for (size_t i = 0; *valid && i < code.size; i++) {
    const TableLayer *below = &table->layers[cursor.left - 1];
    TRY(budget_spend(budget, cursor_work(table) * below->width));
    int lower = MAX(alphabet_index(domain->alphabet, code.data[i]), 0); // symbols below this one
    while (lower < domain->alphabet->size && domain->alphabet->symbols[lower] < code.data[i])
      lower++;
    uint32_t target = GRAPH_DEAD;
    Edge space[ALPHABET_MAX];
    Edges edges = cursor_edges(&cursor, table, space);
    for (const Edge *edge = edges.begin; edge < edges.end && edge->first <= lower; edge++) {
      int passed = MIN(edge->count, lower - edge->first);
      const mp_limb_t *each = table_completions(below, edge->target);
      if (each)
        limbs_add_multiple(sum, width, each, below->width, (mp_limb_t)passed);
      if (passed < edge->count && domain->alphabet->symbols[lower] == code.data[i])
        target = edge->target;
    }
    *valid = table_completions(below, target) != NULL;
    if (*valid)
      cursor_move(&cursor, table, lower, target);
  }
  mpz_limbs_finish(rank, (mp_size_t)width);
  return STATUS_OK;
}

// Both take the symbol whose completions hold the one of this rank, and leave the rank within
// those.
static inline int choose_by_word(Cursor *cursor, const Table *table, uint64_t *rank) {
  const TableLayer *below = &table->layers[cursor->left - 1];
  Edge space[ALPHABET_MAX];
  for (const Edge *edge = cursor_edges(cursor, table, space).begin;; edge++) {
    const mp_limb_t *each = table_completions(below, edge->target);
    uint64_t all = each ? *each * edge->count : 0;
    if (*rank >= all) {
      *rank -= all;
      continue;
    }
    int symbol = edge->first;
    if (edge->count > 1) {
      symbol += (int)(*rank / *each);
      *rank %= *each;
    }
    cursor_move(cursor, table, symbol, edge->target);
    return symbol;
  }
}

static int choose_by_big(Cursor *cursor, const Table *table, mpz_ptr rank, mpz_ptr quotient) {
  const TableLayer *below = &table->layers[cursor->left - 1];
  Edge space[ALPHABET_MAX];
  for (const Edge *edge = cursor_edges(cursor, table, space).begin;; edge++) {
    mpz_t view;
    mpz_srcptr each = table_view(below, edge->target, view);
    if (!mpz_sgn(each))
      continue;
    mpz_tdiv_q(quotient, rank, each);
    uint64_t passed = mpz_cmp_ui(quotient, edge->count) < 0 ? mpz_get_ui(quotient) : edge->count;
    mpz_submul_ui(rank, each, passed);
    if (passed < edge->count) {
      cursor_move(cursor, table, edge->first + (int)passed, edge->target);
      return edge->first + (int)passed;
    }
  }
}

// The cursor's completions must fit in a word.
static Status finish_by_word(Cursor *cursor, const Table *table, uint64_t rank, char *code) {
  TRY(budget_spend(table->graph.budget, (size_t)cursor->left * cursor_work(table)));
  while (cursor->left)
    *code++ = table->domain->alphabet->symbols[choose_by_word(cursor, table, &rank)];
  assert(rank == 0); // a whole code is its own one completion
  return STATUS_OK;
}

Status table_unrank_word(const Table *table, uint64_t rank, CodeList *codes) {
  assert(mpz_size(table->count) == 1 && rank < mpz_get_ui(table->count));
  int length = 0;
  table_find_start(table, &rank, &length);
  Cursor cursor;
  cursor_start(&cursor, table, length);
  char *code = NULL;
  TRY(budget_spend(table->graph.budget, 4 * (size_t)length));
  TRY(code_list_append(codes, (size_t)length, &code));
  return finish_by_word(&cursor, table, rank, code);
}

Status table_unrank(const Table *table, mpz_ptr rank, mpz_ptr scratch, CodeList *codes) {
  assert(mpz_cmp(rank, table->count) < 0);
  Budget *budget = table->graph.budget;
  mpz_t view;
  int length = table->domain->shortest;
  for (;; length++) {
    mpz_srcptr count = table_view(&table->layers[length], table->layers[length].start, view);
    TRY(budget_spend(budget, 10 + mpz_size(rank)));
    if (mpz_cmp(rank, count) < 0)
      break;
    mpz_sub(rank, rank, count);
  }
  Cursor cursor;
  cursor_start(&cursor, table, length);
  char *code = NULL;
  TRY(code_list_append(codes, (size_t)length, &code));
  while (mpz_size(table_view(&table->layers[cursor.left], cursor.vertex, view)) > 1) {
    TRY(budget_spend(budget, 4 * cursor_work(table) + 8 * table->layers[cursor.left].width));
    *code++ = table->domain->alphabet->symbols[choose_by_big(&cursor, table, rank, scratch)];
  }
  return finish_by_word(&cursor, table, mpz_get_ui(rank), code);
}

// Only the first code of a page is unranked. The rest follow like an odometer's readings.
typedef struct {
  const Table *table;
  Cursor *cursors; // before each position
  char *code;
  int length;
} Odometer;

// Sets a position to its lowest symbol, from `lowest` up, that has completions.
static Status set_position(Odometer *odometer, int position, int lowest, bool *found) {
  const Table *table = odometer->table;
  Cursor *cursor = &odometer->cursors[position];
  TRY(budget_spend(table->graph.budget, cursor_work(table)));
  Edge space[ALPHABET_MAX];
  Edges edges = cursor_edges(cursor, table, space);
  *found = false;
  for (const Edge *edge = edges.begin; edge < edges.end && !*found; edge++) {
    int symbol = MAX(edge->first, lowest);
    *found = symbol < edge->first + edge->count &&
             table_completions(&table->layers[cursor->left - 1], edge->target);
    if (*found) {
      odometer->code[position] = table->domain->alphabet->symbols[symbol];
      cursor[1] = *cursor;
      cursor_move(&cursor[1], table, symbol, edge->target);
    }
  }
  return STATUS_OK;
}

static Status set_to(Odometer *odometer, Text code) {
  odometer->length = (int)code.size;
  cursor_start(odometer->cursors, odometer->table, odometer->length);
  for (int position = 0; position < odometer->length; position++) {
    int symbol = alphabet_index(odometer->table->domain->alphabet, code.data[position]);
    TRY(set_position(odometer, position, symbol, &(bool){false}));
  }
  return STATUS_OK;
}

static Status turn(Odometer *odometer, bool *turned) {
  const Domain *domain = odometer->table->domain;
  int position = odometer->length;
  *turned = false;
  while (!*turned && position-- > 0) {
    int next = alphabet_index(domain->alphabet, odometer->code[position]) + 1;
    TRY(set_position(odometer, position, next, turned));
  }
  while (!*turned && odometer->length < domain->longest)
    *turned = cursor_start(odometer->cursors, odometer->table, ++odometer->length);
  while (*turned && ++position < odometer->length)
    TRY(set_position(odometer, position, 0, turned));
  return STATUS_OK;
}

Status table_list(const Table *table, mpz_srcptr offset, size_t limit, CodeList *codes) {
  if (!limit || mpz_cmp(offset, table->count) >= 0)
    return STATUS_OK;
  Budget *budget = table->graph.budget;
  size_t longest = (size_t)table->domain->longest;
  mpz_ptr rank = table_new_number(table);
  mpz_ptr scratch = table_new_number(table);
  Odometer odometer = {table, budget_alloc_raw(budget, longest + 1, sizeof(Cursor)),
                       budget_alloc_raw(budget, longest, 1), 0};
  TRY(budget->status);
  mpz_set(rank, offset);
  TRY(table_unrank(table, rank, scratch, codes));
  TRY(set_to(&odometer, code_list_at(codes, codes->count - 1)));
  for (size_t listed = 1; listed < limit; listed++) {
    bool turned = false;
    TRY(turn(&odometer, &turned));
    if (!turned)
      break;
    TRY(code_list_add(codes, (Text){odometer.code, (size_t)odometer.length}));
  }
  return STATUS_OK;
}
