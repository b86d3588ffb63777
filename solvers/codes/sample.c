// Sampling is unranking a uniform number. Where the rules have too many states for a table, codes
// are drawn from the whole domain and the invalid ones rejected, which is just as uniform.
// The choice rests on sizes and on the random numbers, never on the clock, so a seed decides all.
#include "solvers/codes/sample.h"

#include <inttypes.h>

#include "solvers/base/text.h"
#include "solvers/codes/count.h"
#include "solvers/codes/lookup.h"
#include "solvers/codes/order.h"
#include "solvers/codes/rank_source.h"

#define QUICK_TABLE_BYTES ((size_t)24 << 20)
#define LARGE_TABLE_BYTES ((size_t)144 << 20)
#define QUICK_COUNT_BYTES ((size_t)2 << 20)
#define QUICK_COUNT_WORK UINT64_C(400000000)

// A list of words adds states in step with its size, which is no sign that the rules explode.
#define BYTES_PER_WORD_SYMBOL 80
#define MOST_WORD_BYTES ((size_t)64 << 20)

// Rejection is tried on PROBE_STEPS' worth of symbols, and kept if it would end within FAIR_STEPS.
enum { PROBE_STEPS = 400000, FAIR_STEPS = 40000000 };

typedef struct {
  Budget *budget;
  const SampleRequest *request;
  Random *random;
  Sample *sample;
  Machine machine; // the rules alone
  uint64_t *state;
  mpz_ptr rank, scratch;
  RankSource ranks; // for a table whose count fits in a word
} Sampler;

static size_t still_wanted(const Sampler *sampler) {
  return sampler->sample->first + sampler->request->size - sampler->sample->taken.list.count;
}

static Status compile_rules(Sampler *sampler) {
  const Domain *domain = sampler->request->domain;
  if (sampler->state)
    return STATUS_OK;
  TRY(machine_compile(sampler->budget, domain->alphabet, domain->longest, sampler->request->rules,
                      NULL, &sampler->machine));
  sampler->state = machine_new_states(sampler->budget, &sampler->machine, 1);
  return sampler->budget->status;
}

static Status take_excluded(Sampler *sampler, Report *report) {
  const SampleRequest *request = sampler->request;
  Sample *sample = sampler->sample;
  TRY(code_set_init(&sample->taken, sampler->budget, request->exclude_count + request->size));
  for (size_t i = 0; i < request->exclude_count; i++) {
    Text code = request->exclude[i];
    bool valid = false;
    code_set_prefetch(&sample->taken, code);
    TRY(compile_rules(sampler));
    TRY(budget_spend(sampler->budget, 10 + code.size));
    if (domain_contains(request->domain, code))
      TRY(machine_test(sampler->budget, &sampler->machine, sampler->state, code, &valid));
    else
      domain_warn_outside(report, i, code);
    if (valid)
      TRY(code_set_add(&sample->taken, code));
  }
  sample->first = sample->taken.list.count;
  return STATUS_OK;
}

static Status draw_rank(Sampler *sampler, mpz_srcptr bound) {
  size_t size = mpz_size(bound);
  uint64_t top_mask = low_bits(bit_width(mpz_getlimbn(bound, (mp_size_t)size - 1)));
  do {
    TRY(budget_spend(sampler->budget, 20 * size));
    mp_limb_t *limbs = mpz_limbs_write(sampler->rank, (mp_size_t)size);
    for (size_t i = 0; i < size; i++)
      limbs[i] = random_word(sampler->random) & (i + 1 == size ? top_mask : UINT64_MAX);
    mpz_limbs_finish(sampler->rank, (mp_size_t)size);
  } while (mpz_cmp(sampler->rank, bound) >= 0);
  return STATUS_OK;
}

// Appends a uniform code of the table to the list, not yet admitted to the set. `lookup` may be
// NULL.
static Status draw_code(Sampler *sampler, const Table *table, const Lookup *lookup) {
  CodeList *codes = &sampler->sample->taken.list;
  if (mpz_size(table->count) == 1) {
    uint64_t rank = rank_source_next(&sampler->ranks);
    return lookup ? lookup_unrank(lookup, rank, codes) : table_unrank_word(table, rank, codes);
  }
  TRY(draw_rank(sampler, table->count));
  return table_unrank(table, sampler->rank, sampler->scratch, codes);
}

// Admits the code just drawn if it is new and, where the table did not see to that, valid.
static Status admit_if_valid(Sampler *sampler, bool test_rules) {
  CodeSet *taken = &sampler->sample->taken;
  bool valid = true;
  if (test_rules)
    TRY(machine_test(sampler->budget, &sampler->machine, sampler->state,
                     code_list_at(&taken->list, taken->list.count - 1), &valid));
  if (valid)
    code_set_admit_last(taken);
  else
    taken->list.count--;
  return STATUS_OK;
}

// When few codes are free, drawing would mostly repeat. Dealing shuffled ranks never does.
static Status deal_all(Sampler *sampler, const Table *table, bool test_rules) {
  size_t count = mpz_get_ui(table->count);
  uint32_t *ranks = budget_alloc_raw(sampler->budget, count, sizeof *ranks);
  TRY(sampler->budget->status);
  for (size_t i = 0; i < count; i++)
    ranks[i] = (uint32_t)i;
  while (count && still_wanted(sampler)) {
    uint32_t *dealt = &ranks[random_below(sampler->random, count--)];
    TRY(table_unrank_word(table, *dealt, &sampler->sample->taken.list));
    TRY(admit_if_valid(sampler, test_rules));
    *dealt = ranks[count];
  }
  return STATUS_OK;
}

