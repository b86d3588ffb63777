// FF1 permutes a power of two, so a number is encrypted until it is below the count: cycle walking.
#include "solvers/codes/keyed/serials.h"

#include "solvers/codes/limbs.h"
#include "solvers/codes/lookup.h"

enum { LEAST_BITS = 20 }; // FF1 is defined on a million numbers or more

Status issuer_init(Issuer *issuer, const Table *table, const AesKey *key, Text tweak) {
  Budget *budget = table->graph.budget;
  *issuer = (Issuer){table, .number = table_new_number(table), .scratch = table_new_number(table)};
  TRY(budget->status);
  mpz_sub_ui(issuer->number, table->count, 1);
  issuer->bits = MAX(mpz_sizeinbase(issuer->number, 2), LEAST_BITS);
  issuer->width = limbs_for_bits(issuer->bits);
  issuer->ff1 = ff1_new(budget, key, tweak, 2, (uint32_t)issuer->bits);
  return budget->status;
}

static void store(const Issuer *issuer, mp_limb_t *limbs, mpz_srcptr number) {
  for (size_t i = 0; i < issuer->width; i++)
    limbs[i] = mpz_getlimbn(number, (mp_size_t)i);
}

static mpz_ptr load(const Issuer *issuer, const mp_limb_t *limbs) {
  mpz_t view;
  mpz_set(issuer->number, mpz_roinit_n(view, limbs, (mp_size_t)issuer->width));
  return issuer->number;
}

static Status walk_each(Issuer *issuer, Ff1Direction direction, mp_limb_t *numbers, size_t count) {
  for (; count--; numbers += issuer->width) {
    mpz_ptr number = load(issuer, numbers);
    do
      TRY(ff1_apply(issuer->ff1, direction, number));
    while (mpz_cmp(number, issuer->table->count) >= 0);
    store(issuer, numbers, number);
  }
  return STATUS_OK;
}

static Ff1Lane lane_of(const mp_limb_t *limbs, size_t width) {
  return (Ff1Lane)(width > 1 ? limbs[1] : 0) << GMP_NUMB_BITS | limbs[0];
}

// Walks differ in length, so a lane takes the next number as soon as its own has arrived.
static Status walk_in_lanes(Issuer *issuer, Ff1Direction direction, mp_limb_t *numbers,
                            size_t count) {
  size_t width = issuer->width;
  mp_limb_t limbs[2] = {0};
  mpz_sub_ui(issuer->number, issuer->table->count, 1);
  store(issuer, limbs, issuer->number);
  Ff1Lane last = lane_of(limbs, width);
  if (issuer->bits == LEAST_BITS)
    ff1_expect(issuer->ff1, ((uint64_t)count << LEAST_BITS) / (limbs[0] + 1));
  Ff1Lane lanes[FF1_LANES];
  mp_limb_t *homes[FF1_LANES];
  for (size_t busy = 0; count || busy;) {
    for (; count && busy < FF1_LANES; count--, numbers += width) {
      homes[busy] = numbers;
      lanes[busy++] = lane_of(numbers, width);
    }
    TRY(ff1_apply_lanes(issuer->ff1, direction, lanes, busy));
    for (size_t i = busy; i-- > 0;) {
      if (lanes[i] > last)
        continue;
      for (size_t limb = 0; limb < width; limb++)
        homes[i][limb] = (mp_limb_t)(lanes[i] >> limb * GMP_NUMB_BITS);
      homes[i] = homes[--busy];
      lanes[i] = lanes[busy];
    }
  }
  return STATUS_OK;
}

static Status walk(Issuer *issuer, Ff1Direction direction, mp_limb_t *numbers, size_t count) {
  return (issuer->bits <= FF1_LANE_BITS ? walk_in_lanes : walk_each)(issuer, direction, numbers,
                                                                     count);
}

Status issuer_issue(Issuer *issuer, mpz_srcptr from, size_t size, CodeList *codes) {
  size_t width = issuer->width;
  mp_limb_t *numbers = budget_alloc_raw(codes->budget, size + 1, width * sizeof *numbers);
  TRY(codes->budget->status);
  store(issuer, numbers, from);
  for (size_t i = 1; i < size; i++)
    mpn_add_1(numbers + i * width, numbers, (mp_size_t)width, i);
  TRY(walk(issuer, FF1_ENCRYPT, numbers, size));

  Lookup lookup;
  TRY(table_unmerge(&issuer->table, size));
  TRY(lookup_build(issuer->table, size, &lookup));
  if (mpz_size(issuer->table->count) == 1) {
    for (size_t i = 0; i < size; i += LOOKUP_BATCH)
      TRY(lookup_unrank(&lookup, numbers + i, MIN(size - i, LOOKUP_BATCH), codes));
    return STATUS_OK;
  }
  for (; size--; numbers += width)
    TRY(table_unrank(issuer->table, load(issuer, numbers), issuer->scratch, codes));
  return STATUS_OK;
}

// With more ranks than codes some repeat, and in a small set their walks are long. Walking from
// every rank once visits no number twice.
static Status decrypt_by_table(Issuer *issuer, mp_limb_t *ranks, size_t count) {
  size_t size = (size_t)mpz_getlimbn(issuer->table->count, 0);
  mp_limb_t *serials = budget_alloc_raw(issuer->table->graph.budget, size, sizeof *serials);
  TRY(issuer->table->graph.budget->status);
  for (size_t rank = 0; rank < size; rank++)
    serials[rank] = rank;
  TRY(walk(issuer, FF1_DECRYPT, serials, size));
  for (size_t i = 0; i < count; i++)
    ranks[i] = serials[ranks[i]];
  return STATUS_OK;
}

Status issuer_identify(Issuer *issuer, const Text *codes, size_t count, bool *valid,
                       mp_limb_t **serials) {
  Lookup lookup;
  TRY(table_unmerge(&issuer->table, count));
  TRY(lookup_build(issuer->table, count, &lookup));
  const Table *table = issuer->table;
  *serials = budget_alloc_raw(table->graph.budget, count, issuer->width * sizeof **serials);
  TRY(table->graph.budget->status);
  size_t found = 0;
  for (size_t i = 0; i < count; found += valid[i++]) {
    mp_limb_t *rank = *serials + found * issuer->width;
    TRY(budget_spend(table->graph.budget, 4 * codes[i].size + issuer->width));
    if (lookup.entries) {
      valid[i] = lookup_rank(&lookup, codes[i], rank);
    } else {
      TRY(table_rank(table, codes[i], issuer->number, &valid[i]));
      store(issuer, rank, issuer->number);
    }
  }
  return mpz_cmp_ui(table->count, found) < 0 ? decrypt_by_table(issuer, *serials, found)
                                             : walk(issuer, FF1_DECRYPT, *serials, found);
}
