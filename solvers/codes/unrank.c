#include "solvers/codes/cursor.h"
#include "solvers/codes/order.h"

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
  int length = table->domain->shortest;
  for (;; length++) {
    const mp_limb_t *count = table_completions(&table->layers[length], table->layers[length].start);
    if (count && rank < *count)
      break;
    rank -= count ? *count : 0;
  }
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
