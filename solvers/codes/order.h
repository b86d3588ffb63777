// The valid codes in order, shorter first: from a code to its rank, and back.
#pragma once

#include "solvers/codes/code_list.h"
#include "solvers/codes/table.h"

// How many valid codes come before `code`, which may be any printable text.
Status table_rank(const Table *table, Text code, mpz_ptr rank, bool *valid);

// Appends the code of this rank, which must be below the count. `rank` and `scratch` are used up.
Status table_unrank(const Table *table, mpz_ptr rank, mpz_ptr scratch, CodeList *codes);

// The same, for a table whose count fits in a word.
Status table_unrank_word(const Table *table, uint64_t rank, CodeList *codes);

// Appends up to `limit` codes, from the one of rank `offset`.
Status table_list(const Table *table, mpz_srcptr offset, size_t limit, CodeList *codes);
