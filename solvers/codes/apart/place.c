// Codes that keep apart are drawn, and rejected if they are too near. When too many are, what is
// barred becomes rules for a smaller table, or else every code is tried. Either way each code is
// uniform among those still allowed, and it can be proved that none is left.
#include "solvers/base/text.h"
#include "solvers/codes/order.h"
#include "solvers/codes/sampler.h"

enum {
  LEAST_DRAWS = 1000,
  DRAWS_PER_CODE = 4,    // in a round, for each that is wanted or held
  CODES_PER_DRAW = 4,    // listing so many costs about as much as drawing one
  MOST_NEAR_RULES = 128, // each is a word of every state
  CODES_PER_PAGE = 4096,
};

// Tries each code that is still allowed, in random order.
static Status sweep(Sampler *sampler, const CodeSource *source) {
  CodeList allowed = {.budget = sampler->budget};
  CodeList page = {.budget = sampler->budget};
  TRY(code_list_add(&page, text_of(""))); // so that its memory is older than the marks
  for (mpz_set_ui(sampler->rank, 0); mpz_cmp(sampler->rank, source->table->count) < 0;
       mpz_add_ui(sampler->rank, sampler->rank, CODES_PER_PAGE)) {
    page.count = 0;
    BudgetMark mark = budget_mark(sampler->budget);
    TRY(table_list(source->table, sampler->rank, CODES_PER_PAGE, &page));
    budget_rewind(sampler->budget, mark);
    for (size_t i = 0; i < page.count; i++) {
      bool passes = false;
      TRY(sampler_allows(sampler, source, code_list_at(&page, i), &passes));
      if (passes)
        TRY(code_list_add(&allowed, code_list_at(&page, i)));
    }
  }
  return sampler_deal(sampler, source, &allowed);
}

static Status build_narrower(Sampler *sampler, const CodeSource *source, bool by_distance,
                             Table **table) {
  const Domain *domain = source->table->domain;
  Rule *both = budget_alloc(sampler->budget, 2, sizeof *both);
  *table = budget_alloc_raw(sampler->budget, 1, sizeof **table);
  TRY(sampler->budget->status);
  both[0] = (Rule){RULE_ALL, .children = source->rules};
  both[1].kind = RULE_ALL;
  TRY(spacing_as_rules(sampler->spacing, domain, by_distance, &both[1].children));
  TRY(table_build(sampler->budget, domain, (RuleList){both, 2}, QUICK_TABLE_BYTES, *table));
  mpz_mul_2exp(sampler->scratch, (*table)->count, 1);
  return mpz_cmp(sampler->scratch, source->table->count) <= 0 ? STATUS_OK : STATUS_DECLINED;
}

// Gives the source a table with at most half the codes, if one can be had.
static Status narrow(Sampler *sampler, CodeSource *source, bool by_distance, bool *narrowed) {
  BudgetMark mark = budget_mark(sampler->budget);
  Table *table = NULL;
  *narrowed = build_narrower(sampler, source, by_distance, &table) == STATUS_OK;
  if (*narrowed)
    source->table = table;
  else
    budget_rewind(sampler->budget, mark);
  return sampler->budget->status;
}

Status sampler_place_apart(Sampler *sampler, CodeSource source) {
  const Spacing *spacing = sampler->spacing;
  if (!source.table)
    return sampler_draw(sampler, &source, UINT64_MAX);
  for (uint64_t patience = 1, spent = 0; sampler_wants(sampler);) {
    if (sampler_wants_most_of(sampler, source.table) ||
        mpz_cmp_ui(source.table->count, CODES_PER_DRAW * spent) <= 0)
      return sweep(sampler, &source);
    size_t codes = sampler_wants(sampler) + spacing->held.count;
    uint64_t draws = patience * (LEAST_DRAWS + DRAWS_PER_CODE * codes);
    TRY(sampler_draw(sampler, &source, draws));
    spent += draws;
    bool narrowed = !sampler_wants(sampler);
    if (!narrowed && spacing->rules.min_distance && spacing->held.count <= MOST_NEAR_RULES)
      TRY(narrow(sampler, &source, true, &narrowed));
    if (!narrowed && (spacing->rules.unique_prefix || spacing->rules.prefix_free))
      TRY(narrow(sampler, &source, false, &narrowed));
    patience *= narrowed ? 1 : 4;
  }
  return STATUS_OK;
}
