// Chooses what to draw from: a table of the valid codes, or where the rules have too many states
// for that, a larger set whose invalid codes are rejected.
// The choice rests on sizes and on the random numbers, never on the clock, so a seed decides all.
#include "solvers/codes/sample.h"

#include "solvers/codes/count.h"
#include "solvers/codes/sampler.h"
#include "solvers/rules/regex/regex.h"

#define LARGE_TABLE_BYTES ((size_t)144 << 20)
#define QUICK_COUNT_BYTES ((size_t)2 << 20)
#define QUICK_COUNT_WORK UINT64_C(400000000)

// A list of words adds states in step with its size, which is no sign that the rules explode.
#define BYTES_PER_WORD_SYMBOL 80
#define MOST_WORD_BYTES ((size_t)64 << 20)

// Rejection is tried on PROBE_STEPS' worth of symbols, and kept if it would end within FAIR_STEPS.
enum { PROBE_STEPS = 400000, FAIR_STEPS = 40000000 };

// A deny list is long if it has this many words to find within a code, and a table would take about
// this many steps. Then it is not tried, if enough of a few draws pass.
enum { LONG_LIST_WORDS = 20000, LONG_LIST_STEPS = 64000000, LONG_LIST_DRAWS = 256 };

static Status take_excluded(Sampler *sampler, Report *report) {
  const SampleRequest *request = sampler->request;
  Sample *sample = sampler->sample;
  TRY(code_set_init(&sample->taken, sampler->budget,
                    request->exclude_count + (sampler->spacing ? 0 : request->size)));
  for (size_t i = 0; i < request->exclude_count; i++) {
    Text code = request->exclude[i];
    Text later = request->exclude[MIN(i + CODES_AHEAD, request->exclude_count - 1)];
    code_set_prefetch(&sample->taken, later);
    TRY(budget_spend(sampler->budget, 10 + code.size));
    bool valid = domain_contains(request->domain, code);
    if (valid)
      TRY(tester_run(&sampler->shape, code, &valid));
    if (valid)
      TRY(tester_run(&sampler->rules, code, &valid));
    else
      domain_warn_outside(report, i, code, sampler->spacing);
    if (valid)
      TRY(code_set_add(&sample->taken, code));
    if (sampler->spacing)
      TRY(spacing_hold(sampler->spacing, code));
  }
  sample->first = sample->taken.list.count;
  return STATUS_OK;
}

static Status refuse_too_few(const Sampler *sampler, Report *report, uint64_t left) {
  size_t size = sampler->request->size;
  const char *cause = sampler->sample->first          ? "exclude"
                      : sampler->request->rules.count ? "rules"
                                                      : "length";
  const Rule *shape = sampler->request->domain->shape;
  if (shape && regex_is_lookaheads_alone(shape))
    return REPORT_UNSATISFIABLE(report, "pattern.lookaheads_alone", FIELD("field", "pattern"));
  if (!left)
    return REPORT_UNSATISFIABLE(report, "sample.none", FIELD("field", cause));
  return REPORT_UNSATISFIABLE(report, "sample.too_few", FIELD("field", "size"),
                              ARG("available", left), ARG("size", size));
}

static Status fill_from(Sampler *sampler, Report *report, const CodeSource *source) {
  size_t size = sampler->request->size;
  TRY(sampler->spacing ? sampler_place_apart(sampler, *source)
                       : sampler_draw(sampler, source, UINT64_MAX));
  size_t placed = size - sampler_wants(sampler);
  if (placed == size)
    return STATUS_OK;
  if (!sampler->spacing)
    return refuse_too_few(sampler, report, placed);
  return REPORT_UNSATISFIABLE(report, "sample.too_few_apart", FIELD("field", "size"),
                              ARG("placed", placed), ARG("size", size));
}

