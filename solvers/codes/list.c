// Only the first code of a page is unranked. The rest follow like an odometer's readings.
#include <string.h>

#include "solvers/codes/cursor.h"
#include "solvers/codes/order.h"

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
    char *code = NULL;
    TRY(code_list_append(codes, (size_t)odometer.length, &code));
    memcpy(code, odometer.code, (size_t)odometer.length);
  }
  return STATUS_OK;
}