static Status draw_from(Sampler *sampler, const Table *table, bool test_rules,
                        uint64_t most_draws) {
  size_t needed = sampler->sample->first + sampler->request->size;
  if (mpz_cmp_ui(table->count, 2 * needed) <= 0)
    return deal_all(sampler, table, test_rules);
  sampler->ranks = rank_source(sampler->random, mpz_get_ui(table->count));
  Lookup lookup;
  bool looked_up = lookup_pays(table, still_wanted(sampler));
  if (looked_up)
    TRY(lookup_build(table, &lookup));
  for (uint64_t draws = 0; draws < most_draws && still_wanted(sampler); draws++) {
    TRY(draw_code(sampler, table, looked_up ? &lookup : NULL));
    TRY(admit_if_valid(sampler, test_rules));
  }
  return STATUS_OK;
}

static Status refuse_too_few(Report *report, uint64_t left, size_t size) {
  if (!left)
    return report_refuse(
        report, STATUS_UNSATISFIABLE, NOWHERE,
        "No code is both valid and not excluded. Loosen the rules, or widen the domain.");
  return report_refuse(report, STATUS_UNSATISFIABLE, NOWHERE,
                       "No more than %" PRIu64
                       " code%s valid and not excluded, but \"size\" is %zu. "
                       "Ask for fewer, or loosen the rules.",
                       left, left == 1 ? " is" : "s are", size);
}

// `available` comes as the count of valid codes, and loses those that are excluded.
static Status set_available(Sampler *sampler, Report *report, mpz_ptr available) {
  Sample *sample = sampler->sample;
  mpz_sub_ui(available, available, sample->first);
  sample->available = bigint_of_mpz(available);
  sample->counted = true;
  return mpz_cmp_ui(available, sampler->request->size) < 0
             ? refuse_too_few(report, mpz_get_ui(available), sampler->request->size)
             : STATUS_OK;
}

// A count keeps two layers where a table keeps all, so it may be cheap although the table is not.
static Status count_if_cheap(Sampler *sampler, Report *report, size_t max_bytes) {
  const SampleRequest *request = sampler->request;
  mpz_ptr available = bigint_new_mpz(sampler->budget, 8 * (size_t)request->domain->longest);
  TRY(sampler->budget->status);
  BudgetMark mark = budget_mark(sampler->budget);
  BigInt count;
  Status status = codes_count_within(sampler->budget, request->domain, request->rules,
                                     (CountAllowance){max_bytes, QUICK_COUNT_WORK}, &count);
  if (status == STATUS_OK) {
    bigint_to_mpz(count, available);
    status = set_available(sampler, report, available);
  }
  budget_rewind(sampler->budget, mark);
  return status == STATUS_CAP_REACHED ? STATUS_OK : status;
}

// STATUS_CAP_REACHED, with nothing changed, if the table would be too large.
static Status sample_by_table(Sampler *sampler, Report *report, size_t max_bytes) {
  const SampleRequest *request = sampler->request;
  BudgetMark mark = budget_mark(sampler->budget);
  Table table;
  Status status = table_build(sampler->budget, request->domain, request->rules, max_bytes, &table);
  if (status != STATUS_OK) {
    budget_rewind(sampler->budget, mark);
    return status;
  }
  mpz_ptr available = table_new_number(&table);
  TRY(sampler->budget->status);
  mpz_set(available, table.count);
  TRY(set_available(sampler, report, available));
  return draw_from(sampler, &table, false, UINT64_MAX);
}

static Status sample_many_states(Sampler *sampler, Report *report) {
  const SampleRequest *request = sampler->request;
  Table everything;
  TRY(compile_rules(sampler));
  TRY(table_build(sampler->budget, request->domain, (RuleList){0}, TABLE_ANY_SIZE, &everything));
  TRY(draw_from(sampler, &everything, true, PROBE_STEPS / (uint64_t)request->domain->longest + 1));
  size_t found = request->size - still_wanted(sampler);
  if (still_wanted(sampler) > found * (FAIR_STEPS / PROBE_STEPS)) {
    Status status = sample_by_table(sampler, report, LARGE_TABLE_BYTES);
    if (status != STATUS_CAP_REACHED)
      return status;
  }
  TRY(draw_from(sampler, &everything, true, UINT64_MAX));
  return still_wanted(sampler) // the whole domain has been dealt
             ? refuse_too_few(report, request->size - still_wanted(sampler), request->size)
             : STATUS_OK;
}

static size_t count_word_symbols(RuleList rules) {
  size_t symbols = 0;
  for (const Rule *rule = rules.items; rules.count--; rule++) {
    symbols += count_word_symbols(rule->children);
    for (size_t i = 0; i < rule->word_count; i++)
      symbols += rule->words[i].size;
  }
  return symbols;
}

Status codes_sample(Budget *budget, Report *report, const SampleRequest *request, Random *random,
                    Sample *sample) {
  size_t bits = 8 * (size_t)request->domain->longest;
  Sampler sampler = {.budget = budget, .request = request, .random = random, .sample = sample};
  sampler.rank = bigint_new_mpz(budget, bits);
  sampler.scratch = bigint_new_mpz(budget, bits);
  sample->counted = false;
  TRY(budget->status);
  TRY(take_excluded(&sampler, report));
  size_t word_bytes =
      MIN(count_word_symbols(request->rules) * BYTES_PER_WORD_SYMBOL, MOST_WORD_BYTES);
  Status status = sample_by_table(&sampler, report, QUICK_TABLE_BYTES + word_bytes);
  if (status != STATUS_CAP_REACHED)
    return status;
  TRY(count_if_cheap(&sampler, report, QUICK_COUNT_BYTES + word_bytes));
  return sample_many_states(&sampler, report);
}