// `available` comes as the count of valid codes, and loses those that are excluded. Codes that keep
// apart are placed even if they are too few, to say how many fit.
static Status set_available(Sampler *sampler, Report *report, mpz_ptr available) {
  Sample *sample = sampler->sample;
  mpz_sub_ui(available, available, sample->first);
  sample->available = bigint_of_mpz(available);
  sample->counted = true;
  return !sampler->spacing && mpz_cmp_ui(available, sampler->request->size) < 0
             ? refuse_too_few(sampler, report, mpz_get_ui(available))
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
static Status try_table(Sampler *sampler, RuleList rules, size_t max_bytes, Table *table) {
  BudgetMark mark = budget_mark(sampler->budget);
  Status status = table_build(sampler->budget, sampler->request->domain, rules, max_bytes, table);
  if (status != STATUS_OK)
    budget_rewind(sampler->budget, mark);
  return status;
}

static Status sample_by_table(Sampler *sampler, Report *report, size_t max_bytes) {
  Table table;
  TRY(try_table(sampler, sampler->request->rules, max_bytes, &table));
  mpz_ptr available = table_new_number(&table);
  TRY(sampler->budget->status);
  mpz_set(available, table.count);
  TRY(set_available(sampler, report, available));
  return fill_from(sampler, report, &(CodeSource){&table, .rules = sampler->request->rules});
}

// The codes that rejection starts from. It points into itself.
typedef struct {
  CodeSource source;
  Domain shapeless;
  Table table;
  Paths paths;
} Superset;

// The domain; or if that has too many states itself, its paths or its whole alphabet, whichever
// are fewer.
static Status find_superset(Sampler *sampler, Superset *all) {
  Budget *budget = sampler->budget;
  const Domain *domain = sampler->request->domain;
  all->source = (CodeSource){&all->table, &all->paths, .test_rules = true};
  if (domain->shape && sampler->request->rules.count) {
    Status status = try_table(sampler, (RuleList){0}, QUICK_TABLE_BYTES, &all->table);
    if (status != STATUS_CAP_REACHED)
      return status;
  }
  all->shapeless = *domain;
  all->shapeless.shape = NULL;
  all->source.test_shape = domain->shape;
  TRY(table_build(budget, &all->shapeless, (RuleList){0}, TABLE_ANY_SIZE, &all->table));
  if (!domain->shape || !domain->shape->nfa)
    return STATUS_OK;
  BudgetMark mark = budget_mark(budget);
  if (paths_build(budget, domain, LARGE_TABLE_BYTES / 2, &all->paths) != STATUS_OK ||
      mpz_cmp(all->paths.count, all->table.count) >= 0)
    budget_rewind(budget, mark);
  else if (mpz_sgn(all->paths.count))
    all->source.table = NULL;
  else
    mpz_set_ui(all->table.count, 0);
  return budget->status;
}

static Status sample_many_states(Sampler *sampler, Report *report) {
  const SampleRequest *request = sampler->request;
  Superset all;
  TRY(find_superset(sampler, &all));
  TRY(sampler_draw(sampler, &all.source, PROBE_STEPS / (uint64_t)request->domain->longest + 1));
  size_t found = request->size - sampler_wants(sampler);
  if (sampler_wants(sampler) > found * (FAIR_STEPS / PROBE_STEPS)) {
    Status status = sample_by_table(sampler, report, LARGE_TABLE_BYTES);
    if (status != STATUS_CAP_REACHED)
      return status;
  }
  return fill_from(sampler, report, &all.source);
}

typedef struct {
  size_t symbols;                    // in all lists
  size_t floating, floating_symbols; // of the words that may start anywhere in a code
} WordTotals;

static void add_up_words(RuleList rules, WordTotals *totals) {
  for (const Rule *rule = rules.items; rules.count--; rule++) {
    add_up_words(rule->children, totals);
    size_t symbols = 0;
    for (size_t i = 0; i < rule->word_count; i++)
      symbols += rule->words[i].size;
    bool floats = rule->kind == RULE_CONTAINS || rule->kind == RULE_ENDS_WITH;
    totals->symbols += symbols;
    totals->floating += floats ? rule->word_count : 0;
    totals->floating_symbols += floats ? symbols : 0;
  }
}

// STATUS_DECLINED unless the list is long, and rejection is sure to end soon.
static Status sample_past_long_list(Sampler *sampler, Report *report, WordTotals words) {
  const SampleRequest *request = sampler->request;
  size_t longest = (size_t)request->domain->longest;
  uint64_t steps = words.floating_symbols * (uint64_t)request->domain->alphabet->size * longest;
  if (words.floating < LONG_LIST_WORDS || steps < LONG_LIST_STEPS)
    return STATUS_DECLINED;
  Superset all;
  TRY(find_superset(sampler, &all));
  size_t needed = sampler->sample->first + request->size;
  int passes = 0;
  if (!all.source.table || mpz_cmp_ui(all.table.count, LONG_LIST_DRAWS * needed) > 0)
    TRY(sampler_probe(sampler, &all.source, LONG_LIST_DRAWS, &passes));
  bool most_pass = passes > LONG_LIST_DRAWS / 2;
  bool soon =
      passes >= 4 && request->size * longest * LONG_LIST_DRAWS / (size_t)passes < FAIR_STEPS;
  return most_pass || soon ? fill_from(sampler, report, &all.source) : STATUS_DECLINED;
}

Status codes_sample(Budget *budget, Report *report, const SampleRequest *request, Random *random,
                    Sample *sample) {
  const Domain *domain = request->domain;
  size_t bits = 8 * (size_t)domain->longest;
  Spacing spacing = spacing_start(budget, request->apart, request->exclude_count + request->size,
                                  (Bounds){domain->shortest, domain->longest});
  Sampler sampler = {budget,
                     request,
                     random,
                     sample,
                     .rules = {budget, domain, .rules = request->rules},
                     .shape = {budget, domain, .rules = {domain->shape, domain->shape != NULL}},
                     .spacing = spacing_is_asked(request->apart) ? &spacing : NULL};
  sampler.rank = bigint_new_mpz(budget, bits);
  sampler.scratch = bigint_new_mpz(budget, bits);
  sample->counted = false;
  TRY(budget->status);
  TRY(take_excluded(&sampler, report));
  WordTotals words = {0};
  add_up_words(request->rules, &words);
  Status status = sample_past_long_list(&sampler, report, words);
  if (status != STATUS_DECLINED)
    return status;
  size_t word_bytes = MIN(words.symbols * BYTES_PER_WORD_SYMBOL, MOST_WORD_BYTES);
  status = sample_by_table(&sampler, report, QUICK_TABLE_BYTES + word_bytes);
  if (status != STATUS_CAP_REACHED)
    return status;
  TRY(count_if_cheap(&sampler, report, QUICK_COUNT_BYTES + word_bytes));
  return sample_many_states(&sampler, report);
}
