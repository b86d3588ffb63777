// Drawing a code is unranking a uniform number. Rejecting those that will not do keeps it uniform.
#include "solvers/codes/lookup.h"
#include "solvers/codes/order.h"
#include "solvers/codes/rank_source.h"
#include "solvers/codes/sampler.h"

typedef struct {
  Sampler *sampler;
  const CodeSource *source;
  Random *random;
  RankSource ranks; // for a table whose count fits in a word
  Lookup lookup;
} Drawer;

static Drawer drawer_of(Sampler *sampler, const CodeSource *source, Random *random) {
  uint64_t bound = source->table ? mpz_get_ui(source->table->count) : 0;
  return (Drawer){sampler, source, random, rank_source(random, bound), {.table = source->table}};
}

static Status draw_rank(const Drawer *drawer, mpz_srcptr bound) {
  mpz_ptr rank = drawer->sampler->rank;
  size_t size = mpz_size(bound);
  uint64_t top_mask = low_bits(bit_width(mpz_getlimbn(bound, (mp_size_t)size - 1)));
  do {
    TRY(budget_spend(drawer->sampler->budget, 20 * size));
    mp_limb_t *limbs = mpz_limbs_write(rank, (mp_size_t)size);
    for (size_t i = 0; i < size; i++)
      limbs[i] = random_word(drawer->random) & (i + 1 == size ? top_mask : UINT64_MAX);
    mpz_limbs_finish(rank, (mp_size_t)size);
  } while (mpz_cmp(rank, bound) >= 0);
  return STATUS_OK;
}

static Status draw_path(const Drawer *drawer, CodeList *codes) {
  const Paths *paths = drawer->source->paths;
  for (bool first = false;; codes->count--) {
    TRY(draw_rank(drawer, paths->count));
    TRY(paths_unrank(paths, drawer->sampler->rank, drawer->sampler->scratch, codes, &first));
    if (first)
      return STATUS_OK;
  }
}

static Status draw_big(const Drawer *drawer, CodeList *codes) {
  const Table *table = drawer->lookup.table;
  TRY(draw_rank(drawer, table->count));
  return table_unrank(table, drawer->sampler->rank, drawer->sampler->scratch, codes);
}

// Appends uniform codes of the source.
static Status draw_batch(Drawer *drawer, size_t size, CodeList *batch) {
  const Table *table = drawer->lookup.table;
  if (!table || mpz_size(table->count) != 1) {
    while (size--)
      TRY((table ? draw_big : draw_path)(drawer, batch));
    return STATUS_OK;
  }
  uint64_t ranks[LOOKUP_BATCH];
  for (size_t i = 0; i < size; i++)
    ranks[i] = rank_source_next(&drawer->ranks);
  return lookup_unrank(&drawer->lookup, ranks, size, batch);
}

static Status test_code(Sampler *sampler, const CodeSource *source, Text code, bool *valid) {
  *valid = true;
  if (source->test_shape)
    TRY(tester_run(&sampler->shape, code, valid));
  return *valid && source->test_rules ? tester_run(&sampler->rules, code, valid) : STATUS_OK;
}

Status sampler_allows(Sampler *sampler, const CodeSource *source, Text code, bool *allowed) {
  TRY(test_code(sampler, source, code, allowed));
  if (*allowed && sampler->spacing) {
    SpacingClash clash;
    TRY(spacing_test(sampler->spacing, code, &clash));
    *allowed = !clash.min_distance && !clash.unique_prefix && !clash.prefix_free;
  }
  return STATUS_OK;
}

// Keeps the code just appended to the sample if it is new and allowed, or else takes it back.
static Status admit_last(Sampler *sampler, const CodeSource *source) {
  CodeSet *taken = &sampler->sample->taken;
  Text code = code_list_at(&taken->list, taken->list.count - 1);
  bool allowed = true;
  TRY(sampler_allows(sampler, source, code, &allowed));
  if (!allowed)
    taken->list.count--;
  else if (sampler->spacing) // which bars repeats too
    return spacing_hold(sampler->spacing, code);
  else
    code_set_admit(taken, 1);
  return STATUS_OK;
}

// Dealing shuffled ranks never repeats.
Status sampler_deal(Sampler *sampler, const CodeSource *source, const CodeList *listed) {
  CodeList *taken = &sampler->sample->taken.list;
  size_t count = listed ? listed->count : (size_t)mpz_get_ui(source->table->count);
  uint32_t *ranks = budget_alloc_raw(sampler->budget, count, sizeof *ranks);
  TRY(sampler->budget->status);
  for (size_t i = 0; i < count; i++)
    ranks[i] = (uint32_t)i;
  while (count && sampler_wants(sampler)) {
    uint32_t *dealt = &ranks[random_below(sampler->random, count--)];
    TRY(listed ? code_list_add(taken, code_list_at(listed, *dealt))
               : table_unrank_word(source->table, *dealt, taken));
    TRY(admit_last(sampler, source));
    *dealt = ranks[count];
  }
  return STATUS_OK;
}

// `batch` is scratch space.
static Status draw_and_test(Drawer *drawer, size_t size, CodeList *batch) {
  Sampler *sampler = drawer->sampler;
  batch->count = 0;
  TRY(draw_batch(drawer, size, batch));
  for (size_t i = 0; sampler->spacing && i < size; i++)
    spacing_prefetch(sampler->spacing, code_list_at(batch, i));
  for (size_t i = 0; i < size; i++) {
    TRY(code_list_add(&sampler->sample->taken.list, code_list_at(batch, i)));
    TRY(admit_last(sampler, drawer->source));
  }
  return STATUS_OK;
}

// Draws a few codes ahead, so that they wait for memory together. It draws none that one at a time
// would not have, so a seed gives the same.
static Status draw_in_batches(Drawer *drawer, uint64_t most_draws) {
  Sampler *sampler = drawer->sampler;
  CodeSet *taken = &sampler->sample->taken;
  CodeList batch = {.budget = sampler->budget};
  for (size_t size = 0; most_draws && sampler_wants(sampler); most_draws -= size) {
    size = (size_t)MIN(MIN(most_draws, sampler_wants(sampler)),
                       MIN((size_t)LOOKUP_BATCH, CODES_AHEAD));
    if (drawer->source->test_rules || drawer->source->test_shape || sampler->spacing) {
      TRY(draw_and_test(drawer, size, &batch));
    } else {
      TRY(draw_batch(drawer, size, &taken->list));
      code_set_admit(taken, size);
    }
  }
  return STATUS_OK;
}

Status sampler_draw(Sampler *sampler, const CodeSource *source, uint64_t most_draws) {
  const Table *table = source->table;
  if (table && sampler_wants_most_of(sampler, table))
    return sampler_deal(sampler, source, NULL);
  Drawer drawer = drawer_of(sampler, source, sampler->random);
  if (table) {
    // Tallies seldom unmerge, and a vain try should cost little.
    TRY(table_unmerge(&table, sampler_wants(sampler) / (table->machine.tally_cap ? 4 : 1)));
    TRY(lookup_build(table,
                     sampler->spacing ? (size_t)MIN(most_draws, SIZE_MAX) : sampler_wants(sampler),
                     &drawer.lookup));
  }
  return draw_in_batches(&drawer, most_draws);
}

// On random numbers of its own, so that it leaves no trace on a seeded sample.
Status sampler_probe(Sampler *sampler, const CodeSource *source, int draws, int *passes) {
  Random random;
  random_from_seed(&random, "probe");
  Drawer drawer = drawer_of(sampler, source, &random);
  CodeList drawn = {.budget = sampler->budget};
  for (*passes = 0; draws > 0; draws--, drawn.count--) {
    bool valid = false;
    TRY(draw_batch(&drawer, 1, &drawn));
    TRY(test_code(sampler, source, code_list_at(&drawn, 0), &valid));
    *passes += valid;
  }
  return STATUS_OK;
}
